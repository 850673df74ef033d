package table

import (
	"cmp"

	"nukerisk/internal/maps/atlas"
	"nukerisk/internal/maps/draw"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/notation"
)

// A Shelf is the added maps that the opener of a table can see.
type Shelf interface {
	// Find returns the map with an id, if there is one.
	Find(id string) (m *atlas.Map, found bool, err error)
	// Recognise returns the map that has a board, or nil.
	Recognise(*board.Board) *atlas.Map
}

// chooseMap is findMap for a new table, which takes its own copy of a map from the shelf.
func (o *opening) chooseMap(shelf Shelf) error {
	if _, builtIn := atlas.BuiltIn(o.MapID); !builtIn && o.MapID != "" {
		if m, found, err := shelf.Find(o.MapID); err != nil {
			return err
		} else if found {
			o.MapID, o.OwnMap = "", &atlas.Stored{Map: m}
		}
	}
	if err := o.findMap(); err != nil {
		return api.Invalid(err)
	}
	if o.atlas.Drawing == nil {
		if m := shelf.Recognise(o.board()); m != nil {
			o.atlas, o.OwnMap = m, &atlas.Stored{Map: m}
		}
	}
	return nil
}

// findMap sets the map that the opening holds or names, or that its file carries.
func (o *opening) findMap() error {
	if o.OwnMap != nil {
		o.atlas = o.OwnMap.Map
		return nil
	}
	if o.From == "" || o.Lesson != "" {
		b, err := board.BuiltIn(cmp.Or(o.MapID, board.World().MapID))
		if err == nil {
			o.atlas = atlas.Of(b)
		}
		return err
	}
	record, err := notation.Read([]byte(o.From))
	if err == nil {
		o.atlas = atlas.Of(record.State().Rules().Board)
	}
	return err
}

func (o *opening) board() *board.Board { return o.atlas.Board }

// OwnMap returns the table's copy of an added map, or nil.
func (v *Visit) OwnMap() (m *atlas.Map, err error) {
	err = v.table.read(func() error {
		if own := v.table.opening.OwnMap; own != nil {
			m = own.Map
		}
		return nil
	})
	return m, err
}

// Map returns the table's map. One that came without a drawing is given a diagram, once.
func (v *Visit) Map() (*api.WholeMap, error) {
	t := v.table
	var m *atlas.Map
	if err := t.read(func() error { m = t.opening.atlas; return nil }); err != nil {
		return nil, err
	}
	if m.Drawing != nil {
		return api.MapOf(m), nil
	}
	if err := t.venue.Think(WorkReview, func() error { m = draw.Completed(m); return nil }); err != nil {
		return nil, err
	}
	return api.MapOf(m), t.read(func() error { t.opening.atlas = m; return nil })
}
