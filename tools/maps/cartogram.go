package main

import (
	"math"

	"nukerisk/internal/maps/draw"
)

// A field is numbers at the nodes of a mesh over the sheet.
type field struct {
	width, height int
	values        []float64
}

// mesh is the distance between nodes, in map units.
const mesh = 8

func newField(size point) field {
	width, height := int(size.x/mesh)+2, int(size.y/mesh)+2
	return field{width, height, make([]float64, width*height)}
}

func (f field) node(x, y int) float64 {
	return f.values[max(0, min(y, f.height-1))*f.width+max(0, min(x, f.width-1))]
}

func (f field) at(p point) float64 {
	x, y := int(math.Floor(p.x/mesh)), int(math.Floor(p.y/mesh))
	across, down := p.x/mesh-float64(x), p.y/mesh-float64(y)
	return mix(mix(f.node(x, y), f.node(x+1, y), across), mix(f.node(x, y+1), f.node(x+1, y+1), across), down)
}

func (f field) set(value func(x, y int) float64) field {
	out := field{f.width, f.height, make([]float64, len(f.values))}
	for i := range out.values {
		out.values[i] = value(i%f.width, i/f.width)
	}
	return out
}

func (f field) around(x, y int) float64 {
	return f.node(x-1, y) + f.node(x+1, y) + f.node(x, y-1) + f.node(x, y+1)
}

func (f field) blurred() field {
	for range 6 {
		f = f.set(func(x, y int) float64 { return (f.node(x, y) + f.around(x, y)) / 5 })
	}
	return f
}

// potential solves Poisson's equation, by over-relaxation. Its slope is a flow that swells each place by f.
func (f field) potential() field {
	average := 0.0
	for _, v := range f.values {
		average += v / float64(len(f.values))
	}
	p := f.set(func(int, int) float64 { return 0 })
	for range 2 * f.width {
		for i, v := range p.values {
			p.values[i] = mix(v, (p.around(i%f.width, i/f.width)-(f.values[i]-average))/4, 1.96)
		}
	}
	return p
}

// A warp says how far each point of the sheet is from where it was surveyed.
type warp struct{ dx, dy field }

func (w warp) owner(surveyed *draw.Grid, p point) int {
	x, y := int((p.x+w.dx.at(p))*fine), int((p.y+w.dy.at(p))*fine)
	return surveyed.At(max(0, min(x, surveyed.Width-1)), max(0, min(y, surveyed.Height-1)))
}

// cartogram swells the small territories and shrinks the large ones and the sea, a little at a time, so that
// shapes stay recognisable and every border stays.
func cartogram(surveyed *draw.Grid, s *source) *draw.Grid {
	w := warp{newField(s.size), newField(s.size)}
	var wanted []float64
	for range 14 {
		const sample = 2
		areas := make([]float64, len(s.territories))
		each := func(visit func(p point, owner int)) {
			for y := 0.0; y < s.size.y; y += sample {
				for x := 0.0; x < s.size.x; x += sample {
					if owner := w.owner(surveyed, point{x, y}); owner >= 0 {
						visit(point{x, y}, owner)
					}
				}
			}
		}
		each(func(_ point, owner int) { areas[owner] += sample * sample })
		if wanted == nil {
			wanted = s.wantedAreas(areas)
		}
		swell, land := newField(s.size), newField(s.size)
		each(func(p point, owner int) {
			const share = 1.0 * sample * sample / (mesh * mesh)
			node := int(p.y/mesh+0.5)*swell.width + int(p.x/mesh+0.5)
			swell.values[node] += 0.25 * min(1, math.Log(wanted[owner]/areas[owner])) * share
			land.values[node] += share
		})
		// The water near land swells with it, which keeps straits open.
		swell, land = swell.blurred(), land.blurred()
		swell = swell.set(func(x, y int) float64 { return swell.node(x, y) / max(0.2, land.node(x, y)) })
		w = w.flowed(swell.potential())
	}
	g := draw.NewGrid(int(s.size.x), int(s.size.y))
	for y := range g.Height {
		for x := range g.Width {
			g.Set(x, y, w.owner(surveyed, point{float64(x) + 0.5, float64(y) + 0.5}))
		}
	}
	return g
}

func (w warp) flowed(potential field) warp {
	back := func(x, y int) point {
		return point{(potential.node(x-1, y) - potential.node(x+1, y)) * mesh / 2, (potential.node(x, y-1) - potential.node(x, y+1)) * mesh / 2}
	}
	from := func(x, y int) point { return point{float64(x*mesh) + back(x, y).x, float64(y*mesh) + back(x, y).y} }
	return warp{
		w.dx.set(func(x, y int) float64 { return back(x, y).x + w.dx.at(from(x, y)) }),
		w.dy.set(func(x, y int) float64 { return back(x, y).y + w.dy.at(from(x, y)) }),
	}
}

func (s *source) wantedAreas(areas []float64) []float64 {
	wanted, total := make([]float64, len(areas)), 0.0
	for t, area := range areas {
		wanted[t] = math.Pow(area, 1-s.evenness) * s.territories[t].weight
		total += wanted[t]
	}
	for t := range wanted {
		wanted[t] *= s.landShare * s.size.x * s.size.y / total
	}
	return wanted
}
