package main

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"nukerisk/internal/maps/draw"
)

// fine is how many cells of a survey make a map unit, so that what is enlarged later still has its detail.
const fine = 2

// survey paints each territory where it lies on the projected globe.
func survey(e *earth, s *source) (*draw.Grid, error) {
	for _, c := range s.claims {
		if !slices.ContainsFunc(e.regions, func(r region) bool { return r.code == c.code }) {
			return nil, fmt.Errorf("there is no region %q", c.code)
		}
	}
	g := draw.NewGrid(int(s.size.x*fine), int(s.size.y*fine))
	for _, r := range e.regions {
		ownerAt, err := s.ownerIn(r.code)
		if err != nil {
			return nil, err
		}
		for _, polygon := range r.polygons {
			var rings [][]point
			for _, ring := range polygon {
				rings = append(rings, s.projectRing(ring))
			}
			fill(g, rings, ownerAt)
		}
	}
	return g, nil
}

// ownerIn returns who owns each point of a region. A state that nobody claims goes with its country.
func (s *source) ownerIn(code string) (func(point) int, error) {
	if code == "" || code == "ATA" { // a lake, or Antarctica
		return func(point) int { return draw.Sea }, nil
	}
	claims := slices.DeleteFunc(slices.Clone(s.claims), func(c claim) bool { return c.code != code })
	if country, _, isState := strings.Cut(code, "-"); isState && len(claims) == 0 {
		return s.ownerIn(country)
	} else if len(claims) == 0 {
		return func(point) int { return draw.Scenery }, nil
	} else if len(claims) == 1 {
		return func(point) int { return claims[0].owner }, nil
	}
	seeds := make([]point, len(claims))
	for i, c := range claims {
		if c.seed == nil {
			return nil, fmt.Errorf("%s is shared, so each claim to it needs a seed", code)
		}
		seeds[i] = s.projectRing([]point{*c.seed})[0]
	}
	return func(p point) (owner int) {
		p = point{p.x + meander(p, 0), p.y + meander(p, 1)}
		least := math.Inf(1)
		for i, seed := range seeds {
			if distance := (p.x-seed.x)*(p.x-seed.x) + (p.y-seed.y)*(p.y-seed.y); distance < least {
				owner, least = claims[i].owner, distance
			}
		}
		return owner
	}, nil
}

// meander is smooth noise, in map units, that makes a made-up border wander like a real one.
func meander(p point, axis uint32) float64 {
	return 11*noise(p.x/38, p.y/38, axis) + 4.5*noise(p.x/12, p.y/12, axis+2)
}

func noise(x, y float64, seed uint32) float64 {
	corner := func(dx, dy float64) float64 {
		h := uint32(int32(math.Floor(x)+dx))*374761393 + uint32(int32(math.Floor(y)+dy))*668265263 + seed*2246822519
		h = (h ^ h>>13) * 1274126177
		return float64(h^h>>16)/math.MaxUint32*2 - 1
	}
	ease := func(v float64) float64 { v -= math.Floor(v); return v * v * (3 - 2*v) }
	return mix(mix(corner(0, 0), corner(1, 0), ease(x)), mix(corner(0, 1), corner(1, 1), ease(x)), ease(y))
}

func mix(a, b, k float64) float64 { return a + (b-a)*k }

// fill paints a polygon, row by row.
func fill(g *draw.Grid, rings [][]point, ownerAt func(point) int) {
	crossings := map[int][]float64{}
	for _, ring := range rings {
		for i, a := range ring {
			b := ring[(i+1)%len(ring)]
			top, bottom := math.Ceil(min(a.y, b.y)*fine), math.Ceil(max(a.y, b.y)*fine)
			for y := max(0, int(top)); y < min(g.Height, int(bottom)); y++ {
				crossings[y] = append(crossings[y], fine*mix(a.x, b.x, (float64(y)/fine-a.y)/(b.y-a.y)))
			}
		}
	}
	for y, xs := range crossings {
		slices.Sort(xs)
		for i := 1; i < len(xs); i += 2 {
			for x := max(0, int(math.Ceil(xs[i-1]))); x < min(g.Width, int(math.Ceil(xs[i]))); x++ {
				g.Set(x, y, ownerAt(point{float64(x) / fine, float64(y) / fine}))
			}
		}
	}
}
