package draw

import (
	"cmp"
	"math"
	"slices"
)

// sheetCell is the width of a sheet's cells, in map units.
const sheetCell = 3

// The weights of things on a sheet: the heavier one is, the more a label avoids it.
const (
	faint = 1 // a lane, or a tab that is there only with weapons
	solid = 6
)

// A sheet is a coarse copy of a grid. It records where lanes and labels have been put, so that later ones avoid them.
type sheet struct {
	*Grid
	size   vec
	depth  []float32 // for each cell, the distance in cells to the edge of its territory or sea
	taken  []int16   // for each cell, the summed weights of what has been placed on it
	shapes []shape
	// labelTries is how many places are tried for a continent or an ocean: fewer, if they are very many.
	labelTries float64
}

// A shape is a territory's cells, by their centres.
type shape struct {
	cells  []vec
	edge   []vec
	coast  []vec   // edge cells where a lane may end without seeming to belong to a neighbour
	centre vec     // the point farthest from its edge
	depth  float64 // the distance from there to the edge
}

func newSheet(g *Grid, cell float64, p *Plan) *sheet {
	territories := len(p.Territories)
	size := vec{float64(g.Width), float64(g.Height)}.times(cell)
	s := &sheet{size: size, shapes: make([]shape, territories), labelTries: min(3000, 60_000/float64(len(p.Continents)))}
	s.Grid = g.resample(int(size.X/sheetCell), int(size.Y/sheetCell), vec{}, sheetCell/cell, territories)
	s.depth, s.taken = s.depths(), make([]int16, len(s.cells))
	for i := range s.shapes {
		s.shapes[i].centre = size.times(0.5)
	}
	islet := s.islets()
	for i, owner := range s.cells {
		if owner < 0 {
			continue
		}
		x, y := i%s.Width, i/s.Width
		at, sh := vec{float64(x) + 0.5, float64(y) + 0.5}.times(sheetCell), &s.shapes[owner]
		sh.cells = append(sh.cells, at)
		if depth := float64(s.depth[i]) * sheetCell; depth > sh.depth {
			sh.centre, sh.depth = at, depth
		}
		if s.depth[i] <= 0.5 {
			sh.edge = append(sh.edge, at)
			if !islet[i] && min(s.At(x-1, y), s.At(x+1, y), s.At(x, y-1), s.At(x, y+1)) < 0 && !s.nearBorder(x, y) {
				sh.coast = append(sh.coast, at)
			}
		}
	}
	for i := range s.shapes {
		if sh := &s.shapes[i]; len(sh.cells) == 0 { // it is so small that another territory got its only cell
			sh.cells, sh.edge = []vec{sh.centre}, []vec{sh.centre}
		} else {
			sh.centre = s.middleOfRidge(*sh)
		}
	}
	return s
}

// nearBorder reports whether another territory is so near a cell that a port there could be taken for its.
func (s *sheet) nearBorder(x, y int) bool {
	const reach = 3
	for dy := -reach; dy <= reach; dy++ {
		for dx := -reach; dx <= reach; dx++ {
			if owner := s.At(x+dx, y+dy); owner >= 0 && owner != s.At(x, y) {
				return true
			}
		}
	}
	return false
}

// islets marks the pieces of each territory that are too small to be known as part of it.
func (s *sheet) islets() []bool {
	islet, largest := make([]bool, len(s.cells)), map[int]int{}
	s.patches(func(owner int, cells []int32) { largest[owner] = max(largest[owner], len(cells)) })
	s.patches(func(owner int, cells []int32) {
		for _, i := range cells {
			islet[i] = 6*len(cells) < largest[owner]
		}
	})
	return islet
}

// middleOfRidge chooses among a shape's deepest cells, of which an oblong has many.
func (s *sheet) middleOfRidge(sh shape) vec {
	ridge := slices.DeleteFunc(slices.Clone(sh.cells), func(at vec) bool {
		_, depth, _ := s.under(at)
		return depth < 0.95*sh.depth
	})
	middle := mean(ridge)
	return slices.MinFunc(ridge, func(a, b vec) int { return cmp.Compare(a.distance(middle), b.distance(middle)) })
}

func cellOf(p vec) (x, y int) {
	return int(math.Floor(p.X / sheetCell)), int(math.Floor(p.Y / sheetCell))
}

// under returns a point's owner, its distance from that owner's edge, and how much has been placed there.
func (s *sheet) under(p vec) (owner int, depth float64, taken int) {
	x, y := cellOf(p)
	if !s.has(x, y) {
		return Sea, 0, solid
	}
	i := y*s.Width + x
	return int(s.cells[i]), float64(s.depth[i]) * sheetCell, int(s.taken[i])
}

// take marks a rectangle as used, or with a negative weight as free again.
func (s *sheet) take(r rect, weight int) {
	x0, y0 := cellOf(r.min)
	x1, y1 := cellOf(r.max)
	for y := max(0, y0); y <= min(y1, s.Height-1); y++ {
		for x := max(0, x0); x <= min(x1, s.Width-1); x++ {
			s.taken[y*s.Width+x] += int16(weight)
		}
	}
}

// A coverage is what lies under a rectangle, as shares of it. What is off the sheet counts as solidly taken.
type coverage struct{ own, others, scenery, sea, taken float64 }

func (s *sheet) coverage(r rect, own int) (c coverage) {
	x0, y0 := cellOf(r.min)
	x1, y1 := cellOf(r.max)
	const stride = 2
	share := 1 / float64(((x1-x0)/stride+1)*((y1-y0)/stride+1))
	for y := y0; y <= y1; y += stride {
		for x := x0; x <= x1; x += stride {
			if !s.has(x, y) {
				c.taken += 2 * solid * share
				continue
			}
			c.taken += float64(min(s.taken[y*s.Width+x], 2*solid)) * share
			switch int(s.cells[y*s.Width+x]) {
			case Sea:
				c.sea += share
			case Scenery:
				c.scenery += share
			case own:
				c.own += share
			default:
				c.others += share
			}
		}
	}
	return c
}
