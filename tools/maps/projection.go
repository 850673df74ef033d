package main

import (
	"math"

	"nukerisk/internal/maps/atlas"
	"nukerisk/internal/maps/draw"
)

const degree = math.Pi / 180

// project returns a place's point on the sheet, before any reshaping, and whether it is on the near side of the globe.
func (s *source) project(p point) (point, bool) {
	var flat point // in degrees from the centre, north up
	near := true
	if s.cylindrical {
		// Miller's projection.
		flat = point{p.x - s.centre.x, 1.25 * math.Log(math.Tan(math.Pi/4+0.4*p.y*degree)) / degree}
	} else {
		// The azimuthal equidistant projection.
		sinLat, cosLat := math.Sincos(p.y * degree)
		sinCentre, cosCentre := math.Sincos(s.centre.y * degree)
		sinLon, cosLon := math.Sincos((p.x - s.centre.x) * degree)
		away := math.Acos(min(1, sinCentre*sinLat+cosCentre*cosLat*cosLon)) / degree
		sin, cos := math.Sincos(math.Atan2(cosLat*sinLon, cosCentre*sinLat-sinCentre*cosLat*cosLon))
		flat, near = point{away * sin, away * cos}, away < 150
	}
	from, to := s.view[0], s.view[1]
	return point{(flat.x - from.x) / (to.x - from.x) * s.size.x, (flat.y - from.y) / (to.y - from.y) * s.size.y}, near
}

// projectRing keeps a ring in one piece across the date line. It returns nil for one that cannot be shown.
func (s *source) projectRing(ring []point) []point {
	projected := make([]point, len(ring))
	last, west, east := ring[0].x, math.Inf(1), math.Inf(-1)
	for i, p := range ring {
		last += math.Remainder(p.x-last, 360)
		projected[i], west, east = point{last, p.y}, min(west, last), max(east, last)
	}
	turns := 360 * math.Round(((west+east)/2-s.centre.x)/360)
	for i, p := range projected {
		var near bool
		if projected[i], near = s.project(point{p.x - turns, p.y}); !near {
			return nil
		}
	}
	return projected
}

// graticule returns the path of the meridians and parallels. A cylindrical map leaves them to the client.
func (s *source) graticule() (path string) {
	if s.cylindrical {
		return ""
	}
	line := func(from, to point) {
		var run []atlas.Point
		for step := 0.0; step <= 721; step++ {
			p, near := s.project(point{from.x + (to.x-from.x)*step/720, from.y + (to.y-from.y)*step/720})
			// It runs past the edges, since the frame may be larger than the map.
			if step < 721 && near && math.Abs(p.x/s.size.x-0.5) < 1.2 && math.Abs(p.y/s.size.y-0.5) < 1 {
				run = append(run, atlas.Point{X: p.x, Y: p.y})
				continue
			}
			if len(run) > 1 {
				path += draw.Line(run)
			}
			run = nil
		}
	}
	for lon := -180.0; lon < 180; lon += s.meridians {
		line(point{lon, -40}, point{lon, 90 - s.parallels})
	}
	for lat := 90 - s.parallels; lat >= -40; lat -= s.parallels {
		line(point{-180, lat}, point{180, lat})
	}
	return path
}
