// Package shapes finds which pixels of a picture belong to which territory.
package shapes

import (
	"image"
	"slices"
)

// A Seed is what a map file says of where a territory is.
type Seed struct {
	Point      image.Point
	Grey       int   // in a mask
	Neighbours []int // whichever way the border is crossed
}

// An owner is a territory's index plus one, or sea.
type owner = uint8

const sea owner = 0

// Land is a picture's pixels, each of a territory or of the sea.
type Land struct {
	Width, Height int
	cells         []owner
	seeds         []Seed
}

func newLand(size image.Point, seeds []Seed) *Land {
	return &Land{size.X, size.Y, make([]owner, size.X*size.Y), slices.Clone(seeds)}
}

// At is the index of the territory at a pixel, or -1.
func (l *Land) At(x, y int) int { return int(l.cells[y*l.Width+x]) - 1 }

// Missing lists the territories that have no pixel.
func (l *Land) Missing() (missing []int) {
	for t, area := range l.areas()[1 : len(l.seeds)+1] {
		if area == 0 {
			missing = append(missing, t)
		}
	}
	return missing
}

// areas counts each owner's pixels.
func (l *Land) areas() []int {
	areas := make([]int, 256)
	for _, o := range l.cells {
		areas[o]++
	}
	return areas
}

// medianArea is the median area of the territories that have one.
func (l *Land) medianArea() int { return median(l.areas()[1:]) }

// median leaves zeros out, and is zero if nothing else is there.
func median[T int | float64](values []T) T {
	values = slices.DeleteFunc(slices.Clone(values), func(v T) bool { return v == 0 })
	if len(values) == 0 {
		return 0
	}
	slices.Sort(values)
	return values[len(values)/2]
}

// beside gives the four cells that share a side with one. At the picture's edge the cell stands for those that are not there.
func (l *Land) beside(i int) [4]int {
	next := [4]int{i, i, i, i}
	x := i % l.Width
	if x > 0 {
		next[0]--
	}
	if x < l.Width-1 {
		next[1]++
	}
	if i >= l.Width {
		next[2] -= l.Width
	}
	if i+l.Width < len(l.cells) {
		next[3] += l.Width
	}
	return next
}

func (l *Land) point(i int) image.Point { return image.Pt(i%l.Width, i/l.Width) }

func (l *Land) bounds() image.Rectangle { return image.Rect(0, 0, l.Width, l.Height) }

// eachPatch visits every connected patch of one owner. The slice is reused.
func (l *Land) eachPatch(visit func(o owner, patch []int32)) {
	seen := make([]bool, len(l.cells))
	patch := make([]int32, 0, len(l.cells))
	for start, o := range l.cells {
		if seen[start] {
			continue
		}
		seen[start], patch = true, append(patch[:0], int32(start))
		for n := 0; n < len(patch); n++ {
			for _, i := range l.beside(int(patch[n])) {
				if !seen[i] && l.cells[i] == o {
					seen[i], patch = true, append(patch, int32(i))
				}
			}
		}
		visit(o, patch)
	}
}

// spread grows owners outwards from some of their cells, a step at a time, over the sea that may be taken.
func (l *Land) spread(front []int32, mayTake func(from, to int) bool) {
	var next []int32
	for len(front) > 0 {
		for _, from := range front {
			for _, to := range l.beside(int(from)) {
				if l.cells[to] == sea && mayTake(int(from), to) {
					l.cells[to], next = l.cells[from], append(next, int32(to))
				}
			}
		}
		front, next = next, front[:0]
	}
}

// shore lists the territories' cells that lie beside the sea.
func (l *Land) shore() (shore []int32) {
	for i, o := range l.cells {
		if o == sea {
			continue
		}
		if next := l.beside(i); min(l.cells[next[0]], l.cells[next[1]], l.cells[next[2]], l.cells[next[3]]) == sea {
			shore = append(shore, int32(i))
		}
	}
	return shore
}

// maxCells bounds the work after the picture has been read. It is finer than any screen shows.
const maxCells = 1_300_000

// shrink halves a large picture.
func (l *Land) shrink() {
	for len(l.cells) > maxCells {
		half := newLand(image.Pt((l.Width+1)/2, (l.Height+1)/2), l.seeds)
		for i := range half.cells {
			p := half.point(i)
			half.cells[i] = l.cells[2*p.Y*l.Width+2*p.X]
		}
		for t := range half.seeds {
			half.seeds[t].Point = half.seeds[t].Point.Div(2)
		}
		*l = *half
	}
}
