package shapes

import (
	"image"
	"math"
	"slices"
)

type colour [3]int

// A painting is a Conquest picture.
type painting struct {
	image.RGBA64Image
	// tolerance is how far a channel may stray within one area.
	tolerance int
}

func (p painting) at(at image.Point) colour {
	c := p.RGBA64At(at.X, at.Y)
	clear := 0xffff - int(c.A) // shows white paper
	return colour{(int(c.R) + clear) >> 8, (int(c.G) + clear) >> 8, (int(c.B) + clear) >> 8}
}

func (p painting) alike(a, b colour) bool {
	return max(a[0]-b[0], b[0]-a[0], a[1]-b[1], b[1]-a[1], a[2]-b[2], b[2]-a[2]) <= p.tolerance
}

// Flood reads Conquest's picture, in which a territory is the area of one colour round its point.
// Points that a broken line leaves in one area share it, each taking what is nearest.
func Flood(picture image.RGBA64Image, seeds []Seed) *Land {
	tolerance := 12
	switch picture.(type) {
	case *image.YCbCr, *image.Gray:
		tolerance = 48 // a JPEG rings beside every line
	}
	l, leaks := painting{picture, tolerance}.flood(seeds)
	if leaks > 0 {
		// Conquest itself has no tolerance, so a line may be all but white.
		if exact, fewer := (painting{picture, 0}).flood(seeds); fewer < leaks && len(exact.Missing()) <= len(l.Missing()) {
			l = exact
		}
	}
	l.closeScratches()
	return l
}

// flood fills each territory from its point. leaks counts those whose outline is open to another, or to the background.
func (p painting) flood(seeds []Seed) (l *Land, leaks int) {
	l = newLand(p.Bounds().Max, seeds)
	paper, mostlyPaper := p.paper(seeds)
	fits := func(at image.Point) bool {
		return at.In(p.Bounds()) && l.At(at.X, at.Y) < 0 && (!mostlyPaper || p.alike(p.at(at), paper)) && p.isOpen(at)
	}
	var colours [256]colour
	var front []int32
	plant := func(t int, at image.Point) {
		if i := at.Y*l.Width + at.X; at.In(p.Bounds()) && l.cells[i] == sea {
			l.cells[i], colours[t+1], front = owner(t+1), p.at(at), append(front, int32(i))
		}
	}
	grow := func() {
		l.spread(front, func(from, to int) bool {
			at := l.point(to)
			return at.In(p.Bounds()) && p.alike(p.at(at), colours[l.cells[from]])
		})
		front = nil
	}
	// A point on a line or a letter has to be moved. Those go last, so that none is moved into another territory's area.
	var doubtful []int
	for t, s := range seeds {
		if fits(s.Point) {
			plant(t, s.Point)
		} else {
			doubtful = append(doubtful, t)
		}
	}
	grow()
	for _, t := range doubtful {
		plant(t, nearest(seeds[t].Point, fits))
	}
	grow()
	leaks = l.dropBackground(func(a, b owner) bool { return p.alike(colours[a], colours[b]) })
	l.shrink()
	l.dropSpecks()
	return l, leaks
}

// paper returns the colour that most points lie on, which is that of blank land, and whether over half of them do.
func (p painting) paper(seeds []Seed) (paper colour, most bool) {
	var colours []colour
	for _, s := range seeds {
		if s.Point.In(p.Bounds()) {
			colours = append(colours, p.at(s.Point))
		}
	}
	best := 0
	for _, c := range colours {
		count := 0
		for _, other := range colours {
			if p.alike(c, other) {
				count++
			}
		}
		if count > best {
			paper, best = c, count
		}
	}
	return paper, 2*best > len(seeds)
}

// isOpen reports whether a point lies in an area, not on a line or in a letter.
func (p painting) isOpen(at image.Point) bool {
	const room = 60
	c, reached := p.at(at), []image.Point{at}
	for n := 0; n < len(reached) && len(reached) < room; n++ {
		for _, step := range [...]image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
			if next := reached[n].Add(step); next.In(p.Bounds()) && p.alike(p.at(next), c) && !slices.Contains(reached, next) {
				reached = append(reached, next)
			}
		}
	}
	return len(reached) >= room
}

// nearest finds a point close by that fits. Failing that the point stays.
func nearest(from image.Point, fits func(image.Point) bool) image.Point {
	const reach = 6
	best, least := from, math.MaxInt
	for dy := -reach; dy <= reach; dy++ {
		for dx := -reach; dx <= reach; dx++ {
			if at, far := from.Add(image.Pt(dx, dy)), dx*dx+dy*dy; far < least && fits(at) {
				best, least = at, far
			}
		}
	}
	return best
}

// dropBackground removes the territories whose flood ran out round the others, or along the lines between them.
// It returns how many they are, together with those that share an area with another.
func (l *Land) dropBackground(alike func(a, b owner) bool) (leaks int) {
	floods := l.floods(alike)
	var spans [256]image.Rectangle
	for i, o := range l.cells {
		p := l.point(i)
		spans[floods[o]] = spans[floods[o]].Union(image.Rectangle{p, p.Add(image.Pt(1, 1))})
	}
	var shore, sharers [256]int
	for _, i := range l.shore() {
		shore[l.cells[i]]++
	}
	for _, flood := range floods {
		sharers[flood]++
	}
	areas, usual := l.areas(), l.medianArea()
	var leaked [256]bool
	for t, s := range l.seeds {
		o := t + 1
		span := spans[floods[o]].Size()
		everywhere := 10*span.X > 9*l.Width && 10*span.Y > 9*l.Height
		// A sea that is meant as a territory borders many of those that it surrounds.
		meant := sharers[floods[o]] == 1 && (areas[o] <= 4*usual || 3*len(s.Neighbours) >= len(l.seeds)+6)
		lines := 10*shore[o] > 7*areas[o] && span.X*span.Y > 4*usual
		if leaked[o] = everywhere && !meant || lines; leaked[o] || sharers[floods[o]] > 1 {
			leaks++
		}
	}
	for i, o := range l.cells {
		if leaked[o] {
			l.cells[i] = sea
		}
	}
	return leaks
}

// floods groups the owners that share one area, being alike in colour with no line between them.
// It returns one member of its group for each owner.
func (l *Land) floods(alike func(a, b owner) bool) (floods [256]owner) {
	for o := range floods {
		floods[o] = owner(o)
	}
	for i, a := range l.cells {
		for _, next := range l.beside(i) {
			if b := l.cells[next]; a != sea && b != sea && floods[a] != floods[b] && alike(a, b) {
				merged := floods[b]
				for o, flood := range floods {
					if flood == merged {
						floods[o] = floods[a]
					}
				}
			}
		}
	}
	return floods
}
