package table

import (
	"errors"
	"time"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/table/autoplay"
	"nukerisk/internal/table/journal"
	"nukerisk/internal/table/state"
	"nukerisk/internal/table/viewers"
	"nukerisk/internal/table/work"
)

// retryInterval is the wait before the bots try a failing disk again.
const retryInterval = 2 * time.Second

// A driver makes a table move on with no request: for its bots, and when somebody's time is up.
type driver struct {
	// next rings for the bots and the clock, and patience when somebody may do what he had to wait for.
	next, patience work.Alarm
	// busy says that the bots are thinking.
	busy bool
}

// isIdle is false between two slices of the bots too.
func (d *driver) isIdle() bool { return !d.busy && (d.next.At.IsZero() || d.next.At.After(time.Now())) }

func (d *driver) stop() {
	d.next.Set(time.Time{}, nil)
	d.patience.Set(time.Time{}, nil)
}

// schedule sets the alarm for what must happen next. It needs the lock.
func (t *Table) schedule() {
	switch d := &t.driver; {
	case d.busy:
	case t.viewers.Trouble() != "" || t.state == nil:
		d.next.Set(time.Now().Add(retryInterval), t.moveOn)
	default:
		d.next.Set(t.state.NextDue(), t.moveOn)
	}
}

// moveOn is what the alarm rings. It does what is due, and sets the alarm again.
func (t *Table) moveOn() {
	t.mu.Lock()
	wasBusy := t.driver.busy
	t.driver.busy, t.driver.next.At = true, time.Time{}
	t.mu.Unlock()
	if wasBusy {
		return
	}
	failure := t.playForBots()
	unread := t.locked(func(*state.State) error {
		t.setTrouble(failure)
		return nil
	})
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.driver.busy = false; t.life.Err() == nil && (unread == nil || api.HasCode(unread, api.CodeStorage)) {
		t.schedule()
	}
}

// playForBots attends to the clocks, and plays one slice for the bots. It holds
// the lock only to copy the game, and then to make the moves.
func (t *Table) playForBots() (err error) {
	defer t.recoverInto(&err, func() {})
	var ahead *autoplay.Lookahead
	err = t.change(func(tx *transaction) error {
		s := tx.state
		if s.IsPlaying() {
			s.Clock.Attend(tx.draft, s.Wait())
		}
		err := tx.followOrders()
		if err == nil && s.Situation().BotIsAwaited() {
			ahead = s.Bots.LookAhead(s.Situation())
		}
		return err
	})
	if err != nil || ahead == nil {
		return err
	}
	err = t.think(t.config.Queues.Bots, func() error { return ahead.PlaySlice(t.life) })
	if t.logFaults(ahead); err != nil {
		return err
	}
	var proposal *autoplay.Proposal
	err = t.change(func(tx *transaction) (err error) {
		proposal, err = tx.state.Bots.HandIn(ahead, tx.state.Situation, func(move game.Move) error { return tx.move(move, journal.Nobody) })
		return err
	})
	if err != nil || proposal == nil {
		return err
	}
	err = t.propose(t.change, func(*state.State) autoplay.Proposal { return *proposal })
	if refusal, ok := errors.AsType[*api.Error](err); ok && refusal.Code != api.CodeStorage {
		return nil // a person has proposed the same, or ended the game, meanwhile
	}
	return err
}

func (t *Table) logFaults(ahead *autoplay.Lookahead) {
	for _, fault := range ahead.Faults() {
		t.config.Log.Error("a bot could not move", "table", t.keys.ID, "error", fault)
	}
}

// setTrouble tells the viewers why the game stands still, or that it no longer does.
func (t *Table) setTrouble(err error) {
	trouble := ""
	if api.HasCode(err, api.CodeStorage) {
		trouble = err.Error() + " The game will go on by itself once it can."
	} else if err != nil {
		trouble = "A bot could not move. The server's log says why."
		t.config.Log.Error("a bot could not move", "table", t.keys.ID, "error", err)
	}
	t.viewers.SetTrouble(t.state, trouble, time.Now())
}

// tell sends the viewers some news, and arranges to tell them when somebody's wait is
// over, as for a bot to stand in. It needs the lock, and the state.
func (t *Table) tell(n viewers.News) {
	now := time.Now()
	t.viewers.Tell(t.state, n, now)
	var next time.Time
	if t.viewers.Any() {
		next = t.state.Seating.NextChange(t.state.Timekeeping(now))
	}
	t.driver.patience.Set(next, func() {
		t.locked(func(*state.State) error {
			t.tell(viewers.News{Table: true})
			return nil
		})
	})
}

// Wake has the table move on if its bots or its clock are due. Its own alarm
// may be late: timers stand still while a laptop sleeps.
func (t *Table) Wake() error {
	return t.locked(func(s *state.State) error {
		t.schedule()
		// The store may have lost the summary, and have woken the table to get it again.
		if summary := s.Summarise(t.keys, time.Now()); summary != t.summary {
			if err := t.appendBatch(journal.Batch{Summary: summary}); err != nil {
				return t.unsaved(err)
			}
			t.summary = summary
		}
		return nil
	})
}
