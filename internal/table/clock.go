package table

import (
	"slices"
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
	// retryInterval is the wait before the bots try a failing disk again.
	retryInterval = 2 * time.Second
)

// checkClock gives interception its default: a quarter of a turn, but not under 15 seconds.
func checkClock(c api.Clock) (api.Clock, error) {
	if min(c.TurnSeconds, c.InterceptSeconds) < 0 || max(c.TurnSeconds, c.InterceptSeconds) > maxClockSeconds {
		return c, api.Errorf(api.CodeInvalid, "A clock allows from 1 second to 30 days.")
	}
	if c.InterceptSeconds == 0 {
		c.InterceptSeconds = min(c.TurnSeconds, max(15, c.TurnSeconds/4))
	}
	return c, nil
}

// A turnID names a player's turn, or his part in the set-up. None is 0.
type turnID int

func turnOf(p *game.Position) turnID {
	seat := p.Mover()
	if seat == game.Nobody {
		seat = p.Awaited()
	}
	return turnID(p.Round()*10 + int(seat) + 1)
}

// timing is the running clocks, in milliseconds since 1970. A due time of 0 is no limit.
type timing struct {
	Turn    turnID `json:"turn"`
	TurnDue int64  `json:"turnDue,omitempty"`
	// While an interception or a doomsday is awaited, the turn's clock is paused.
	PausedAt  int64 `json:"pausedAt,omitempty"`
	AnswerDue int64 `json:"answerDue,omitempty"`
}

func (c timing) due() int64 {
	if c.PausedAt != 0 {
		return c.AnswerDue
	}
	return c.TurnDue
}

// keepTime sets the clocks after a move.
func (t *Table) keepTime() {
	if t.Clock == (api.Clock{}) || t.match.Over() {
		return
	}
	now, next := time.Now().UnixMilli(), timing{Turn: turnOf(&t.match.Position), TurnDue: t.timing.TurnDue}
	in := func(seconds int) int64 {
		if seconds == 0 {
			return 0
		}
		return now + int64(seconds)*1000
	}
	if next.Turn != t.timing.Turn {
		next.TurnDue = in(t.Clock.TurnSeconds)
	} else if t.timing.PausedAt != 0 && next.TurnDue != 0 {
		next.TurnDue += now - t.timing.PausedAt
	}
	switch t.match.Step() {
	case game.StepIntercept:
		next.PausedAt, next.AnswerDue = now, in(t.Clock.InterceptSeconds)
	case game.StepDoomsday:
		next.PausedAt, next.AnswerDue = now, in(t.Clock.TurnSeconds)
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
	allowed := time.Duration(max(t.Clock.TurnSeconds, t.Clock.InterceptSeconds)) * time.Second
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
	return &api.Deadline{Seat: wire.SeatOf(t.match.Awaited()), RemainingMs: max(0, time.Until(due).Milliseconds())}
}

// setAlarm has the table move on by itself at a time, or never for the zero time.
func (t *Table) setAlarm(at time.Time) {
	switch {
	case at.IsZero() && t.alarm != nil:
		t.alarm.Stop()
	case at.IsZero():
	case t.alarm == nil:
		t.alarm = time.AfterFunc(time.Until(at), t.moveOn)
	default:
		t.alarm.Reset(time.Until(at))
	}
}

// timeOut hands the awaited person's decision to his standing order or to a bot.
func (t *Table) timeOut(s *seat) {
	turn := turnOf(&t.match.Position)
	switch {
	case t.match.Step() == game.StepIntercept:
		s.TurnOrder, s.OrderedIn = api.OrderSave, turn
		t.announce(s.Seat, "%s ran out of time, and for this turn intercepts only to save a territory.", s.Name)
	case s.Away:
		s.TimedOutIn = turn
	case s.Misses+1 >= maxMisses:
		s.TimedOutIn, s.Away = turn, true
		t.announce(s.Seat, "%s ran out of time again. A bot keeps the seat until they are back.", s.Name)
	default:
		s.TimedOutIn, s.Misses = turn, s.Misses+1
		t.announce(s.Seat, "%s ran out of time, so a bot finishes the turn.", s.Name)
	}
	t.record(entry{Seat: s})
}

func (t *Table) standIn(colour wire.Seat) error {
	if err := t.during(api.PhasePlaying); err != nil {
		return err
	}
	s := t.seat(colour)
	if s == nil || !s.isPerson() || s.Away || t.online(s.Person) {
		return api.Errorf(api.CodeConflict, "A bot can stand in only for a player who is offline.")
	}
	s.Away = true
	t.record(entry{Seat: s})
	t.announce(s.Seat, "The host has a bot keep %s's seat until they are back.", s.Name)
	return nil
}

func (t *Table) comeBack(person int) error {
	if err := t.during(api.PhasePlaying); err != nil {
		return err
	}
	for _, s := range slices.Clone(t.seats) {
		if !s.playedBy(person) || !s.Away && s.Misses == 0 {
			continue
		}
		if s.Away {
			t.announce(s.Seat, "%s is back.", s.Name)
		}
		s.Away, s.Misses = false, 0
		t.record(entry{Seat: &s})
	}
	return nil
}
