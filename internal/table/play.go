package table

import (
	"errors"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/rules/pact"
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
	t.bots.forget(colourOf(moves[0].Seat)) // any that stood in for him
	t.draft.mover = person
	t.spendBank()
	for _, move := range moves {
		if err := t.move(move, person); err != nil || t.match.over() {
			return err
		}
	}
	return nil
}

// readMoves returns a batch that the person may make now: all of it, or up to the move that meets his goal.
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
	seat := t.match.awaited()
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
		if moves = append(moves, move); trial.Over() {
			break
		}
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

// applied is what a move has brought about.
type applied struct {
	text   string
	moment notation.Moment
	deals  []pact.Deal
}

// apply makes a move, with what follows for the pacts and the bots, and records nothing.
func (l *ledger) apply(move game.Move) (done applied, err error) {
	before := l.match.record.State().Position
	done.deals, err = l.pacts.Play(l.match.record.State(), move, func() (_ []game.Event, err error) {
		done.text, done.moment, err = l.match.play(move)
		return done.moment.Events, err
	})
	if err != nil {
		return done, illegal(err)
	}
	if l.match.atTurnStart() && !l.awaitedSeat().isPerson() {
		// A bot does not leave a proposal standing for more than a round.
		done.deals = append(done.deals, l.pacts.Withdraw(l.match.awaited())...)
	}
	for c := range l.bots.minds {
		if seat := c.inGame(); l.match.in(seat) {
			l.bots.unseen[c] = game.Redact(l.bots.unseen[c], done.moment.Events, before.SightOf(seat), done.moment.State.SightOf(seat))
		} else {
			l.bots.forget(c)
		}
	}
	return done, nil
}

// move is the one way in which a table's game changes, for a person or, with
// stranger, for a bot or a standing order.
func (t *Table) move(move game.Move, person int) error {
	framers, stalled, fallen := t.framers(), t.match.seemsStalled(), len(t.match.progress.Fallen)
	var standIn *deputy
	if person == stranger {
		standIn = t.deputyNow()
	}
	done, err := t.apply(move)
	if err != nil {
		return err
	}
	t.record(entry{Move: done.text, By: person})
	t.lastMoves[person] = t.position()
	for eyes, framer := range framers {
		t.draft.news.addFrame(eyes, framer.Frame(&t.match.progress, done.moment))
	}
	if t.match.over() || t.match.seemsStalled() != stalled || len(t.match.progress.Fallen) != fallen {
		t.draft.news.roster = true
	}
	t.alertFallen(t.match.progress.Fallen[fallen:])
	if standIn != nil {
		t.report(standIn, done)
	}
	t.recordDeals(done.deals...)
	t.remarkOn(done)
	t.keepTime()
	return nil
}

func (t *Table) placeRest(person int, c colour) error {
	s, err := t.ownSeat(person, c)
	if err != nil {
		return err
	}
	if t.phase() != api.PhasePlaying || t.round() > 0 {
		return api.Errorf(api.CodeConflict, "There are no starting armies to place.")
	}
	if !s.PlaceRest || !s.NameCapital {
		s.PlaceRest, s.NameCapital = true, true
		t.record(entry{Seat: s})
	}
	return nil
}
