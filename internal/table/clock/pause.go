package clock

import (
	"fmt"
	"time"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/table/journal"
)

// A pause needs no vote, since the clock of whoever asks would run while it was
// taken. Instead any player can end it.

const minPauseSeconds = 60

// Paused describes the pause, or is nil.
func (c *Clock) Paused() *api.Pause {
	if c.pause == nil {
		return nil
	}
	return &api.Pause{By: wire.Seat(c.pause.By), Until: c.pause.Until}
}

// Pause begins a pause for a seat in some round, or makes one longer.
func (c *Clock) Pause(d *journal.Draft, by journal.Seat, round, seconds int) error {
	until := d.Now.UnixMilli() + int64(seconds)*1000
	switch {
	case seconds < minPauseSeconds || seconds > maxSeconds:
		return api.Errorf(api.CodeInvalid, "A pause lasts from a minute to 30 days.")
	case by.PauseFrom > round:
		return api.Errorf(api.CodeConflict, "Another player has ended your pause. You can ask for one again in the next round.")
	case c.pause != nil && until <= c.pause.Until:
		return api.Errorf(api.CodeConflict, "The game is already paused for longer than that.")
	}
	d.Write(journal.Entry{Pause: &journal.Pause{By: by.Colour, At: c.gameTime(d.Now), Until: until}})
	d.Announce(by.Colour, "%s pauses the clocks for %s.", by.Name, InWords(time.Duration(seconds)*time.Second))
	return nil
}

// Resume ends the pause early, if there is one. Whoever has his pause ended by another cannot pause again in that round.
func (c *Clock) Resume(d *journal.Draft, by journal.Seat, seats journal.Seats, round int) {
	if c.pause == nil {
		return
	}
	if pauser := seats.Find(c.pause.By); pauser.Person != by.Person {
		pauser.PauseFrom = round + 1
		d.WriteSeat(*pauser)
	}
	c.resume(d, by.Name+" ends the pause, and the clocks run again.")
}

// resume starts the clocks exactly where they stood, so that a pause gains nobody time.
func (c *Clock) resume(d *journal.Draft, why string) {
	next, now := c.timing, d.Now.UnixMilli()
	for _, at := range []*int64{&next.TurnDue, &next.PausedAt, &next.AnswerDue} {
		if *at != 0 {
			*at += now - c.pause.At
		}
	}
	d.Write(journal.Entry{Pause: new(journal.Pause)})
	d.Write(journal.Entry{Timing: &next})
	d.Announce("", "%s", why)
}

// InWords gives a time, rounded up, in the largest unit that it has two of, or exactly one.
func InWords(d time.Duration) string {
	for _, unit := range []struct {
		name   string
		length time.Duration
	}{{"day", 24 * time.Hour}, {"hour", time.Hour}, {"minute", time.Minute}} {
		if d == unit.length {
			return "1 " + unit.name
		} else if d >= 2*unit.length {
			return fmt.Sprintf("%d %ss", (d+unit.length-1)/unit.length, unit.name)
		}
	}
	return fmt.Sprintf("%d seconds", max(2, (d+time.Second-1)/time.Second))
}
