package report

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"
)

// writeText writes the summary for a terminal.
func (r run) writeText(w io.Writer) error {
	var table strings.Builder
	columns := tabwriter.NewWriter(&table, 0, 0, 3, ' ', 0)
	blanks := strings.Repeat("\t", len(r.Columns))
	if r.compares() {
		fmt.Fprintln(columns, blanks)
		for _, c := range r.Columns {
			fmt.Fprint(columns, "\t", c.Name)
		}
		fmt.Fprintln(columns)
	}
	for _, g := range r.table() {
		fmt.Fprintf(columns, "%s\n%s%[1]s\n", blanks, g.Title)
		for _, row := range g.Rows {
			fmt.Fprint(columns, "  ", row.Label)
			for _, c := range row.Cells {
				fmt.Fprintf(columns, "\t%6s %s", c.Value, c.Interval)
				if c.Differs {
					fmt.Fprint(columns, " *")
				}
			}
			fmt.Fprintln(columns)
		}
	}
	if err := columns.Flush(); err != nil {
		return err
	}
	lines := r.heading()
	for line := range strings.Lines(table.String()) {
		lines = append(lines, strings.TrimRight(line, " \n"))
	}
	_, err := fmt.Fprintf(w, "%s\n\n%s\n", strings.Join(lines, "\n"), r.legend())
	return err
}
