package app

import (
	"cmp"

	"nukerisk/internal/app/position"
	"nukerisk/internal/maps/atlas"
	"nukerisk/internal/maps/draw"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/study/review"
)

const (
	// A file grows as JSON, where each line break takes two bytes.
	maxPositionBytes = 2 * review.MaxFileBytes
	// maxDraftBytes has room for every territory and card of the largest map.
	maxDraftBytes = 128 << 10
)

func checkPosition(c *call) error {
	return c.upload(func() error {
		var query api.PositionQuery
		body, err := c.body()
		if err == nil {
			err = decodeWithin(body, &query, maxDraftBytes)
		}
		if err != nil {
			return err
		} else if query.Draft != nil {
			return c.answer(c.checkDraft(query))
		}
		return c.answer(c.readPosition(query))
	})
}

func (c *call) checkDraft(query api.PositionQuery) (*api.PositionReport, error) {
	m, err := c.mapOfDraft(query)
	if err != nil {
		return nil, err
	}
	report, err := position.Check(query.Draft, m.Board)
	if err == nil {
		report.Map = api.MapInfoOf(m)
	}
	return report, err
}

func (c *call) mapOfDraft(query api.PositionQuery) (*atlas.Map, error) {
	if query.Draft.Map != "" || query.Record == "" {
		return c.mapByID(query.Draft.Map)
	}
	b, err := position.MapIn(c.ctx, query.Record)
	if err != nil {
		return nil, err
	}
	return atlas.Of(b), nil
}

func (c *call) readPosition(query api.PositionQuery) (report *api.PositionReport, err error) {
	var b *board.Board
	if query.Position != nil {
		report, b, err = position.ReadTurn(c.ctx, query.Record, *query.Position)
	} else {
		report, b, err = position.Read(c.ctx, query.Record)
	}
	if err != nil {
		return nil, err
	}
	m := atlas.Of(b)
	if !b.BuiltIn {
		// A file has a map's borders, but not its drawing.
		known := callersMaps{c.app, c.request.Caller, &api.Origin{Table: query.Table}}.Recognise(b)
		m = draw.Completed(cmp.Or(known, m))
		report.OwnMap = api.MapOf(m)
	}
	report.Map = api.MapInfoOf(m)
	return report, nil
}
