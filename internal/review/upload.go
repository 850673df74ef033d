package review

import (
	"fmt"

	"nukerisk/internal/api"
	"nukerisk/internal/atlas"
	"nukerisk/internal/game"
	"nukerisk/internal/notation"
)

// Upload reads a saved game.
func Upload(file []byte) (*Game, error) {
	var progress Progress
	record, err := notation.Walk(file, progress.Follow)
	if err != nil {
		return nil, api.Invalid(err)
	} else if progress.Length > 2*MaxLength {
		return nil, api.Errorf(api.CodeTooLarge, "That game is too long to show: the limit is %d moves and rolls.", 2*MaxLength)
	}
	state, early := record.State(), stopIn(record)
	g := &Game{Record: record.Text(), Map: atlas.Of(state.Rules().Board), Seats: sittersIn(record), Open: true, Viewer: game.Nobody}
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
