package shapes

import "image"

// FromMask reads Domination's mask, in which a pixel's grey is the number of its country, and white is sea.
func FromMask(mask image.RGBA64Image, seeds []Seed) *Land {
	var owners [256]owner
	for t, s := range seeds {
		if s.Grey >= 0 && s.Grey < 0xff {
			owners[s.Grey] = owner(t + 1)
		}
	}
	// A GIF's first frame need not start at the corner.
	l := newLand(mask.Bounds().Max, seeds)
	for i := range l.cells {
		if p := l.point(i); p.In(mask.Bounds()) {
			// Domination looks only at the blue, and some masks are tinted.
			if c := mask.RGBA64At(p.X, p.Y); c.A == 0xffff {
				l.cells[i] = owners[c.B>>8]
			}
		}
	}
	l.shrink()
	l.dropSpecks()
	return l
}

// dropSpecks removes what a soft brush or a lossy format left along edges: greys that happen to be another country's.
// They are tiny, or nowhere more than two pixels thick. A territory keeps its largest patch, unless that is dust.
func (l *Land) dropSpecks() {
	const dust, speck = 4, 12
	var largest [256]int
	l.eachPatch(func(o owner, patch []int32) { largest[o] = max(largest[o], len(patch)) })
	l.eachPatch(func(o owner, patch []int32) {
		main := len(patch) == largest[o] && len(patch) >= dust
		if o == sea || main || len(patch) >= speck && l.hasInside(patch) {
			return
		}
		l.makeSea(patch)
	})
}

func (l *Land) makeSea(patch []int32) {
	for _, i := range patch {
		l.cells[i] = sea
	}
}

func (l *Land) hasInside(patch []int32) bool {
	for _, i := range patch {
		if l.isInside(int(i)) {
			return true
		}
	}
	return false
}

func (l *Land) isInside(i int) bool {
	for _, next := range l.beside(i) {
		if l.cells[next] != l.cells[i] {
			return false
		}
	}
	return true
}
