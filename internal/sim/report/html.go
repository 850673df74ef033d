package report

import (
	_ "embed"
	"html/template"
	"io"
	"slices"

	"nukerisk/internal/maps/atlas"
	"nukerisk/internal/sim"
)

//go:embed page.html
var pageSource string

var pageTemplate = template.Must(template.New("page").Parse(pageSource))

type page struct {
	Heading  []string
	Columns  []string // empty unless variants are compared
	Table    []group
	Legend   string
	Drawings []*atlas.Drawing // of the maps, each once
	Curves   []section[curve]
	Grids    []grid
	Links    []link
	Charts   []section[chart]
	Maps     []section[shading]
}

// A section shows one thing for each variant that it applies to.
type section[T any] struct {
	Title, Note string
	Figures     []T
}

// writeHTML writes one page that needs nothing else: no script, font or picture.
func (r run) writeHTML(w io.Writer) error {
	p := page{Heading: r.heading(), Table: r.table(), Legend: r.legend(), Charts: r.charts(), Curves: r.curves(), Grids: r.grids(), Links: r.links()}
	var drawn drawings
	p.Maps = r.maps(&drawn)
	p.Drawings = drawn.list
	for _, c := range r.Columns {
		if r.compares() {
			p.Columns = append(p.Columns, c.Name)
		}
	}
	return pageTemplate.Execute(w, p)
}

// columnsWith returns the columns that have games, and that a figure applies to.
func (r run) columnsWith(applies func(sim.Column) bool) []sim.Column {
	return slices.DeleteFunc(slices.Clone(r.Columns), func(c sim.Column) bool { return c.Games == 0 || !applies(c) })
}

func always(sim.Column) bool       { return true }
func hasCraters(c sim.Column) bool { return c.Options.Fallout }
func hasWeapons(c sim.Column) bool { return c.Options.Weapons }
