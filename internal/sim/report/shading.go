package report

import (
	"cmp"
	"fmt"

	"nukerisk/internal/atlas"
	"nukerisk/internal/atlas/draw"
	"nukerisk/internal/board"
	"nukerisk/internal/sim"
)

// A shading is the map, each territory as bright as its number is high.
type shading struct {
	Name, Class string
	Territories []shade
}

type shade struct {
	atlas.DrawnTerritory
	Value    string
	Strength float64 // from 0 to 1
}

func (r run) drawing() *atlas.Drawing {
	return draw.Completed(cmp.Or(r.Config.Map, atlas.Of(board.World()))).Drawing
}

func (r run) maps(drawing *atlas.Drawing) []section[shading] {
	return []section[shading]{
		{"Where craters form", "The percentage of games that ended with a crater there.",
			shadings(drawing, r.columnsWith(hasCraters), "craters", "%.0f", func(c *sim.Column, t int) float64 {
				return 100 * float64(c.NukedAt[t]) / float64(c.Games)
			})},
		{"Where weapons are aimed", "Weapons launched at each territory in an average game.",
			shadings(drawing, r.columnsWith(hasWeapons), "weapons", "%.1f", func(c *sim.Column, t int) float64 {
				return float64(c.FiredAt[t]) / float64(c.Games)
			})},
		{"What winners held early", fmt.Sprintf("The percentage of winners who occupied it after round %d.", sim.EarlyRounds),
			shadings(drawing, r.columnsWith(func(c sim.Column) bool { return c.Won() > 0 }), "winners", "%.0f", func(c *sim.Column, t int) float64 {
				return 100 * float64(c.HeldEarly[t]) / float64(c.Won())
			})},
	}
}

// shadings draws a map for each column, all to one scale that starts at zero.
func shadings(drawing *atlas.Drawing, columns []sim.Column, class, format string, value func(*sim.Column, int) float64) []shading {
	territories, highest := drawing.Territories, 1e-9
	for i := range columns {
		for t := range territories {
			highest = max(highest, value(&columns[i], t))
		}
	}
	maps := make([]shading, len(columns))
	for i := range columns {
		maps[i] = shading{Name: columns[i].Name, Class: class}
		for t, drawn := range territories {
			v := value(&columns[i], t)
			maps[i].Territories = append(maps[i].Territories, shade{drawn, fmt.Sprintf(format, v), round(v / highest)})
		}
	}
	return maps
}
