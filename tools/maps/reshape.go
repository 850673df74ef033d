package main

import (
	"image"
	"math"

	"nukerisk/internal/maps/draw"
	"nukerisk/internal/rules/board"
)

// Sizes in map units, which are cells here.
const (
	isletArea = 380
	lakeArea  = 420
	strait    = 6  // half of its width
	narrowest = 14 // land border
)

var sides = []image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}

// reshape turns a survey into a board for a game: even areas, plain coasts, open straits, and no border too
// short to be seen.
func reshape(surveyed *draw.Grid, s *source) *draw.Grid {
	neighbours := surveyed.Touching()
	mayTouch := func(a, b int) bool {
		pair := [2]int{min(a, b), max(a, b)}
		return neighbours[pair] && !s.apart[pair]
	}
	g := cartogram(surveyed, s)
	g.DropSpecks(isletArea / 3)
	channels := straits(g, mayTouch)
	growIslands(g, s)
	softenCoasts(g, 0.3)
	g.FillLakes(lakeArea)
	for _, at := range channels {
		g.Stamp(draw.Sea, at.X, at.Y, strait)
	}
	for _, line := range s.channels {
		dig(g, line)
	}
	softenCoasts(g, 0.5)
	g.FillLakes(lakeArea)
	softenBorders(g)
	g.DropSpecks(isletArea)
	widenBorders(g, mayTouch)
	g.Separate(strait/2, mayTouch)
	g.DropSpecks(isletArea)
	return g
}

func growIslands(g *draw.Grid, s *source) {
	for t, territory := range s.territories {
		if territory.grow == 0 {
			continue
		}
		inland := blurred(g, territory.grow, func(owner int) bool { return owner == t })
		for i, share := range inland {
			if x, y := i%g.Width, i/g.Width; share > 0.13 && g.At(x, y) == draw.Sea {
				g.Set(x, y, t)
			}
		}
	}
}

func dig(g *draw.Grid, line []point) {
	for i := 1; i < len(line); i++ {
		for k := 0.0; k <= 1; k += 0.01 {
			g.Stamp(draw.Sea, int(mix(line[i-1].x, line[i].x, k)), int(mix(line[i-1].y, line[i].y, k)), strait-1)
		}
	}
}

// straits returns the cells in the middle of each narrow water between two owners that are not to touch.
func straits(g *draw.Grid, mayTouch func(a, b int) bool) (middles []image.Point) {
	banks := map[image.Point]image.Point{} // the nearest land to each cell of water
	var flood []image.Point
	spread := func(from, bank image.Point) {
		for _, side := range sides {
			to, away := from.Add(side), from.Add(side).Sub(bank)
			if g.At(to.X, to.Y) != draw.Sea || !to.In(image.Rect(0, 0, g.Width, g.Height)) || away.X*away.X+away.Y*away.Y > 4*strait*strait {
				continue
			}
			if _, reached := banks[to]; !reached {
				banks[to], flood = bank, append(flood, to)
			}
		}
	}
	for i := range g.Width * g.Height {
		if at := image.Pt(i%g.Width, i/g.Width); g.At(at.X, at.Y) != draw.Sea {
			spread(at, at)
		}
	}
	for next := 0; next < len(flood); next++ {
		spread(flood[next], banks[flood[next]])
	}
	for _, at := range flood {
		for _, side := range sides {
			one, other := banks[at], at.Add(side)
			if bank, wet := banks[other]; wet {
				other = bank
			}
			a, b := g.At(one.X, one.Y), g.At(other.X, other.Y)
			u, v := one.Sub(at), other.Sub(at)
			facing := float64(u.X*v.X+u.Y*v.Y) < -0.6*math.Hypot(float64(u.X), float64(u.Y))*math.Hypot(float64(v.X), float64(v.Y))
			if facing && a != b && b != draw.Sea && !mayTouch(a, b) {
				middles = append(middles, at)
			}
		}
	}
	return middles
}

// softenCoasts fills fjords and wears away spits: a cell is land if at least a share of those near it are.
func softenCoasts(g *draw.Grid, least float64) {
	land := blurred(g, 2, func(owner int) bool { return owner != draw.Sea })
	var shore []image.Point
	for i, share := range land {
		if x, y := i%g.Width, i/g.Width; share < least {
			g.Set(x, y, draw.Sea)
		} else if g.At(x, y) != draw.Sea {
			shore = append(shore, image.Pt(x, y))
		}
	}
	for next := 0; next < len(shore); next++ {
		for _, side := range sides {
			from, to := shore[next], shore[next].Add(side)
			if to.In(image.Rect(0, 0, g.Width, g.Height)) && g.At(to.X, to.Y) == draw.Sea && land[to.Y*g.Width+to.X] >= least {
				g.Set(to.X, to.Y, g.At(from.X, from.Y))
				shore = append(shore, to)
			}
		}
	}
}

// softenBorders gives each cell of land to whoever has most of the land around it, which removes slivers.
func softenBorders(g *draw.Grid) {
	const radius = 4
	heirs := map[image.Point]int{}
	for i := range g.Width * g.Height {
		x, y := i%g.Width, i/g.Width
		owner := g.At(x, y)
		if owner == draw.Sea {
			continue
		}
		var votes [board.MaxTerritories - draw.Scenery]int
		heir := owner
		for dy := -radius; dy <= radius; dy++ {
			for dx := -radius; dx <= radius; dx++ {
				if voter := g.At(x+dx, y+dy); voter != draw.Sea {
					if votes[voter-draw.Scenery]++; votes[voter-draw.Scenery] > votes[heir-draw.Scenery] {
						heir = voter
					}
				}
			}
		}
		if votes[heir-draw.Scenery] > votes[owner-draw.Scenery]+radius {
			heirs[image.Pt(x, y)] = heir
		}
	}
	for at, heir := range heirs {
		g.Set(at.X, at.Y, heir)
	}
}

// blurred returns, for each cell, the share of those near it whose owners are inside.
func blurred(g *draw.Grid, radius int, inside func(owner int) bool) []float64 {
	shares := make([]float64, g.Width*g.Height)
	for i := range shares {
		if inside(g.At(i%g.Width, i/g.Width)) {
			shares[i] = 1
		}
	}
	sums := make([]float64, max(g.Width, g.Height)+1)
	average := func(start, stride, length int) {
		for i := range length {
			sums[i+1] = sums[i] + shares[start+i*stride]
		}
		for i := range length {
			from, to := max(0, i-radius), min(length, i+radius+1)
			shares[start+i*stride] = (sums[to] - sums[from]) / float64(to-from)
		}
	}
	for range 3 { // three box blurs are nearly Gauss's
		for y := range g.Height {
			average(y*g.Width, 1, g.Width)
		}
		for x := range g.Width {
			average(x, g.Width, g.Height)
		}
	}
	return shares
}

// widenBorders shares a disc around each short border between its two territories.
func widenBorders(g *draw.Grid, mayTouch func(a, b int) bool) {
	contacts := g.Contacts()
	for _, pair := range sortedPairs(g.Touching()) {
		cells := contacts[pair]
		if len(cells) >= narrowest || !mayTouch(pair[0], pair[1]) {
			continue
		}
		centre := cells[len(cells)/2]
		disc := func(radius int, visit func(at, offset image.Point)) {
			for dy := -radius; dy <= radius; dy++ {
				for dx := -radius; dx <= radius; dx++ {
					if dx*dx+dy*dy <= radius*radius {
						visit(centre.Add(image.Pt(dx, dy)), image.Pt(dx, dy))
					}
				}
			}
		}
		var towardsFirst point
		disc(narrowest, func(at, offset image.Point) {
			if owner := g.At(at.X, at.Y); owner == pair[0] || owner == pair[1] {
				sign := math.Copysign(1, float64(pair[0]+pair[1]-2*owner))
				towardsFirst = point{towardsFirst.x + sign*float64(offset.X), towardsFirst.y + sign*float64(offset.Y)}
			}
		})
		disc(narrowest/2+1, func(at, offset image.Point) {
			if owner := g.At(at.X, at.Y); owner == pair[0] || owner == pair[1] {
				return
			} else if towardsFirst.x*float64(offset.X)+towardsFirst.y*float64(offset.Y) > 0 {
				g.Set(at.X, at.Y, pair[0])
			} else {
				g.Set(at.X, at.Y, pair[1])
			}
		})
	}
}
