package clock

import (
	"time"

	"nukerisk/internal/rules/game"
	"nukerisk/internal/table/journal"
)

const (
	// A player is warned when one part in warningShare of his time is left.
	warningShare = 4
	// With less time than shortestWarned he is at the table, and sees the clock.
	shortestWarned = 5 * time.Minute
	// After so many turns missed in a row, a bot keeps the seat.
	maxMisses = 2
)

// NextDue is when the clocks next need attention, or zero.
func (c *Clock) NextDue(w Wait) time.Time {
	switch {
	case c.pause != nil:
		return time.UnixMilli(c.pause.Until)
	case c.ranOutUnattended(w):
		return c.serverStarted
	case c.warnAt(w) != 0:
		return time.UnixMilli(c.warnAt(w))
	}
	return c.TimeUp(w)
}

// Attend does what has fallen due, if anything has.
func (c *Clock) Attend(d *journal.Draft, w Wait) {
	switch due := c.NextDue(w); {
	case due.IsZero() || d.Now.Before(due):
	case c.pause != nil:
		c.resume(d, "The pause is over, and the clocks run again.")
	case c.ranOutUnattended(w):
		c.excuse(d, w)
	case d.Now.Before(c.TimeUp(w)):
		warned := c.timing
		warned.Warned++
		d.Write(journal.Entry{Timing: &warned})
	default:
		c.timeOut(d, w)
	}
}

// Warnings counts those that the running clock has given: one for a player's time, and one for his spare time.
func (c *Clock) Warnings() int { return c.timing.Warned }

// warnAt is when the awaited person is next warned, or 0.
func (c *Clock) warnAt(w Wait) int64 {
	if !c.isRunning(w) || w.Seat.Away || c.allowed(w) < shortestWarned.Milliseconds() {
		return 0
	}
	switch spare := c.SpareTimeFor(w); {
	case c.timing.Warned == 0:
		return dueOf(c.timing) - c.allowed(w)/warningShare
	case c.timing.Warned == 1 && spare > 0:
		return c.LastMoment(w) - min(spare, c.allowed(w))/warningShare
	}
	return 0
}

// ranOutUnattended reports whether a person would lose his turn and his spare
// time to a server that was down. He is excused once a turn, or a server that
// is often restarted would never move on.
func (c *Clock) ranOutUnattended(w Wait) bool {
	last := c.LastMoment(w)
	return c.limits.BankSeconds > 0 && !c.timing.Excused && last != 0 && last < c.serverStarted.UnixMilli()
}

func (c *Clock) excuse(d *journal.Draft, w Wait) {
	next := postponed(c.timing, d.Now.UnixMilli()+c.allowed(w)/warningShare-dueOf(c.timing))
	next.Excused, next.Warned = true, 0
	d.Write(journal.Entry{Timing: &next})
	d.Announce(w.Seat.Colour, "%s gets more time, since the server was down.", w.Seat.Name)
}

// timeOut hands the awaited person's decision to his standing order or to a bot.
func (c *Clock) timeOut(d *journal.Draft, w Wait) {
	s := *w.Seat
	s.Overtime += c.SpareTimeFor(w)
	switch {
	case w.Step == game.StepIntercept:
		s.TurnOrder, s.OrderedIn = journal.OrderSave, w.Turn
		d.Announce(s.Colour, "%s ran out of time, and for this turn intercepts only to save a territory.", s.Name)
	case s.Away:
		s.TimedOutIn = w.Turn
	case s.Misses+1 >= maxMisses:
		s.TimedOutIn, s.Away = w.Turn, true
		d.Announce(s.Colour, "%s ran out of time again. A bot keeps the seat until they are back.", s.Name)
	default:
		s.TimedOutIn, s.Misses = w.Turn, s.Misses+1
		d.Announce(s.Colour, "%s ran out of time, so a bot finishes the turn.", s.Name)
	}
	d.WriteSeat(s)
}
