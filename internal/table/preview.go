package table

import (
	"fmt"

	"nukerisk/internal/advice"
	"nukerisk/internal/api"
	"nukerisk/internal/game"
	"nukerisk/internal/wire"
)

// preview foretells a move. It works from the player's View, and so from
// nothing that he may not know.
func (v *Visit) preview(proposal api.Proposal) (preview *api.Preview, err error) {
	t := v.table
	var view *game.View
	var move game.Move
	var broken []api.Warning
	err = t.read(func() error {
		moves, err := t.readMoves(v.person(), api.Play{Position: proposal.Position, Moves: []string{proposal.Move}})
		if err == nil {
			view, move = t.match.view(moves[0].Seat), moves[0]
			broken = t.pactsBrokenBy(move)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	preview = advice.Preview(view, move)
	preview.Warnings = append(preview.Warnings, broken...)
	return preview, nil
}

func (l *ledger) pactsBrokenBy(move game.Move) (warnings []api.Warning) {
	for _, p := range l.standing(wire.SeatOf(move.Seat)).Active {
		if p.BrokenBy(&l.match.Position, move) {
			text := fmt.Sprintf("This breaks your pact with %s: %s.", l.nameOf(p.Partner(move.Seat)), p.Describe(l.board()))
			warnings = append(warnings, api.Warning{Kind: api.WarningPact, Rule: "T24", Text: text})
		}
	}
	return warnings
}
