package setup

import (
	"cmp"
	"sync"

	"nukerisk/internal/maps/atlas"
	"nukerisk/internal/maps/draw"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/table/attempt"
	"nukerisk/internal/table/journal"
)

// AddedMaps are those, besides the built-in ones, that somebody can play on.
type AddedMaps interface {
	// Find returns the map with an id, if there is one.
	Find(id string) (m *atlas.Map, found bool, err error)
	// Recognise returns the map that has a board, or nil.
	Recognise(*board.Board) *atlas.Map
}

// chooseMap returns the built-in map with an id, or the table's own copy of an added one.
func chooseMap(id string, added AddedMaps) (*journal.MapChoice, error) {
	if _, builtIn := atlas.BuiltIn(id); builtIn || id == "" {
		return &journal.MapChoice{ID: id}, nil
	}
	m, found, err := added.Find(id)
	if err != nil {
		return nil, err
	} else if !found {
		_, err := board.BuiltIn(id) // it names the nearest
		return nil, api.Invalid(err)
	}
	return &journal.MapChoice{Own: &atlas.Stored{Map: m}}, nil
}

func (s *Setup) findMap() {
	var m *atlas.Map
	var err error
	if s.scenario, err = attempt.ScenarioOf(&s.opening); err == nil {
		m, err = s.openingMap()
	}
	s.gameMap, s.mapErr, s.drawn = m, err, sync.OnceValue(func() *atlas.Map { return draw.Completed(m) })
}

// openingMap returns the map that the opening holds or names, or that its file carries.
func (s *Setup) openingMap() (*atlas.Map, error) {
	o := &s.opening
	switch {
	case o.OwnMap != nil:
		return o.OwnMap.Map, nil
	case s.scenario != nil:
		return atlas.Of(s.scenario.Start().Rules().Board), nil
	case o.From == "":
		b, err := board.BuiltIn(cmp.Or(o.MapID, board.World().MapID))
		if err != nil {
			return nil, err
		}
		return atlas.Of(b), nil
	}
	record, err := notation.Read([]byte(o.From))
	if err != nil {
		return nil, err
	}
	return atlas.Of(record.State().Rules().Board), nil
}

// Map returns the table's map. One that came in a file may have no drawing.
func (s *Setup) Map() *atlas.Map { return s.gameMap }

// DrawnMap returns a function that gives the map with its drawing. Laying out a
// diagram is heavy work, which is done once, and needs no lock.
func (s *Setup) DrawnMap() func() *atlas.Map { return s.drawn }
