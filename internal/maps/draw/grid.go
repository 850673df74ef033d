// Package draw makes a map's drawing from a grid of who owns which cell, or, for want of one, from its borders.
package draw

import (
	"image"
	"math"
)

// What a cell holds when it is no territory's.
const (
	Sea     = -1
	Scenery = -2 // land that is not in play
)

// A Grid is a picture of a map: each cell holds a territory's index, Sea or Scenery.
type Grid struct {
	Width, Height int
	cells         []int16
}

// NewGrid returns a grid that is all sea.
func NewGrid(width, height int) *Grid {
	g := &Grid{width, height, make([]int16, width*height)}
	for i := range g.cells {
		g.cells[i] = Sea
	}
	return g
}

func (g *Grid) has(x, y int) bool { return uint(x) < uint(g.Width) && uint(y) < uint(g.Height) }

// At returns a cell's owner. Beyond the grid is sea.
func (g *Grid) At(x, y int) int {
	if !g.has(x, y) {
		return Sea
	}
	return int(g.cells[y*g.Width+x])
}

// Set gives a cell to an owner. Beyond the grid it does nothing.
func (g *Grid) Set(x, y, owner int) {
	if g.has(x, y) {
		g.cells[y*g.Width+x] = int16(owner)
	}
}

// Stamp gives a disc to an owner.
func (g *Grid) Stamp(owner, x, y, radius int) {
	for dy := -radius; dy <= radius; dy++ {
		for dx := -radius; dx <= radius; dx++ {
			if dx*dx+dy*dy <= radius*radius+radius/2 {
				g.Set(x+dx, y+dy, owner)
			}
		}
	}
}

var sides = [4]image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}

// CloseGaps fills the channels of sea, up to gap cells wide, between one territory and another.
func (g *Grid) CloseGaps(gap int) {
	filled := append([]int16(nil), g.cells...)
	span := func(start, stride, length int) {
		last := -1
		for i := range length {
			owner := g.cells[start+i*stride]
			if owner == Sea {
				continue
			}
			if last >= 0 && i-last-1 <= gap && g.cells[start+last*stride] != owner {
				for j := last + 1; j < i; j++ {
					nearer := i
					if j-last <= i-j {
						nearer = last
					}
					filled[start+j*stride] = g.cells[start+nearer*stride]
				}
			}
			last = i
		}
	}
	for y := range g.Height {
		span(y*g.Width, 1, g.Width)
	}
	for x := range g.Width {
		span(x, g.Width, g.Height)
	}
	g.cells = filled
	g.FillLakes(gap * gap) // where two channels cross
}

// corner is the longest shared edge, in cells, that counts as meeting at a point and not as a border.
const corner = 2

// Touching returns the pairs of territories that share a border, the lower index first.
func (g *Grid) Touching() map[[2]int]bool {
	touching := map[[2]int]bool{}
	for pair, cells := range g.Contacts() {
		if len(cells) > corner {
			touching[pair] = true
		}
	}
	return touching
}

// Contacts returns, for each pair of territories that meet, a cell for each side that they share.
func (g *Grid) Contacts() map[[2]int][]image.Point {
	contacts := map[[2]int][]image.Point{}
	for y := range g.Height {
		for x := range g.Width {
			a := g.At(x, y)
			for _, side := range sides[:2] {
				if b := g.At(x+side.X, y+side.Y); a >= 0 && b >= 0 && a != b {
					contacts[pairOf(a, b)] = append(contacts[pairOf(a, b)], image.Pt(x, y))
				}
			}
		}
	}
	return contacts
}

func pairOf(a, b int) [2]int { return [2]int{min(a, b), max(a, b)} }

// Separate cuts a channel of sea, twice radius wide, between territories that touch although mayTouch forbids it.
func (g *Grid) Separate(radius int, mayTouch func(a, b int) bool) {
	areas := g.areas()
	for pair, cells := range g.Contacts() {
		if len(cells) <= corner || mayTouch(pair[0], pair[1]) {
			continue
		}
		for _, cell := range cells {
			for dy := -radius; dy <= radius; dy++ {
				for dx := -radius; dx <= radius; dx++ {
					owner := g.At(cell.X+dx, cell.Y+dy)
					// A sliver is spared, or the channel would swallow it.
					if (owner == pair[0] || owner == pair[1]) && dx*dx+dy*dy <= radius*radius && areas[owner] > 2*radius*len(cells) {
						g.Set(cell.X+dx, cell.Y+dy, Sea)
					}
				}
			}
		}
	}
}

// areas counts each territory's cells.
func (g *Grid) areas() map[int]int {
	var counts [math.MaxUint8 + 1]int
	for _, owner := range g.cells {
		if owner >= 0 {
			counts[owner]++
		}
	}
	areas := map[int]int{}
	for owner, count := range counts {
		if count > 0 {
			areas[owner] = count
		}
	}
	return areas
}

// patches calls visit with each connected patch of one owner. The cells are valid only during the call.
func (g *Grid) patches(visit func(owner int, cells []int32)) {
	seen := make([]bool, len(g.cells))
	var cells []int32
	for start, owner := range g.cells {
		if seen[start] {
			continue
		}
		seen[start], cells = true, append(cells[:0], int32(start))
		for next := 0; next < len(cells); next++ {
			x, y := int(cells[next])%g.Width, int(cells[next])/g.Width
			for _, side := range sides {
				if i := (y+side.Y)*g.Width + x + side.X; g.has(x+side.X, y+side.Y) && !seen[i] && g.cells[i] == owner {
					seen[i], cells = true, append(cells, int32(i))
				}
			}
		}
		visit(int(owner), cells)
	}
}

// absorb gives a patch to the owner with which it shares the longest edge.
func (g *Grid) absorb(owner int, cells []int32) {
	edge, newOwner := map[int]int{}, owner
	for _, i := range cells {
		for _, side := range sides {
			if other := g.At(int(i)%g.Width+side.X, int(i)/g.Width+side.Y); other != owner {
				if edge[other]++; edge[other] > edge[newOwner] {
					newOwner = other
				}
			}
		}
	}
	for _, i := range cells {
		g.cells[i] = int16(newOwner)
	}
}

// FillLakes gives each lake of at most so many cells to the land around it.
func (g *Grid) FillLakes(area int) {
	g.patches(func(owner int, cells []int32) {
		if owner == Sea && len(cells) <= area {
			g.absorb(owner, cells)
		}
	})
}

// DropSpecks removes the islets and exclaves of at most so many cells. A territory keeps its largest piece.
func (g *Grid) DropSpecks(area int) {
	largest := map[int]int{Scenery: math.MaxInt}
	g.patches(func(owner int, cells []int32) { largest[owner] = max(largest[owner], len(cells)) })
	g.patches(func(owner int, cells []int32) {
		if owner != Sea && len(cells) <= area && len(cells) < largest[owner] {
			g.absorb(owner, cells)
		}
	})
}

// land returns the smallest rectangle that holds every territory.
func (g *Grid) land() image.Rectangle {
	box := image.Rectangle{Min: image.Pt(g.Width, g.Height)}
	for i, owner := range g.cells {
		if owner >= 0 {
			x, y := i%g.Width, i/g.Width
			box.Min.X, box.Min.Y = min(box.Min.X, x), min(box.Min.Y, y)
			box.Max.X, box.Max.Y = max(box.Max.X, x+1), max(box.Max.Y, y+1)
		}
	}
	return box
}

// resample returns a grid of the given size whose corner is at origin in this one, with cells step times as wide.
// territories is how many there are. Each keeps at least one cell, however small it was.
func (g *Grid) resample(width, height int, origin vec, step float64, territories int) *Grid {
	out := NewGrid(width, height)
	for y := range height {
		from := int(math.Floor(origin.Y + (float64(y)+0.5)*step))
		for x := range width {
			out.Set(x, y, g.At(int(math.Floor(origin.X+(float64(x)+0.5)*step)), from))
		}
	}
	if areas := out.areas(); len(areas) < territories {
		for i, owner := range g.cells {
			if owner >= 0 && areas[int(owner)] == 0 {
				at := vec{float64(i % g.Width), float64(i / g.Width)}.minus(origin).times(1 / step)
				out.Set(int(at.X), int(at.Y), int(owner))
				areas[int(owner)] = 1
			}
		}
	}
	return out
}

// depths returns how far each cell is from another owner's, in cells.
func (g *Grid) depths() []float32 {
	depth := make([]float32, len(g.cells))
	for i := range depth {
		depth[i] = math.MaxFloat32
	}
	steps := [4]struct {
		dx, dy int
		length float32
	}{{1, 0, 1}, {0, 1, 1}, {1, 1, math.Sqrt2}, {-1, 1, math.Sqrt2}}
	relax := func(i, sign int) {
		x, y := i%g.Width, i/g.Width
		for _, step := range steps {
			nx, ny := x+sign*step.dx, y+sign*step.dy
			if n := ny*g.Width + nx; g.has(nx, ny) && g.cells[n] == g.cells[i] {
				depth[i] = min(depth[i], depth[n]+step.length)
			} else {
				depth[i] = min(depth[i], step.length/2)
			}
		}
	}
	for i := range depth {
		relax(i, -1)
	}
	for i := len(depth) - 1; i >= 0; i-- {
		relax(i, 1)
	}
	return depth
}
