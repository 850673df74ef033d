package draw

import (
	"image"
	"slices"
	"strings"
)

// An arc is a stretch of border between two owners, from one meeting of borders to the next. Each is smoothed
// once and used by both sides, so that neighbours fit exactly.
type arc struct {
	left, right int
	from, to    image.Point // corners of the grid
	points      []vec       // in map units
}

func (a arc) reversed() arc {
	points := slices.Clone(a.points)
	slices.Reverse(points)
	return arc{a.right, a.left, a.to, a.from, points}
}

// ownersBeside returns the owners to the left and right of the step from a corner in a direction.
func (g *Grid) ownersBeside(at image.Point, direction int) (left, right int) {
	cells := [4]image.Point{{0, -1}, {0, 0}, {-1, 0}, {-1, -1}}
	l, r := at.Add(cells[direction]), at.Add(cells[(direction+1)%4])
	return g.At(l.X, l.Y), g.At(r.X, r.Y)
}

// bordersFrom returns the directions in which borders leave a corner, a bit for each, and how many they are.
func (g *Grid) bordersFrom(at image.Point) (ways uint8, count int) {
	for direction := range sides {
		if left, right := g.ownersBeside(at, direction); left != right {
			ways, count = ways|1<<direction, count+1
		}
	}
	return ways, count
}

// trace returns every arc of a grid. cell is the width of its cells and blur the smoothing, both in map units.
func (g *Grid) trace(cell, blur float64) []arc {
	walked := make([]uint8, (g.Width+1)*(g.Height+1))
	marks := func(at image.Point) *uint8 { return &walked[at.Y*(g.Width+1)+at.X] }
	walk := func(start image.Point, direction int, closed bool) arc {
		a := arc{from: start, to: start, points: []vec{{float64(start.X) * cell, float64(start.Y) * cell}}}
		a.left, a.right = g.ownersBeside(start, direction)
		for {
			back := (direction + 2) % 4
			*marks(a.to) |= 1 << direction
			a.to = a.to.Add(sides[direction])
			*marks(a.to) |= 1 << back
			a.points = append(a.points, vec{float64(a.to.X) * cell, float64(a.to.Y) * cell})
			ways, count := g.bordersFrom(a.to)
			if count > 2 || a.to == start {
				a.points = simplify(smooth(a.points, closed, blur/cell), 0.3+0.15*cell)
				return a
			}
			for direction = 0; direction == back || ways&(1<<direction) == 0; {
				direction++
			}
		}
	}
	var arcs []arc
	// The first pass walks from the corners where three borders meet. The second finds closed rings, which have none.
	for _, closed := range []bool{false, true} {
		for y := range g.Height + 1 {
			for x := range g.Width + 1 {
				if owner := g.At(x, y); owner == g.At(x-1, y) && owner == g.At(x, y-1) && owner == g.At(x-1, y-1) {
					continue
				}
				at := image.Pt(x, y)
				ways, count := g.bordersFrom(at)
				for direction := range sides {
					if (closed || count > 2) && ways&^*marks(at)&(1<<direction) != 0 {
						arcs = append(arcs, walk(at, direction, closed))
					}
				}
			}
		}
	}
	return arcs
}

// outline returns the path around the cells of the owners that are inside.
func outline(arcs []arc, inside func(owner int) bool) string {
	var edge []arc
	leaving := map[image.Point][]int{}
	for _, a := range arcs {
		if inside(a.left) == inside(a.right) {
			continue
		}
		if inside(a.left) {
			a = a.reversed()
		}
		leaving[a.from] = append(leaving[a.from], len(edge))
		edge = append(edge, a)
	}
	var path strings.Builder
	for _, first := range edge {
		var ring []vec
		for at := first.from; len(leaving[at]) > 0; {
			next := edge[leaving[at][0]]
			leaving[at] = leaving[at][1:]
			ring, at = append(ring, next.points[:len(next.points)-1]...), next.to
		}
		if len(ring) > 2 {
			writeLine(&path, ring)
			path.WriteByte('z')
		}
	}
	return path.String()
}

// lines returns the path of the arcs between owners that are wanted.
func lines(arcs []arc, wanted func(left, right int) bool) string {
	var path strings.Builder
	for _, a := range arcs {
		if wanted(a.left, a.right) {
			writeLine(&path, a.points)
		}
	}
	return path.String()
}

// crossing returns the middle of the longest border between two territories, and the direction across it.
func crossing(arcs []arc, from, to int) (at, direction vec) {
	longest := 0.0
	for _, a := range arcs {
		if pairOf(a.left, a.right) != pairOf(from, to) {
			continue
		}
		if a.left != from {
			a = a.reversed()
		}
		if length := lengthOf(a.points); length > longest {
			along := pointAlong(a.points, length/2+6).minus(pointAlong(a.points, length/2-6))
			longest, at, direction = length, pointAlong(a.points, length/2), vec{-along.Y, along.X}
		}
	}
	return at, direction
}

func lengthOf(line []vec) (length float64) {
	for i := 1; i < len(line); i++ {
		length += line[i].distance(line[i-1])
	}
	return length
}

func pointAlong(line []vec, distance float64) vec {
	for i := 1; i < len(line); i++ {
		step := line[i].distance(line[i-1])
		if distance < step && step > 0 {
			return line[i-1].towards(line[i], max(0, distance)/step)
		}
		distance -= step
	}
	return line[len(line)-1]
}
