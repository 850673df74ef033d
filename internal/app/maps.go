package app

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"

	"nukerisk/internal/app/addedmaps"
	"nukerisk/internal/maps/atlas"
	"nukerisk/internal/maps/draw"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/table"
	"nukerisk/internal/table/journal"
)

var builtInMaps = sync.OnceValue(func() (maps []api.ListedMap) {
	for _, id := range atlas.BuiltInIDs {
		m, _ := atlas.BuiltIn(id)
		maps = append(maps, api.ListedMap{Info: api.MapInfoOf(m), Thumbnail: draw.Thumbnail(m)})
	}
	return maps
})

func listMaps(c *call) error {
	added, err := c.app.maps.List(c.player())
	return c.answer(api.MapList{Maps: slices.Concat(builtInMaps(), added)}, err)
}

func showMap(c *call) error {
	m, err := c.mapByID(c.request.ID)
	if err != nil {
		return err
	}
	return c.answer(api.MapOf(m), nil)
}

func showTableMap(c *call, visit *table.Visit) error {
	m, err := visit.Map()
	if err != nil {
		return err
	}
	return c.answer(api.MapOf(m), nil)
}

// addMap reads the caller's files, and keeps the map as his own.
func addMap(c *call) error {
	return c.upload(func() error {
		read, err := c.app.config.ReadMap(c.request.Files)
		if err = cmp.Or(c.ctx.Err(), err); err != nil { // drawing it is most of the work
			return err
		}
		return c.answer(c.app.maps.Add(c.app.creator(c.request.Caller), read, c.request.IfTaken))
	})
}

func deleteMap(c *call) error { return c.app.maps.Remove(c.player(), c.request.ID) }

// addedMap reads a player's own map, or one that is installed.
func (a *App) addedMap(ctx context.Context, player journal.PlayerID, id string) (m *atlas.Map, err error) {
	err = a.queues.Maps.Run(ctx, func() error {
		imported, err := a.maps.Find(player, id)
		if err == nil {
			m = imported.Map
		}
		return err
	})
	return m, err
}

// callersMaps are the [setup.AddedMaps] of one caller. The origin is set if he plays on from a file.
type callersMaps struct {
	app    *App
	caller Caller
	origin *api.Origin
}

func (c callersMaps) Find(id string) (*atlas.Map, bool, error) {
	m, err := c.app.addedMap(context.Background(), c.caller.player(), id)
	if errors.Is(err, addedmaps.ErrNoMap) {
		return nil, false, nil
	} else if err != nil {
		return nil, false, err
	}
	return m, true, c.app.maps.Touch(c.caller.player(), id)
}

// Recognise looks first at the table that the game came from: its map may be another's, or deleted.
func (c callersMaps) Recognise(b *board.Board) *atlas.Map {
	if c.origin != nil && c.origin.Table != "" {
		if visit, err := c.app.visit(c.caller, c.origin.Table); err == nil {
			defer visit.End()
			if m, _ := visit.AddedMap(); m != nil && m.Has(b) {
				return m
			}
		}
	}
	return c.app.maps.Recognise(c.caller.player(), b)
}
