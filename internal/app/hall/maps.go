package hall

import (
	"context"
	"errors"

	"nukerisk/internal/app/shelf"
	"nukerisk/internal/maps/atlas"
	"nukerisk/internal/maps/importer/mapfile"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/table"
)

// AddMap reads a visitor's files when it is their turn, and keeps the map as his own.
func (h *Hall) AddMap(ctx context.Context, visitor Visitor, files []shelf.Part) (added *api.AddedMap, err error) {
	err = h.Upload(ctx, func() error {
		im, err := shelf.Read(files...)
		if err == nil {
			added, err = h.shelf.Add(visitor.opener(), im)
		}
		return err
	})
	if fault, ok := errors.AsType[*mapfile.Fault](err); ok {
		return nil, &api.Error{Code: api.CodeInvalid, Message: fault.Error() + ".", Line: fault.Line}
	}
	return added, err
}

// DeleteMap removes a map of a device's own.
func (h *Hall) DeleteMap(device table.Device, id string) error {
	return h.shelf.Remove(string(device), id)
}

// Maps lists the added maps that a device can play on.
func (h *Hall) Maps(device table.Device) ([]api.ListedMap, error) {
	return h.shelf.List(string(device))
}

// Map returns one of those.
func (h *Hall) Map(ctx context.Context, device table.Device, id string) (m *atlas.Map, err error) {
	err = h.lanes.maps.run(ctx, func() error {
		im, err := h.shelf.Find(string(device), id)
		if err == nil {
			m = im.Map
		}
		return err
	})
	return m, err
}

// Recognise finds among those the board of a saved game, or returns nil.
func (h *Hall) Recognise(device table.Device, b *board.Board) *atlas.Map {
	return h.shelf.Recognise(string(device), b)
}

// Shelf returns the added maps that a device at a table can see.
func (h *Hall) Shelf(device table.Device) table.Shelf {
	return visitorsShelf{hall: h, visitor: Visitor{Device: device}}
}

// A visitorsShelf is the [table.Shelf] of one request for a table.
type visitorsShelf struct {
	hall    *Hall
	visitor Visitor
	origin  *api.Origin
}

func (s visitorsShelf) Find(id string) (*atlas.Map, bool, error) {
	m, err := s.hall.Map(context.Background(), s.visitor.Device, id)
	if errors.Is(err, shelf.ErrNoMap) {
		return nil, false, nil
	} else if err != nil {
		return nil, false, err
	}
	return m, true, s.hall.shelf.Touch(string(s.visitor.Device), id)
}

// Recognise looks first at the table that the game came from: its map may be another's, or deleted.
func (s visitorsShelf) Recognise(b *board.Board) *atlas.Map {
	if s.origin != nil && s.origin.Table != "" {
		if visit, err := s.hall.Visit(s.origin.Table, s.visitor); err == nil {
			defer visit.End()
			if m, _ := visit.OwnMap(); m != nil && m.Has(b) {
				return m
			}
		}
	}
	return s.hall.Recognise(s.visitor.Device, b)
}
