package shapes

import (
	"image"
	"math"
	"slices"
)

// widenThinShapes widens a map of lines or dots, such as a railway's, until its shapes can hold a number.
func (l *Land) widenThinShapes() {
	room := math.Sqrt(float64(len(l.cells)) / float64(len(l.seeds))) // the side of each territory's share
	thickness := l.medianThickness()
	// Boxes for names make a map of lines thicker on average, but its shapes are still long for their width.
	stringy := thickness < room/6 && thickness < 0.36*math.Sqrt(float64(l.medianArea()))
	if thickness > room/9 && !stringy {
		return
	}
	l.dropCaptions()
	radius, channel := room/9, int(max(2, room/14))
	shore, source := l.shore(), make([]int32, len(l.cells))
	for _, i := range shore {
		source[i] = i
	}
	l.spread(shore, func(from, to int) bool {
		source[to] = source[from]
		d := l.point(to).Sub(l.point(int(source[from])))
		return float64(d.X*d.X+d.Y*d.Y) <= radius*radius && !l.nearNonNeighbour(l.cells[from], l.point(to), channel)
	})
}

func (l *Land) medianThickness() float64 {
	areas, edges := l.areas(), make([]int, 256)
	for _, i := range l.shore() {
		edges[l.cells[i]]++
	}
	thickness := make([]float64, len(l.seeds))
	for t := range thickness {
		thickness[t] = 2 * float64(areas[t+1]) / float64(max(1, edges[t+1]))
	}
	return median(thickness)
}

// dropCaptions removes the boxes in which such a map writes its names. A box is a patch that touches no other
// territory, although the rest of its own territory does.
func (l *Land) dropCaptions() {
	touches := func(i int32) bool {
		next := l.beside(int(i))
		return slices.ContainsFunc(next[:], func(j int) bool { return l.cells[j] != sea && l.cells[j] != l.cells[i] })
	}
	var joined [256]bool
	for i, o := range l.cells {
		joined[o] = joined[o] || o != sea && touches(int32(i))
	}
	l.eachPatch(func(o owner, patch []int32) {
		if joined[o] && !slices.ContainsFunc(patch, touches) {
			l.makeSea(patch)
		}
	})
}

// nearNonNeighbour reports whether a territory that does not border o lies far pixels from a point, in one of eight directions.
func (l *Land) nearNonNeighbour(o owner, at image.Point, far int) bool {
	slant := far * 7 / 10
	for _, d := range [...]image.Point{{far, 0}, {-far, 0}, {0, far}, {0, -far}, {slant, slant}, {slant, -slant}, {-slant, slant}, {-slant, -slant}} {
		if p := at.Add(d); p.In(l.bounds()) {
			if t := l.At(p.X, p.Y); t >= 0 && t != int(o-1) && !slices.Contains(l.seeds[o-1].Neighbours, t) {
				return true
			}
		}
	}
	return false
}
