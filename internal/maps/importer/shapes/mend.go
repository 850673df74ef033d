package shapes

import (
	"image"
	"math"
	"slices"
)

// Mend makes the shapes ready to trace: each territory has one, and neighbours with only a drawn line between them touch.
// It reports whether that could be done.
func (l *Land) Mend() bool {
	l.widenThinShapes()
	for _, t := range l.Missing() {
		l.addDisc(t)
	}
	l.closeLines()
	l.fillHoles()
	return len(l.Missing()) == 0
}

// addDisc gives a territory a disc at its point. It takes no more than half of any other.
func (l *Land) addDisc(t int) {
	radius := max(4, int(math.Sqrt(float64(l.medianArea()))/3))
	centre := l.seeds[t].Point
	centre.X, centre.Y = min(max(centre.X, radius), l.Width-radius), min(max(centre.Y, radius), l.Height-radius)
	spare := l.areas()
	square := image.Rect(-radius, -radius, radius+1, radius+1).Add(centre).Intersect(l.bounds())
	for y := square.Min.Y; y < square.Max.Y; y++ {
		for x := square.Min.X; x < square.Max.X; x++ {
			cell, d := &l.cells[y*l.Width+x], image.Pt(x, y).Sub(centre)
			if d.X*d.X+d.Y*d.Y <= radius*radius && spare[*cell] > 1 {
				spare[*cell] -= 2
				*cell = owner(t + 1)
			}
		}
	}
}

// A gap is a straight run of sea between two territories, or within one.
type gap struct {
	a, b                owner
	start, step, length int
}

func (g gap) pair() [2]owner { return [2]owner{min(g.a, g.b), max(g.a, g.b)} }

// eachGap visits the gaps of up to a length, across and then down.
func (l *Land) eachGap(longest int, visit func(gap)) {
	scan := func(start, step, count int) {
		last := -1
		for n := range count {
			o := l.cells[start+n*step]
			if o == sea {
				continue
			}
			if length := n - last - 1; last >= 0 && length > 0 && length <= longest {
				visit(gap{l.cells[start+last*step], o, start + (last+1)*step, step, length})
			}
			last = n
		}
	}
	for y := range l.Height {
		scan(y*l.Width, 1, l.Width)
	}
	for x := range l.Width {
		scan(x, l.Width, l.Height)
	}
}

// closeLines shares each line that is drawn between two neighbours out between them.
// A line is much longer than it is wide, which a strait is not.
func (l *Land) closeLines() {
	const hairline, slenderness = 3, 2.5
	widest := max(9, (l.Width+l.Height)/120)
	type line struct{ length, width int }
	lines := map[[2]owner]line{}
	l.eachGap(widest, func(g gap) {
		if !slices.Contains(l.seeds[g.a-1].Neighbours, int(g.b-1)) {
			return
		}
		if known, ok := lines[g.pair()]; ok {
			lines[g.pair()] = line{known.length + 1, min(known.width, g.length)}
		} else {
			lines[g.pair()] = line{1, g.length}
		}
	})
	l.eachGap(widest, func(g gap) {
		drawn, ok := lines[g.pair()]
		if !ok || drawn.width >= hairline && float64(drawn.length) < slenderness*float64(drawn.width) || g.length > 2*drawn.width+4 {
			return
		}
		l.fill(g)
	})
}

func (l *Land) fill(g gap) {
	for n := range g.length {
		l.cells[g.start+n*g.step] = g.b
		if 2*n < g.length {
			l.cells[g.start+n*g.step] = g.a
		}
	}
}

// closeScratches fills the thin strokes that were drawn into a territory, such as the end of a lane.
func (l *Land) closeScratches() {
	const stroke = 3
	l.eachGap(stroke, func(g gap) {
		if g.a == g.b {
			l.fill(g)
		}
	})
}

// fillHoles fills the small pools that lettering, symbols and the meeting of lines leave in the land.
func (l *Land) fillHoles() {
	largest := max(16, l.medianArea()/12)
	hole := make([]bool, len(l.cells))
	l.eachPatch(func(o owner, patch []int32) {
		if o == sea && len(patch) <= largest {
			for _, i := range patch {
				hole[i] = true
			}
		}
	})
	l.spread(l.shore(), func(_, to int) bool { return hole[to] })
}
