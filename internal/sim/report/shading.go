package report

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"nukerisk/internal/maps/atlas"
	"nukerisk/internal/maps/draw"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/sim"
)

// A shading is the map, each territory as bright as its number is high.
type shading struct {
	Name, Class string
	Drawing     int // an index into the page's
	Box         string
	TextSize    float64
	Territories []shade
}

type shade struct {
	atlas.DrawnTerritory
	Value    string
	Strength float64 // from 0 to 1
}

// drawings gathers the maps that a page draws.
type drawings struct {
	boards []*board.Board
	list   []*atlas.Drawing
}

// of returns the index of a variant's drawing.
func (d *drawings) of(v sim.Variant) int {
	if i := slices.Index(d.boards, v.Board()); i >= 0 {
		return i
	}
	d.boards, d.list = append(d.boards, v.Board()), append(d.list, draw.Completed(cmp.Or(v.Map, atlas.Of(v.Board()))).Drawing)
	return len(d.list) - 1
}

func (r run) maps(drawn *drawings) []section[shading] {
	return []section[shading]{
		{"Where craters form", "The percentage of games that ended with a crater there.",
			drawn.shadings(r.columnsWith(hasCraters), "craters", "%.0f", func(c *sim.Column, t int) float64 {
				return 100 * float64(c.NukedAt[t]) / float64(c.Games)
			})},
		{"Where weapons are aimed", "Weapons launched at each territory in an average game.",
			drawn.shadings(r.columnsWith(hasWeapons), "weapons", "%.1f", func(c *sim.Column, t int) float64 {
				return float64(c.FiredAt[t]) / float64(c.Games)
			})},
		{"What winners held early", fmt.Sprintf("The percentage of winners who occupied it after round %d.", sim.EarlyRounds),
			drawn.shadings(r.columnsWith(func(c sim.Column) bool { return c.Won() > 0 }), "winners", "%.0f", func(c *sim.Column, t int) float64 {
				return 100 * float64(c.HeldEarly[t]) / float64(c.Won())
			})},
	}
}

// shadings draws a map for each column, all to one scale that starts at zero.
func (d *drawings) shadings(columns []sim.Column, class, format string, value func(*sim.Column, int) float64) []shading {
	const textSize, usualTerritories, usualArea = 31, 42, 1600 * 840
	highest := 1e-9
	for i := range columns {
		for t := range columns[i].Board().Territories {
			highest = max(highest, value(&columns[i], t))
		}
	}
	maps := make([]shading, len(columns))
	for i := range columns {
		index := d.of(columns[i].Variant)
		box, territories := d.list[index].Box, d.list[index].Territories
		roominess := box.Width * box.Height / usualArea * usualTerritories / float64(max(usualTerritories, len(territories)))
		maps[i] = shading{
			Name: columns[i].Name, Class: class, Drawing: index,
			Box: fmt.Sprint(box.X, box.Y, box.Width, box.Height), TextSize: round(textSize * math.Sqrt(roominess)),
		}
		for t, drawn := range territories {
			v := value(&columns[i], t)
			maps[i].Territories = append(maps[i].Territories, shade{drawn, fmt.Sprintf(format, v), round(v / highest)})
		}
	}
	return maps
}
