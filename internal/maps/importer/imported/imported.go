// Package imported is what an import makes. It stands apart from the importer so that
// a program can keep such maps without carrying the readers of pictures and archives.
package imported

import (
	"nukerisk/internal/maps/atlas"
	"nukerisk/internal/maps/draw"
)

// A Map is a map, and how its import went.
type Map struct {
	// Map may lack its drawing: see Drawn.
	Map *atlas.Map
	// Shapes counts the territories whose outline comes from the picture.
	Shapes int
	// Warnings say what was mended.
	Warnings []string
	// The drawing is traced from Grid or, without one, is a diagram of Points.
	Grid   *draw.Grid
	Points []atlas.Point
}

// Unmended describes a map that needed no importing.
func Unmended(m *atlas.Map) *Map {
	im := &Map{Map: m, Warnings: []string{}}
	if m.Drawing != nil {
		im.Shapes = len(m.Drawing.Territories)
	}
	return im
}

// Drawn returns a copy of the map with its drawing, which is most of an import's work.
func (im *Map) Drawn() *atlas.Map {
	m := *im.Map
	switch {
	case m.Drawing != nil:
	case im.Grid != nil:
		m.Drawing = draw.Traced(m.Board, im.Grid)
	default:
		m.Drawing = draw.Diagram(m.Board, im.Points)
	}
	return &m
}
