// Package atlas holds the drawing of the world, which the client and the
// simulator's report share. What borders what is package board's business.
package atlas

import (
	_ "embed"
	"encoding/xml"
	"sync"
)

//go:embed world.svg
var drawing []byte

// An Outline is a territory's shape, and the point in it for its number.
type Outline struct {
	ID   string  `xml:"id,attr"`
	Path string  `xml:"d,attr"`
	X    float64 `xml:"data-x,attr"`
	Y    float64 `xml:"data-y,attr"`
}

// Outlines returns each territory's outline by its id, in a box of 1600 by 900.
var Outlines = sync.OnceValue(func() map[string]Outline {
	var svg struct {
		Groups []struct {
			ID    string    `xml:"id,attr"`
			Paths []Outline `xml:"path"`
		} `xml:"g"`
	}
	if err := xml.Unmarshal(drawing, &svg); err != nil {
		panic(err) // the embedded drawing is tested
	}
	outlines := map[string]Outline{}
	for _, group := range svg.Groups {
		for _, path := range group.Paths {
			if group.ID == "territories" {
				outlines[path.ID] = path
			}
		}
	}
	return outlines
})
