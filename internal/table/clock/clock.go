// Package clock keeps a table's time: deadlines, spare time and pauses. It reads no
// clock of its own. It is told the time and whom the game waits for, and says what is due.
package clock

import (
	"time"

	"nukerisk/internal/rules/game"
	"nukerisk/internal/table/journal"
)

// A Wait is whom a running game waits for.
type Wait struct {
	// Seat is nil if that is a bot or a standing order.
	Seat *journal.Seat
	Step game.Step
	Turn journal.TurnID
}

// A Clock is one table's time. Its instants are in milliseconds since 1970, as the log has them.
type Clock struct {
	// serverStarted matters because nobody loses a turn to the time before it.
	serverStarted time.Time
	limits        journal.Limits
	timing        journal.Timing
	pause         *journal.Pause
}

// New returns a table's clock before its first entry.
func New(serverStarted time.Time) *Clock { return &Clock{serverStarted: serverStarted} }

// Apply folds in an entry of the log.
func (c *Clock) Apply(e journal.Entry) {
	switch {
	case e.Opened != nil:
		c.limits = e.Opened.Clock
	case e.Changed != nil:
		c.limits = e.Changed.Clock
	case e.Timing != nil:
		c.timing = *e.Timing
	case e.Pause != nil && e.Pause.Until == 0:
		c.pause = nil
	case e.Pause != nil:
		c.pause = e.Pause
	}
}

// Limits returns the time that the table allows.
func (c *Clock) Limits() journal.Limits { return c.limits }

// gameTime is the time by the game's clocks, which stand still in a pause.
func (c *Clock) gameTime(now time.Time) int64 {
	if c.pause != nil {
		return c.pause.At
	}
	return now.UnixMilli()
}

// AfterMove sets the clocks for the step and the turn that the game has come to.
func (c *Clock) AfterMove(d *journal.Draft, step game.Step, turn journal.TurnID) {
	if c.limits.TurnSeconds+c.limits.InterceptSeconds == 0 {
		return
	}
	now, next := c.gameTime(d.Now), journal.Timing{Turn: turn, TurnDue: c.timing.TurnDue}
	in := func(seconds int) int64 {
		if seconds == 0 {
			return 0
		}
		return now + int64(seconds)*1000
	}
	if turn != c.timing.Turn {
		next.TurnDue = in(c.limits.TurnSeconds)
	} else if c.timing.PausedAt != 0 && next.TurnDue != 0 {
		next.TurnDue += now - c.timing.PausedAt
	}
	switch {
	case step == game.StepIntercept:
		next.PausedAt, next.AnswerDue = now, in(c.limits.InterceptSeconds)
	case step == game.StepDoomsday:
		next.PausedAt, next.AnswerDue = now, in(c.limits.TurnSeconds)
	case turn == c.timing.Turn && c.timing.PausedAt == 0:
		next.Warned, next.Excused = c.timing.Warned, c.timing.Excused
	}
	if next != c.timing {
		d.Write(journal.Entry{Timing: &next})
	}
}

// dueOf is when the running clock runs out, and any spare time begins. It is 0 if there is no limit.
func dueOf(t journal.Timing) int64 {
	if t.PausedAt != 0 {
		return t.AnswerDue
	}
	return t.TurnDue
}

// postponed adds to the running clock.
func postponed(t journal.Timing, ms int64) journal.Timing {
	if t.PausedAt != 0 {
		t.AnswerDue += ms
	} else {
		t.TurnDue += ms
	}
	return t
}

// allowed is how many milliseconds the running clock began with.
func (c *Clock) allowed(w Wait) int64 {
	if w.Step == game.StepIntercept {
		return int64(c.limits.InterceptSeconds) * 1000
	}
	return int64(c.limits.TurnSeconds) * 1000
}

// isRunning reports whether a person's time is running out.
func (c *Clock) isRunning(w Wait) bool {
	return w.Seat != nil && dueOf(c.timing) != 0 && c.pause == nil
}
