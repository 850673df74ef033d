package main

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"slices"
)

// A point is a longitude and a latitude in degrees, or a place on a sheet.
type point struct{ x, y float64 }

// A region is a country, such as "FRA", or a state of one, such as "USA-TX". A lake has no code.
type region struct {
	code     string
	polygons [][][]point
}

// earth is Natural Earth in the order of painting: countries, their states, and lakes.
type earth struct{ regions []region }

type topology struct {
	Transform struct{ Scale, Translate [2]float64 }
	Arcs      [][][2]float64
	Objects   map[string]struct{ Geometries []geometry }
}

type geometry struct {
	Type, ID   string
	Arcs       json.RawMessage
	Properties struct {
		Centre  [2]float64 `json:"ct"`
		Country string     `json:"gu"`
	}
}

func readEarth(file string) (*earth, error) {
	text, err := os.ReadFile(file)
	if err != nil {
		return nil, fmt.Errorf("%w (run `make maps`, which fetches it)", err)
	}
	var t topology
	if err := json.Unmarshal(text, &t); err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	e := new(earth)
	for _, layer := range []string{"countries", "subunits", "lakes"} {
		for _, g := range t.Objects[layer].Geometries {
			r := region{code: g.ID}
			if r.polygons, err = t.polygons(g); err != nil {
				return nil, fmt.Errorf("%s: %w", file, err)
			}
			if layer == "subunits" {
				r.code = g.Properties.Country + "-" + g.ID
			} else if layer == "countries" && g.ID == "" {
				r.code = nearestCountry(r.polygons[0][0], t.Objects[layer].Geometries)
			}
			e.regions = append(e.regions, r)
		}
	}
	return e, nil
}

// nearestCountry lends a code to a place that has none of its own.
func nearestCountry(outline []point, countries []geometry) (code string) {
	var middle point
	for _, p := range outline {
		middle = point{middle.x + p.x/float64(len(outline)), middle.y + p.y/float64(len(outline))}
	}
	least := math.Inf(1)
	for _, c := range countries {
		centre := c.Properties.Centre
		if distance := math.Hypot(middle.x-centre[0], middle.y-centre[1]); c.ID != "" && distance < least {
			code, least = c.ID, distance
		}
	}
	return code
}

func (t *topology) polygons(g geometry) (polygons [][][]point, err error) {
	var arcs [][][]int
	switch g.Type {
	case "Polygon":
		arcs = make([][][]int, 1)
		err = json.Unmarshal(g.Arcs, &arcs[0])
	case "MultiPolygon":
		err = json.Unmarshal(g.Arcs, &arcs)
	}
	for _, polygon := range arcs {
		rings := make([][]point, len(polygon))
		for i, ring := range polygon {
			for _, arc := range ring {
				rings[i] = append(rings[i], t.arc(arc)...)
			}
		}
		polygons = append(polygons, rings)
	}
	return polygons, err
}

// arc decodes an arc of TopoJSON, where a negative index is the complement of one to be reversed.
func (t *topology) arc(index int) (points []point) {
	var at point
	for _, step := range t.Arcs[max(index, ^index)] {
		at = point{at.x + step[0], at.y + step[1]}
		points = append(points, point{at.x*t.Transform.Scale[0] + t.Transform.Translate[0], at.y*t.Transform.Scale[1] + t.Transform.Translate[1]})
	}
	if index < 0 {
		slices.Reverse(points)
	}
	return points
}
