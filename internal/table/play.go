package table

import (
	"errors"

	"nukerisk/internal/api"
	"nukerisk/internal/game"
	"nukerisk/internal/notation"
	"nukerisk/internal/wire"
)

const maxBatch = 200

// play makes a person's moves, all or none.
func (t *Table) play(person int, play api.Play) error {
	moves, err := t.readMoves(person, play)
	if err != nil {
		return err
	}
	if err := t.comeBack(person); err != nil {
		return err
	}
	for _, move := range moves {
		if err := t.move(move, person); err != nil {
			return err
		}
	}
	return nil
}

// readMoves returns a batch that the person may make now, whole.
func (t *Table) readMoves(person int, play api.Play) (moves []game.Move, err error) {
	if err := t.during(api.PhasePlaying); err != nil {
		return nil, err
	}
	if play.Position != t.position() {
		return nil, api.Errorf(api.CodeStale, "The game has moved on, so that move was not made.")
	}
	if awaited := t.awaitedPerson(); awaited == nil || !awaited.playedBy(person) {
		return nil, api.Errorf(api.CodeForbidden, "It is not your move.")
	}
	if len(play.Moves) == 0 || len(play.Moves) > maxBatch {
		return nil, api.Errorf(api.CodeInvalid, "A batch has from 1 to %d moves.", maxBatch)
	}
	// The batch is tried on a guess, so that no refusal can depend on a secret.
	seat := t.match.Awaited()
	var trial game.State
	chance := game.Seeded("trial")
	t.match.view(seat).Guess(chance, &trial)
	for i, text := range play.Moves {
		move, err := notation.ParseMove(trial.Rules().Board, seat, text)
		switch {
		case err != nil:
			return nil, api.Invalid(err)
		case move.Seat != seat:
			return nil, api.Errorf(api.CodeForbidden, "Only %s may move now.", t.nameOf(seat))
		case i > 0 && !revealsNothing(moves[i-1]):
			return nil, api.Errorf(api.CodeInvalid, "In a batch, all moves but the last must be trade, place, arm or occupy.")
		}
		if _, err := trial.Apply(move, chance, nil); err != nil {
			return nil, illegal(err)
		}
		moves = append(moves, move)
	}
	return moves, nil
}

func revealsNothing(m game.Move) bool {
	return m.Kind == game.MoveTrade || m.Kind == game.MovePlace || m.Kind == game.MoveArm || m.Kind == game.MoveOccupy
}

func illegal(err error) error {
	if refusal, ok := errors.AsType[*game.Refusal](err); ok {
		return &api.Error{Code: api.CodeIllegal, Message: refusal.Error() + ".", Rule: refusal.Rule}
	}
	return err
}

// move is the one way in which a table's game changes, for a person or, with
// stranger, for a bot.
func (t *Table) move(move game.Move, person int) error {
	before, stalled := t.match.Position, t.match.stalled()
	text, moment, err := t.match.play(move)
	if err != nil {
		return illegal(err)
	}
	t.record(entry{Move: text, By: person})
	t.lastMoves[person] = t.position()
	t.draft.frames = append(t.draft.frames, t.match.progress.Frame(&before, moment, t.teller()))
	t.draft.roster = t.draft.roster || t.match.Over() || t.match.stalled() != stalled
	t.showBots(moment.Events)
	t.reviewPacts(&before, move)
	t.keepTime()
	return nil
}

func (t *Table) placeRest(person int, colour wire.Seat) error {
	s, err := t.ownSeat(person, colour)
	if err != nil {
		return err
	}
	if t.phase() != api.PhasePlaying || t.match.Round() > 0 {
		return api.Errorf(api.CodeConflict, "There are no starting armies to place.")
	}
	s.PlaceRest = true
	t.record(entry{Seat: s})
	return nil
}
