package table

import (
	"fmt"
	"time"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
)

// A pause needs no vote, since the clock of whoever asks would run while it was
// taken. Instead any player can end it.

const minPauseSeconds = 60

// now is the time by the game's clocks, in milliseconds since 1970.
func (l *ledger) now() int64 {
	if l.pause != nil {
		return l.pause.At
	}
	return time.Now().UnixMilli()
}

func (l *ledger) describePause() *api.Pause {
	if l.pause == nil || l.phase() != api.PhasePlaying {
		return nil
	}
	return &api.Pause{By: wire.Seat(l.pause.By), Until: l.pause.Until}
}

// pauser returns the seat as which a person pauses or resumes.
func (l *ledger) pauser(person int) (*seat, error) {
	if err := l.during(api.PhasePlaying); err != nil {
		return nil, err
	}
	own := l.seatsIn(person)
	if len(own) == 0 {
		return nil, api.Errorf(api.CodeForbidden, "Only the people still in can pause the game, or end a pause.")
	}
	return &own[0], nil
}

// pauseFor begins a pause, or makes one longer.
func (t *Table) pauseFor(person, seconds int) error {
	s, err := t.pauser(person)
	until := time.Now().UnixMilli() + int64(seconds)*1000
	switch {
	case err != nil:
		return err
	case seconds < minPauseSeconds || seconds > maxClockSeconds:
		return api.Errorf(api.CodeInvalid, "A pause lasts from a minute to 30 days.")
	case s.PauseFrom > t.round():
		return api.Errorf(api.CodeConflict, "Another player has ended your pause. You can ask for one again in the next round.")
	case t.pause != nil && until <= t.pause.Until:
		return api.Errorf(api.CodeConflict, "The game is already paused for longer than that.")
	}
	t.record(entry{Pause: &pause{By: s.Colour, At: t.now(), Until: until}})
	text := fmt.Sprintf("%s pauses the clocks for %s.", s.Name, inWords(seconds))
	t.announce(s.Colour, "%s", text)
	t.alert(t.peopleIn(), api.AlertClock, topicTable, text)
	t.post(api.AlertClock, topicTable, text)
	return nil
}

// inWords gives a time in the largest unit that it has two of, or exactly one.
func inWords(seconds int) string {
	for _, unit := range []struct {
		name    string
		seconds int
	}{{"day", 24 * 60 * 60}, {"hour", 60 * 60}, {"minute", 60}} {
		if seconds == unit.seconds {
			return "1 " + unit.name
		} else if seconds >= 2*unit.seconds {
			return fmt.Sprintf("%d %ss", seconds/unit.seconds, unit.name)
		}
	}
	return fmt.Sprintf("%d seconds", seconds)
}

func (t *Table) resumeFor(person int) error {
	s, err := t.pauser(person)
	if err != nil || t.pause == nil {
		return err
	}
	if by := t.seat(t.pause.By); by.Person != person {
		by.PauseFrom = t.round() + 1
		t.record(entry{Seat: by})
	}
	t.resume(s.Name+" ends the pause, and the clocks run again.", person)
	return nil
}

// resume starts the clocks where they stood. Unless it is his own doing, the
// awaited person gets time to hear of it.
func (t *Table) resume(why string, by int) {
	next, now := t.timing, time.Now().UnixMilli()
	next.shift(now - t.pause.At)
	if s := t.awaitedPerson(); s != nil && s.Person != by && next.due() != 0 {
		next.postpone(max(0, now+t.allowed()/noticeShare-next.due()))
	}
	t.record(entry{Pause: new(pause)})
	t.record(entry{Timing: &next})
	t.announce("", "%s", why)
	t.alert(t.peopleIn(), api.AlertClock, topicTable, why)
	t.called = call{} // he is called again, with his new deadline
}
