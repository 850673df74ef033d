package imported

import (
	"encoding/json"

	"nukerisk/internal/maps/atlas"
)

// sent is a Map on its way from one program to another: in a browser, from the importer to the engine.
type sent struct {
	// BuiltIn is the id of the map, if it is built in. Any other is in Map.
	BuiltIn  string        `json:"builtIn,omitempty"`
	Map      *atlas.Stored `json:"map,omitempty"`
	Shapes   int           `json:"shapes"`
	Warnings []string      `json:"warnings"`
}

// MarshalJSON draws the map, if that is still to be done.
func (im *Map) MarshalJSON() ([]byte, error) {
	if im.Map.Board.BuiltIn {
		return json.Marshal(sent{BuiltIn: im.Map.ID})
	}
	return json.Marshal(sent{Map: &atlas.Stored{Map: im.Drawn()}, Shapes: im.Shapes, Warnings: im.Warnings})
}

// UnmarshalJSON checks the map again, as a stored one is checked.
func (im *Map) UnmarshalJSON(text []byte) error {
	s := sent{Map: &atlas.Stored{}}
	if err := json.Unmarshal(text, &s); err != nil {
		return err
	}
	if m, builtIn := atlas.BuiltIn(s.BuiltIn); builtIn {
		*im = *Unmended(m)
	} else {
		*im = Map{Map: s.Map.Map, Shapes: s.Shapes, Warnings: s.Warnings}
	}
	return nil
}
