package table

import (
	"errors"
	"slices"
	"time"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/pact"
)

// retryInterval is the wait before the bots try a failing disk again.
const retryInterval = 2 * time.Second

func (l *ledger) awaitedSeat() *seat { return l.seat(colourOf(l.match.awaited())) }

// awaitedPerson returns the seat whose person the game waits for, or nil.
func (l *ledger) awaitedPerson() *seat {
	if l.phase() != api.PhasePlaying || l.orderIsDue() {
		return nil
	}
	s, step := l.awaitedSeat(), l.match.step()
	switch {
	case !s.isPerson(), s.TimedOutIn == l.match.turn(),
		s.PlaceRest && (step == game.StepClaim || step == game.StepDeploy), s.NameCapital && step == game.StepCapital:
		return nil
	case s.Away && (l.opening.Clock.TurnSeconds == 0 || slices.ContainsFunc(l.peopleIn(), func(s seat) bool { return !s.Away })):
		// With everybody away the clock sets the pace, or the game would be over in a moment.
		return nil
	}
	return s
}

func (l *ledger) botIsAwaited() bool {
	return l.phase() == api.PhasePlaying && !l.orderIsDue() && l.awaitedPerson() == nil
}

// proceed arranges for what must happen next with no request: a bot's move, or
// the end of a person's time.
func (t *Table) proceed() {
	switch {
	case t.botsBusy.Load():
	case t.trouble != "":
		t.alarm.set(time.Now().Add(retryInterval), t.moveOn)
	case t.phase() == api.PhasePlaying && t.awaitedPerson() == nil:
		t.alarm.set(time.Now(), t.moveOn)
	default:
		t.alarm.set(t.wakeAt(), t.moveOn)
	}
}

// moveOn is the alarm. It plays one slice for the bots, and sets itself again.
func (t *Table) moveOn() {
	if t.botsBusy.Swap(true) {
		return
	}
	err := t.playForBots()
	t.botsBusy.Store(false)
	unread := t.read(func() error {
		t.setTrouble(err)
		t.proceed()
		return nil
	})
	if isTemporary(unread) {
		t.mu.Lock()
		defer t.mu.Unlock()
		t.alarm.set(time.Now().Add(retryInterval), t.moveOn)
	}
}

// playForBots holds the lock only to copy the game, and then to make the moves.
func (t *Table) playForBots() (err error) {
	defer t.contain(&err)
	var r *rehearsal
	err = t.change(func() error {
		t.attendClocks()
		if err := t.followOrders(); err != nil || !t.botIsAwaited() {
			return err
		}
		r = t.rehearse()
		return nil
	})
	if err != nil || r == nil {
		return err
	}
	if err := t.venue.Think(WorkBot, r.playSlice); err != nil {
		return err
	}
	if err := t.change(func() error { return t.submit(r) }); err != nil || r.proposal == nil {
		return err
	}
	err = t.propose(r.reason, func() (pact.Terms, error) { return *r.proposal, t.checkProposal(*r.proposal) })
	if refusal, ok := errors.AsType[*api.Error](err); ok && refusal.Code != api.CodeStorage {
		return nil // a person has proposed the same, or ended the game, meanwhile
	}
	return err
}

// submit makes the bots' moves if, like a person's, they answer the position as
// it stands. It stops where a person has taken his seat back meanwhile.
func (t *Table) submit(r *rehearsal) error {
	current := r.position == t.position() && r.stage.bots.agreements == t.bots.agreements
	for _, move := range r.moves {
		if current = current && t.botIsAwaited(); !current {
			break
		}
		if err := t.move(move, stranger); err != nil {
			return err
		}
	}
	// The rehearsal's minds have seen these moves. If those were not made, they
	// have seen what never happened.
	clear(t.bots.unseen)
	if current {
		t.bots.minds, t.bots.parleyed = r.stage.bots.minds, r.stage.bots.parleyed
	} else {
		clear(t.bots.minds)
		r.proposal = nil
	}
	return nil
}

// isTemporary reports whether an error is the disk's, and may pass.
func isTemporary(err error) bool {
	refusal, ok := errors.AsType[*api.Error](err)
	return ok && refusal.Code == api.CodeStorage
}

// setTrouble tells the viewers why the game stands still, or that it no longer does.
func (t *Table) setTrouble(err error) {
	trouble := ""
	if isTemporary(err) {
		trouble = err.Error() + " The game will go on by itself once it can."
	} else if err != nil {
		trouble = "A bot could not move. The server's log says why."
		t.log.Error("a bot could not move", "table", t.keys.ID, "error", err)
	}
	if trouble != t.trouble {
		t.trouble = trouble
		t.tell(news{roster: true})
	}
}
