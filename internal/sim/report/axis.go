package report

import (
	"slices"
	"strings"

	"nukerisk/internal/sim"
	"nukerisk/internal/text/names"
)

// An axis is one thing that a run compares, with its values in the order given.
type axis []sim.Choice

func (a axis) String() string {
	return a[0].Of + "=" + strings.Join(names.Of(a, sim.Choice.Label), ",")
}

func (r run) axes() []axis {
	axes := make([]axis, len(r.Columns[0].Choices))
	for _, c := range r.Columns {
		for i, choice := range c.Choices {
			if !slices.Contains(axes[i], choice) {
				axes[i] = append(axes[i], choice)
			}
		}
	}
	return axes
}

// headlines returns the measures worth a figure of their own, if they differ between the variants.
func (r run) headlines() (measures []int) {
	keys := []string{"rounds", "ending.unfinished", "craters", "built", "fired", "intercepted", "doomsdays", "first-striker", "seat.1"}
	for i, m := range r.Measures {
		wins := strings.HasPrefix(m.Key, "wins.") && len(r.Columns[0].Wins) > 1 || strings.HasPrefix(m.Key, "team.")
		if (wins || slices.Contains(keys, m.Key)) && r.varies(i) {
			measures = append(measures, i)
		}
	}
	return measures
}

// varies reports whether a measure differs in the digits that are shown.
func (r run) varies(measure int) bool {
	cells := r.measureRow(measure).Cells
	return slices.ContainsFunc(cells, func(c cell) bool { return c.Value != cells[0].Value })
}

func titleOf(m sim.Measure) string {
	if m.Key == "seat.1" {
		return "Wins of the first seat"
	}
	return m.Group + ": " + m.Label
}
