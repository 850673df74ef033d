package report

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"
)

// mostColumns is how many variants fit side by side in a terminal.
const mostColumns = 4

// writeText writes the summary for a terminal.
func (r run) writeText(w io.Writer) error {
	lines, groups := r.heading(), r.table()
	for from := 0; from < len(r.Columns); from += mostColumns {
		block, err := r.textBlock(groups, from, min(from+mostColumns, len(r.Columns)))
		if err != nil {
			return err
		}
		for line := range strings.Lines(block) {
			lines = append(lines, strings.TrimRight(line, " \n"))
		}
	}
	_, err := fmt.Fprintf(w, "%s\n\n%s\n", strings.Join(lines, "\n"), r.legend())
	return err
}

// textBlock lays out the table for some of the columns.
func (r run) textBlock(groups []group, from, to int) (string, error) {
	var table strings.Builder
	columns := tabwriter.NewWriter(&table, 0, 0, 3, ' ', 0)
	blanks := strings.Repeat("\t", to-from)
	if r.compares() {
		fmt.Fprintln(columns, blanks)
		for _, c := range r.Columns[from:to] {
			fmt.Fprint(columns, "\t", c.Name)
		}
		fmt.Fprintln(columns)
	}
	for _, g := range groups {
		fmt.Fprintf(columns, "%s\n%s%[1]s\n", blanks, g.Title)
		for _, row := range g.Rows {
			fmt.Fprint(columns, "  ", row.Label)
			for _, c := range row.Cells[from:to] {
				fmt.Fprintf(columns, "\t%6s %s", c.Value, c.Interval)
				if c.Differs {
					fmt.Fprint(columns, " *")
				}
			}
			fmt.Fprintln(columns)
		}
	}
	err := columns.Flush()
	return table.String(), err
}
