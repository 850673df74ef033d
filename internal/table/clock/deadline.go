package clock

import (
	"time"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/table/journal"
)

// RestartGrace is the most that a clock gets on top if it ran out while the server was down.
const RestartGrace = 2 * time.Minute

// LastMoment is when the awaited person's time and spare time have run out, or 0 if they do not.
func (c *Clock) LastMoment(w Wait) int64 {
	if !c.isRunning(w) {
		return 0
	}
	return dueOf(c.timing) + c.SpareTimeFor(w)
}

// NextLimit is the deadline to tell him of: that of his time or, after it, of his spare time.
func (c *Clock) NextLimit(w Wait, now time.Time) int64 {
	if c.isRunning(w) && now.UnixMilli() < dueOf(c.timing) {
		return dueOf(c.timing)
	}
	return c.LastMoment(w)
}

// TimeUp is when a bot or an order acts for him: LastMoment with the grace of a restart. It may be zero.
func (c *Clock) TimeUp(w Wait) time.Time {
	last := c.LastMoment(w)
	if last == 0 {
		return time.Time{}
	}
	if grace := c.serverStarted.Add(min(time.Duration(c.allowed(w))*time.Millisecond, RestartGrace)); grace.UnixMilli() > last {
		return grace
	}
	return time.UnixMilli(last)
}

// Deadline describes the running clock, or is nil.
func (c *Clock) Deadline(w Wait, now time.Time) *api.Deadline {
	if !c.isRunning(w) {
		return nil
	}
	return DeadlineOf(wire.Seat(w.Seat.Colour), c.TimeUp(w).Sub(now), c.SpareTimeFor(w))
}

// DeadlineOf describes the time that a seat has left, of which so many milliseconds are spare time.
func DeadlineOf(seat wire.Seat, left time.Duration, spare int64) *api.Deadline {
	remaining := max(0, left.Milliseconds())
	return &api.Deadline{Seat: seat, RemainingMs: remaining, BankMs: min(spare, remaining)}
}

// SpareTimeOf returns the milliseconds of spare time that a seat has left.
func (c *Clock) SpareTimeOf(s journal.Seat) int64 {
	if !s.IsPerson() {
		return 0
	}
	return max(0, int64(c.limits.BankSeconds)*1000-s.Overtime)
}

// SpareTimeFor returns as much of that as the awaited person can spend now. An
// interception needs none: an order decides it.
func (c *Clock) SpareTimeFor(w Wait) int64 {
	if w.Seat == nil || w.Seat.Away || w.Step == game.StepIntercept {
		return 0
	}
	return c.SpareTimeOf(*w.Seat)
}

// ChargeLateness has the awaited person, who is about to move, pay in spare time for being late.
func (c *Clock) ChargeLateness(d *journal.Draft, w Wait) {
	due := dueOf(c.timing)
	if late := min(c.gameTime(d.Now)-due, c.SpareTimeFor(w)); due != 0 && late > 0 {
		s := *w.Seat
		s.Overtime += late
		d.WriteSeat(s)
		d.Write(journal.Entry{Timing: new(postponed(c.timing, late))})
	}
}
