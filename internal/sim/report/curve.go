package report

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"nukerisk/internal/sim"
	"nukerisk/internal/text/names"
)

// A curve is one measure against a number that is compared, in the box of a chart.
type curve struct {
	Name       string
	Across, Up []tick
	Lines      []line
}

// A line is the variants that differ only in that number.
type line struct {
	Name    string
	Points  []point
	columns []int
}

type point struct {
	X, Y, Low, High float64
	Title           string
}

const (
	fewestPoints = 3
	mostLines    = 6 // page.html has so many colours
)

func (r run) curves() (sections []section[curve]) {
	for i, a := range r.axes() {
		lines := r.linesAlong(i)
		if len(a) < fewestPoints || len(lines) > mostLines || slices.ContainsFunc(a, func(c sim.Choice) bool { return numberOf(c) < 0 }) {
			continue
		}
		s := section[curve]{Title: "As " + a[0].Of + " changes", Note: "Each bar is the 95% interval."}
		for _, measure := range r.headlines() {
			s.Figures = append(s.Figures, r.curveOf(measure, i, lines))
		}
		if s.Figures != nil {
			sections = append(sections, s)
		}
	}
	return sections
}

// numberOf returns a choice's value, or -1 if it is no number.
func numberOf(c sim.Choice) float64 {
	n, err := strconv.Atoi(c.Value)
	if err != nil {
		return -1
	}
	return float64(n)
}

// linesAlong groups the columns by their other choices, each group in rising order along an axis.
func (r run) linesAlong(along int) (lines []line) {
	for column, c := range r.Columns {
		name := strings.Join(names.Of(slices.Delete(slices.Clone(c.Choices), along, along+1), sim.Choice.String), " ")
		i := slices.IndexFunc(lines, func(l line) bool { return l.Name == name })
		if i < 0 {
			i, lines = len(lines), append(lines, line{Name: name})
		}
		lines[i].columns = append(lines[i].columns, column)
	}
	for _, l := range lines {
		slices.SortFunc(l.columns, func(a, b int) int {
			return cmp.Compare(numberOf(r.Columns[a].Choices[along]), numberOf(r.Columns[b].Choices[along]))
		})
	}
	return lines
}

func (r run) curveOf(measure, along int, lines []line) curve {
	const margin, apart = 20, 4 // lines stand a little apart, so that their bars do not hide each other
	value := func(column int) float64 { return numberOf(r.Columns[column].Choices[along]) }
	least, most := value(lines[0].columns[0]), value(lines[0].columns[len(lines[0].columns)-1])
	x := func(column int) float64 { return margin + (plotWidth-2*margin)*(value(column)-least)/(most-least) }

	tallest := 0.0
	for column := range r.Columns {
		tallest = max(tallest, r.Estimate(column, measure).High)
	}
	c, cells := curve{Name: titleOf(r.Measures[measure])}, r.measureRow(measure).Cells
	scale, sign := scaleOf(r.Measures[measure])
	ticks, top := scaleUp(tallest, scale, sign)
	y := func(v float64) float64 { return round(plotHeight * (1 - v/top)) }
	c.Up = ticks
	for _, column := range lines[0].columns {
		c.Across = append(c.Across, tick{round(x(column)), r.Columns[column].Choices[along].Value})
	}
	for i, l := range lines {
		for _, column := range l.columns {
			if e := r.Estimate(column, measure); e.Games > 0 {
				at := round(x(column) + apart*(float64(i)-float64(len(lines)-1)/2))
				l.Points = append(l.Points, point{at, y(e.Mean), y(e.Low), y(e.High), r.Columns[column].Name + ": " + cells[column].Value + " " + cells[column].Interval})
			}
		}
		c.Lines = append(c.Lines, l)
	}
	return c
}
