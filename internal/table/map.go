package table

import (
	"cmp"

	"nukerisk/internal/api"
	"nukerisk/internal/atlas"
	"nukerisk/internal/atlas/draw"
	"nukerisk/internal/board"
	"nukerisk/internal/notation"
)

// findMap sets the map that the opening names, or that its file carries.
func (o *opening) findMap() error {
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
