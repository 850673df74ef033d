package draw

import (
	"math"
	"slices"

	"nukerisk/internal/maps/atlas"
	"nukerisk/internal/rules/board"
)

// A diagram's sizes, in map units.
const (
	spacing               = 126 // between a tile and the next, as a rule
	closest               = 112
	tileWidth, tileHeight = 88, 72
	plateRadius           = 70
)

// Diagram draws a board that has no picture: a tile for each territory, a line for each border, and a plate
// under each continent. The points say where the territories lie, in board order and at any scale. Without
// them, or if most of them coincide, the layout is worked out from the borders.
func Diagram(b *board.Board, points []atlas.Point) *atlas.Drawing {
	p := PlanOf(b)
	centres := spread(points)
	if len(centres) != len(p.Territories) {
		centres = spread(layOut(p))
	}
	box := bounding(centres)
	size := sheetFor(box.size().plus(vec{2*plateRadius + 60, 2*plateRadius + 40}))
	shift := size.minus(box.size()).times(0.5).minus(box.min)
	for i := range centres {
		centres[i] = centres[i].plus(shift)
	}

	cell := max(2, cellFor(size)) // tiles have no fine detail
	tiles := NewGrid(int(size.X/cell), int(size.Y/cell))
	for t, centre := range centres {
		tiles.paint(around(centre, tileWidth, tileHeight), cell, func(at vec, _ int) {
			// A superellipse: a rectangle with soft corners.
			x, y := math.Abs(at.X-centre.X)/(tileWidth/2), math.Abs(at.Y-centre.Y)/(tileHeight/2)
			if x*x*x+y*y*y <= 1 {
				tiles.Set(int(at.X/cell), int(at.Y/cell), t)
			}
		})
	}
	d := p.Draw(tiles, cell, 4)
	d.Diagram = true
	const plateCell = 4
	arcs := plates(p, centres, size, plateCell).trace(plateCell, 12)
	d.Scenery = outline(arcs, func(owner int) bool { return owner >= 0 })
	return d
}

// Completed returns a map with its own drawing, or else with a diagram of its borders.
func Completed(m *atlas.Map) *atlas.Map {
	if m.Drawing != nil {
		return m
	}
	drawn := *m
	drawn.Drawing = Diagram(m.Board, nil)
	return &drawn
}

// paint calls visit with the centre and the index of each cell in a rectangle of map units.
func (g *Grid) paint(r rect, cell float64, visit func(at vec, index int)) {
	for y := max(0, int(r.min.Y/cell)); y <= min(g.Height-1, int(r.max.Y/cell)); y++ {
		for x := max(0, int(r.min.X/cell)); x <= min(g.Width-1, int(r.max.X/cell)); x++ {
			visit(vec{float64(x) + 0.5, float64(y) + 0.5}.times(cell), y*g.Width+x)
		}
	}
}

// plates gives each continent the ground near its tiles and along its own borders, with channels between them.
func plates(p *Plan, centres []vec, size vec, cell float64) *Grid {
	g := NewGrid(int(size.X/cell), int(size.Y/cell))
	claims := make([]float64, len(g.cells))
	claim := func(a, b int, radius float64) {
		box := bounding([]vec{centres[a], centres[b]})
		reach := vec{radius, radius}
		g.paint(rect{box.min.minus(reach), box.max.plus(reach)}, cell, func(at vec, i int) {
			if strength := radius - at.distanceToSegment(centres[a], centres[b]); strength > claims[i] {
				claims[i], g.cells[i] = strength, int16(p.Territories[a].Continent)
			}
		})
	}
	for t := range centres {
		claim(t, t, plateRadius)
	}
	for _, j := range p.Joins {
		if p.Territories[j.From].Continent == p.Territories[j.To].Continent && centres[j.From].distance(centres[j.To]) < 2.6*spacing {
			claim(j.From, j.To, 0.6*plateRadius)
		}
	}
	g.FillLakes(int(spacing * spacing / (cell * cell)))
	g.Separate(1, func(int, int) bool { return false })
	g.DropSpecks(int(tileWidth * tileHeight / 2 / (cell * cell)))
	return g
}

// spread scales points so that tiles fit between them, and parts those that are still too close. It returns
// nil if most of them coincide.
func spread(points []atlas.Point) []vec {
	if len(points) < 2 {
		return nil
	}
	centres, gaps := make([]vec, len(points)), make([]float64, len(points))
	for i, p := range points {
		centres[i], gaps[i] = vec(p), math.Inf(1)
		for j, q := range points {
			if j != i {
				gaps[i] = min(gaps[i], vec(p).distance(vec(q)))
			}
		}
	}
	slices.Sort(gaps)
	box := bounding(centres)
	roomy := 0.85 * spacing / gaps[len(gaps)/2]
	onScreen := min((screenWidth-2*spacing)/box.size().X, (screenHeight-2*spacing)/box.size().Y)
	scale := min(max(0.8*roomy, min(roomy, onScreen)), 0.8*largestSide/max(box.size().X, box.size().Y))
	if gaps[len(gaps)/2] == 0 || math.IsNaN(scale) || scale == 0 {
		return nil
	}
	for i := range centres {
		centres[i] = centres[i].minus(box.min).times(scale)
	}
	// Tiles swell slowly, and each step moves all at once, so that none is pushed past another and borders stay uncrossed.
	const swelling, rounds = 300, 900
	pushes := make([]vec, len(centres))
	for round, crowded := 1, true; (crowded || round <= swelling) && round <= rounds; round++ {
		room := closest * min(1, float64(round)/swelling)
		crowded = false
		clear(pushes)
		for i := range centres {
			for j := range i {
				apart := centres[i].minus(centres[j])
				if math.Abs(apart.X) >= room || math.Abs(apart.Y) >= room {
					continue
				}
				// The nudge parts points that coincide or stand in one line.
				apart = apart.plus(vec{math.Cos(float64(i + 7*j)), math.Sin(float64(i + 7*j))}.times(0.5))
				if distance := apart.length(); distance < room-1 {
					push := apart.times(0.4 * (room - distance) / distance)
					pushes[i], pushes[j], crowded = pushes[i].plus(push), pushes[j].minus(push), true
				}
			}
		}
		for i, push := range pushes {
			centres[i] = centres[i].plus(push)
		}
	}
	return centres
}
