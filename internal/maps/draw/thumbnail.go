package draw

import (
	"fmt"
	"math"
	"strings"

	"nukerisk/internal/maps/atlas"
)

// thumbnailSide is the longer side of a thumbnail, whose points are whole numbers.
const thumbnailSide = 480

// Thumbnail returns a drawing's territories in a few kilobytes.
func Thumbnail(m *atlas.Map) atlas.Thumbnail {
	box := m.Drawing.Box
	scale := thumbnailSide / max(box.Width, box.Height)
	paths := make([]strings.Builder, len(m.Board.Continents))
	for t, territory := range m.Drawing.Territories {
		path := &paths[m.Board.Territories[t].Continent]
		for _, ring := range rings(territory.Outline) {
			if ring = simplify(ring, 0.8/scale); len(ring) < 4 {
				continue
			}
			var last vec
			for i, p := range ring[:len(ring)-1] {
				p = vec{math.Round((p.X - box.X) * scale), math.Round((p.Y - box.Y) * scale)}
				if i == 0 {
					fmt.Fprintf(path, "M%sl", p)
				} else {
					fmt.Fprintf(path, " %s", p.minus(last))
				}
				last = p
			}
			path.WriteByte('z')
		}
	}
	thumbnail := atlas.Thumbnail{Width: math.Round(box.Width * scale), Height: math.Round(box.Height * scale)}
	for i := range paths {
		thumbnail.Continents = append(thumbnail.Continents, paths[i].String())
	}
	return thumbnail
}
