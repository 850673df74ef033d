package review

import (
	"context"
	"errors"
	"fmt"

	"nukerisk/internal/maps/atlas"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/notation"
)

// MaxFileBytes bounds an uploaded file. Every game that a table can play fits.
const MaxFileBytes = 4 << 20

// Walk plays a visitor's file through, and gives up after so many moves and rolls.
func Walk(ctx context.Context, file []byte, steps int, watch func(notation.Moment)) (*notation.Record, error) {
	record, err := notation.WalkWithin(ctx, file, steps, watch)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	} else if errors.Is(err, notation.ErrTooLong) {
		return nil, api.Errorf(api.CodeTooLarge, "That game is too long: the limit is %d moves and rolls.", steps)
	} else if err != nil {
		return nil, api.Invalid(err)
	}
	return record, nil
}

// Upload reads a saved game.
func Upload(ctx context.Context, file []byte) (*Game, error) {
	var progress Progress
	record, err := Walk(ctx, file, 2*MaxLength, progress.Follow)
	if err != nil {
		return nil, err
	}
	state, early := record.State(), stopIn(record)
	g := &Game{Record: record.Text(), Map: atlas.Of(state.Rules().Board), Seats: sittersIn(record), Open: true, Audience: AllSeeing}
	switch moves, stated := movesIn(record); {
	case state.Over():
		g.Result = Result(record, &progress, nil, Teller(g.Map.Board, g.Seats))
	case stated && progress.Position < moves:
		g.Warning = fmt.Sprintf("This file is cut short: it holds %d of the game's %d moves, so its result is unknown.", progress.Position, moves)
	case early != nil && (!stated || progress.Position == moves):
		g.Result = Result(record, &progress, early, Teller(g.Map.Board, g.Seats))
	}
	return g, nil
}
