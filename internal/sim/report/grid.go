package report

import (
	"nukerisk/internal/sim"
	"nukerisk/internal/text/names"
)

// A grid is one measure under every combination of two things compared.
type grid struct {
	Name   string
	Across []string
	Rows   []gridRow
}

type gridRow struct {
	Label string
	Cells []gridCell
}

type gridCell struct {
	cell
	Strength float64 // the opacity of its shade
}

func (r run) grids() (grids []grid) {
	const brightest = 0.45 // on which the text can still be read
	axes := r.axes()
	if len(axes) != 2 {
		return nil
	}
	down, across := axes[0], axes[1]
	for _, measure := range r.headlines() {
		highest, cells := 0.0, r.measureRow(measure).Cells
		for column := range r.Columns {
			highest = max(highest, r.Estimate(column, measure).Mean)
		}
		g := grid{Name: titleOf(r.Measures[measure]), Across: names.Of(across, sim.Choice.String), Rows: make([]gridRow, len(down))}
		for column, c := range r.Columns { // the second axis changes fastest
			row := &g.Rows[column/len(across)]
			row.Label = c.Choices[0].String()
			row.Cells = append(row.Cells, gridCell{cells[column], round(brightest * r.Estimate(column, measure).Mean / highest)})
		}
		grids = append(grids, g)
	}
	return grids
}
