package table

import (
	"time"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/rules/game"
)

const (
	maxClockSeconds = 30 * 24 * 60 * 60
	// After so many turns missed in a row, a bot keeps the seat.
	maxMisses = 2
	// A clock that ran out while the server was down gets up to this much more.
	restartGrace = 2 * time.Minute
)

// checkClock refuses a clock that makes no sense, and fills in the defaults.
func checkClock(asked api.Clock) (clock, error) {
	c := clock{TurnSeconds: asked.TurnSeconds, InterceptSeconds: asked.InterceptSeconds, BankSeconds: asked.BankSeconds}
	switch {
	case min(c.TurnSeconds, c.InterceptSeconds, c.BankSeconds) < 0 || max(c.TurnSeconds, c.InterceptSeconds, c.BankSeconds) > maxClockSeconds:
		return c, api.Errorf(api.CodeInvalid, "A clock allows from 1 second to 30 days.")
	case c.BankSeconds > 0 && c.TurnSeconds == 0:
		return c, api.Errorf(api.CodeInvalid, "Spare time needs a limit on a turn.")
	case asked.Answers != "" && asked.Answers != api.AnswersLive && asked.Answers != api.AnswersOrders:
		return c, api.Errorf(api.CodeInvalid, "A clock's answers are live or orders.")
	}
	filled := asked.WithDefaults()
	c.InterceptSeconds, c.Orders = filled.InterceptSeconds, filled.Answers == api.AnswersOrders
	return c, nil
}

func (c clock) describe() api.Clock {
	described := api.Clock{TurnSeconds: c.TurnSeconds, InterceptSeconds: c.InterceptSeconds, BankSeconds: c.BankSeconds}
	if c.Orders {
		described.Answers = api.AnswersOrders
	} else if c.TurnSeconds >= api.LongTurnSeconds {
		described.Answers = api.AnswersLive
	}
	return described
}

// due is when the running clock runs out, and any spare time begins.
func (c timing) due() int64 {
	if c.PausedAt != 0 {
		return c.AnswerDue
	}
	return c.TurnDue
}

// postpone adds to the running clock.
func (c *timing) postpone(ms int64) {
	if c.PausedAt != 0 {
		c.AnswerDue += ms
	} else {
		c.TurnDue += ms
	}
}

// shift moves all the clocks later.
func (c *timing) shift(ms int64) {
	for _, at := range []*int64{&c.TurnDue, &c.PausedAt, &c.AnswerDue} {
		if *at != 0 {
			*at += ms
		}
	}
}

// allowed is how many milliseconds the running clock began with.
func (l *ledger) allowed() int64 {
	if l.match.step() == game.StepIntercept {
		return int64(l.opening.Clock.InterceptSeconds) * 1000
	}
	return int64(l.opening.Clock.TurnSeconds) * 1000
}

// keepTime sets the clocks after a move.
func (t *Table) keepTime() {
	if c := t.opening.Clock; c.TurnSeconds+c.InterceptSeconds == 0 || t.match.over() {
		return
	}
	now, next := t.now(), timing{Turn: t.match.turn(), TurnDue: t.timing.TurnDue}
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
	switch step := t.match.step(); {
	case step == game.StepIntercept:
		next.PausedAt, next.AnswerDue = now, in(t.opening.Clock.InterceptSeconds)
	case step == game.StepDoomsday:
		next.PausedAt, next.AnswerDue = now, in(t.opening.Clock.TurnSeconds)
	case next.Turn == t.timing.Turn && t.timing.PausedAt == 0:
		next.Warned, next.Excused = t.timing.Warned, t.timing.Excused
	}
	if next != t.timing {
		t.record(entry{Timing: &next})
	}
}

// timed returns the seat of the person whose clock is running, or nil.
func (l *ledger) timed() *seat {
	if l.timing.due() == 0 || l.pause != nil {
		return nil
	}
	return l.awaitedPerson()
}

// lastMoment is when the awaited person's time and spare time have run out, or 0 if they do not.
func (l *ledger) lastMoment() int64 {
	s := l.timed()
	if s == nil {
		return 0
	}
	return l.timing.due() + l.bankFor(s)
}

// nextLimit is the deadline to tell him of: that of his time or, after it, of his spare time.
func (l *ledger) nextLimit() int64 {
	if l.timed() != nil && l.now() < l.timing.due() {
		return l.timing.due()
	}
	return l.lastMoment()
}

// dueAt is lastMoment with the grace of a restart, or zero.
func (t *Table) dueAt() time.Time {
	last := t.lastMoment()
	if last == 0 {
		return time.Time{}
	}
	if grace := t.started.Add(min(time.Duration(t.allowed())*time.Millisecond, restartGrace)); grace.UnixMilli() > last {
		return grace
	}
	return time.UnixMilli(last)
}

func (t *Table) deadline() *api.Deadline {
	due := t.dueAt()
	if due.IsZero() {
		return nil
	}
	return deadlineAt(wire.SeatOf(t.match.awaited()), due, t.bankFor(t.awaitedPerson()))
}

func deadlineAt(seat wire.Seat, due time.Time, bank int64) *api.Deadline {
	remaining := max(0, time.Until(due).Milliseconds())
	return &api.Deadline{Seat: seat, RemainingMs: remaining, BankMs: min(bank, remaining)}
}

// wakeAt is when the clocks next need attention, or zero.
func (t *Table) wakeAt() time.Time {
	switch {
	case t.phase() != api.PhasePlaying:
		return time.Time{}
	case t.pause != nil:
		return time.UnixMilli(t.pause.Until)
	case t.ranOutUnattended():
		return t.started
	case t.warnAt() != 0:
		return time.UnixMilli(t.warnAt())
	}
	return t.dueAt()
}

// attendClocks does what has fallen due.
func (t *Table) attendClocks() {
	switch wake := t.wakeAt(); {
	case wake.IsZero() || time.Now().Before(wake):
	case t.pause != nil:
		t.resume("The pause is over, and the clocks run again.", stranger)
	case t.ranOutUnattended():
		t.excuse()
	case time.Now().Before(t.dueAt()):
		t.warn()
	default:
		t.timeOut(t.awaitedPerson())
	}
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
	turn, told := t.match.turn(), ""
	s.Overtime += t.bankFor(s)
	switch {
	case t.match.step() == game.StepIntercept:
		s.TurnOrder, s.OrderedIn, told = orderSave, turn, "Your time to intercept ran out."
		t.announce(s.Colour, "%s ran out of time, and for this turn intercepts only to save a territory.", s.Name)
	case s.Away:
		s.TimedOutIn = turn
	case s.Misses+1 >= maxMisses:
		s.TimedOutIn, s.Away, told = turn, true, "Your time ran out again. A bot keeps your seat until you take it back."
		t.announce(s.Colour, "%s ran out of time again. A bot keeps the seat until they are back.", s.Name)
	default:
		s.TimedOutIn, s.Misses, told = turn, s.Misses+1, "Your time ran out, so a bot finished your turn."
		t.announce(s.Colour, "%s ran out of time, so a bot finishes the turn.", s.Name)
	}
	if t.record(entry{Seat: s}); told != "" {
		t.alert([]seat{*s}, api.AlertClock, TopicMove, told)
	}
}
