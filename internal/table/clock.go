package table

import (
	"time"

	"nukerisk/internal/api"
	"nukerisk/internal/game"
	"nukerisk/internal/wire"
)

const (
	maxClockSeconds = 30 * 24 * 60 * 60
	// After so many turns missed in a row, a bot keeps the seat.
	maxMisses = 2
	// A clock that ran out while the server was down gets up to this much more.
	restartGrace = 2 * time.Minute
)

// checkClock gives interception its default: a quarter of a turn, but not under 15 seconds.
func checkClock(asked api.Clock) (clock, error) {
	c := clock{TurnSeconds: asked.TurnSeconds, InterceptSeconds: asked.InterceptSeconds}
	if min(c.TurnSeconds, c.InterceptSeconds) < 0 || max(c.TurnSeconds, c.InterceptSeconds) > maxClockSeconds {
		return c, api.Errorf(api.CodeInvalid, "A clock allows from 1 second to 30 days.")
	}
	if c.InterceptSeconds == 0 {
		c.InterceptSeconds = min(c.TurnSeconds, max(15, c.TurnSeconds/4))
	}
	return c, nil
}

func (c timing) due() int64 {
	if c.PausedAt != 0 {
		return c.AnswerDue
	}
	return c.TurnDue
}

// keepTime sets the clocks after a move.
func (t *Table) keepTime() {
	if t.opening.Clock == (clock{}) || t.match.over() {
		return
	}
	now, next := time.Now().UnixMilli(), timing{Turn: t.match.turn(), TurnDue: t.timing.TurnDue}
	in := func(seconds int) int64 {
		if seconds == 0 {
			return 0
		}
		return now + int64(seconds)*1000
	}
	if next.Turn != t.timing.Turn {
		next.TurnDue = in(t.opening.Clock.TurnSeconds)
	} else if t.timing.PausedAt != 0 && next.TurnDue != 0 {
		next.TurnDue += now - t.timing.PausedAt
	}
	switch t.match.step() {
	case game.StepIntercept:
		next.PausedAt, next.AnswerDue = now, in(t.opening.Clock.InterceptSeconds)
	case game.StepDoomsday:
		next.PausedAt, next.AnswerDue = now, in(t.opening.Clock.TurnSeconds)
	}
	if next != t.timing {
		t.record(entry{Timing: &next})
	}
}

// dueAt is when the awaited person's time runs out, or zero if it does not.
func (t *Table) dueAt() time.Time {
	if t.timing.due() == 0 || t.awaitedPerson() == nil {
		return time.Time{}
	}
	due := time.UnixMilli(t.timing.due())
	allowed := time.Duration(max(t.opening.Clock.TurnSeconds, t.opening.Clock.InterceptSeconds)) * time.Second
	if t.timing.PausedAt != 0 {
		allowed = due.Sub(time.UnixMilli(t.timing.PausedAt))
	}
	if grace := t.started.Add(min(allowed, restartGrace)); grace.After(due) {
		return grace
	}
	return due
}

func (t *Table) deadline() *api.Deadline {
	due := t.dueAt()
	if due.IsZero() {
		return nil
	}
	return &api.Deadline{Seat: wire.SeatOf(t.match.awaited()), RemainingMs: max(0, time.Until(due).Milliseconds())}
}

// An alarm is a timer that is made when it is first needed.
type alarm struct{ timer *time.Timer }

// set has ring called at a time, or never for the zero time. An alarm has one ring.
func (a *alarm) set(at time.Time, ring func()) {
	switch {
	case at.IsZero():
		a.stop()
	case a.timer == nil:
		a.timer = time.AfterFunc(time.Until(at), ring)
	default:
		a.timer.Reset(time.Until(at))
	}
}

func (a *alarm) stop() {
	if a.timer != nil {
		a.timer.Stop()
	}
}

// timeOut hands the awaited person's decision to his standing order or to a bot.
func (t *Table) timeOut(s *seat) {
	turn := t.match.turn()
	switch {
	case t.match.step() == game.StepIntercept:
		s.TurnOrder, s.OrderedIn = orderSave, turn
		t.announce(s.Colour, "%s ran out of time, and for this turn intercepts only to save a territory.", s.Name)
	case s.Away:
		s.TimedOutIn = turn
	case s.Misses+1 >= maxMisses:
		s.TimedOutIn, s.Away = turn, true
		t.announce(s.Colour, "%s ran out of time again. A bot keeps the seat until they are back.", s.Name)
	default:
		s.TimedOutIn, s.Misses = turn, s.Misses+1
		t.announce(s.Colour, "%s ran out of time, so a bot finishes the turn.", s.Name)
	}
	t.record(entry{Seat: s})
}
