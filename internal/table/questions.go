package table

import (
	"cmp"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/pact"
	"nukerisk/internal/study/advice"
	"nukerisk/internal/study/review"
)

// preview foretells a move, from the player's View alone.
func (v *Visit) preview(proposal api.Proposal) (*api.Preview, error) {
	t := v.table
	var view *game.View
	var move game.Move
	var broken []api.Warning
	err := t.read(func() error {
		moves, err := t.readMoves(v.person(), api.Play{Position: proposal.Position, Moves: []string{proposal.Move}})
		if err == nil {
			view, move = t.match.view(moves[0].Seat), moves[0]
			broken = advice.Betrayals(view, move, t.pacts.Standing(move.Seat), t.nameOf)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	preview := advice.Preview(view, move)
	preview.Warnings = append(preview.Warnings, broken...)
	return preview, nil
}

func (v *Visit) hint() (*api.Hint, error) {
	t := v.table
	var view *game.View
	var pacts pact.Standing
	var position int
	err := t.read(func() error {
		if awaited := t.awaitedPerson(); awaited == nil || !awaited.playedBy(v.person()) {
			return api.Errorf(api.CodeForbidden, "It is not your move.")
		} else if !t.hintsAllowed() {
			return api.Errorf(api.CodeForbidden, "Hints are off in a game between people, unless the host allows them.")
		}
		seat := t.match.awaited()
		view, pacts, position = t.match.view(seat), t.pacts.Standing(seat), t.position()
		return nil
	})
	if err != nil {
		return nil, err
	}
	var hint api.Hint
	err = t.venue.Think(WorkHint, func() error {
		hint = t.adviser.Next(view, pacts)
		return nil
	})
	hint.Position = position
	return &hint, err
}

// standings ranks the players as a stop would, unless fog hides that.
func (v *Visit) standings() (ranks []api.Rank, err error) {
	t := v.table
	err = t.read(func() error {
		if err := t.during(api.PhasePlaying); err != nil || t.match.rules().Fog {
			return err
		}
		ranks = review.Standings(t.match.glance(game.Nobody).Position, &t.match.progress)
		return nil
	})
	return ranks, err
}

// pactChoices lists what one of the visitor's seats can propose, from that seat's View.
func (v *Visit) pactChoices(seat colour) (choices *api.PactChoices, err error) {
	t := v.table
	err = t.read(func() error {
		_, err := t.ownSeat(v.person(), seat)
		if err = cmp.Or(err, t.during(api.PhasePlaying)); err == nil {
			choices = advice.PactChoices(t.match.view(seat.inGame()), t.pacts.Deals())
		}
		return err
	})
	return choices, err
}
