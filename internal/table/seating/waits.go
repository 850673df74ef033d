package seating

import (
	"cmp"
	"time"

	"nukerisk/internal/table/journal"
)

// Whatever is done over the head of a player who is not there has to wait, so that he
// can come and refuse. None of it waits for ever, so that he cannot hold the others up.

const (
	// Patience is how long a player may look away before he counts as absent.
	Patience = 2 * time.Minute
	// LongPatience is how long one who is there may keep a game with no clock waiting for a single move.
	LongPatience = 30 * time.Minute

	shortestNotice, longestNotice = 10 * time.Minute, 24 * time.Hour
)

// Timekeeping is what seating needs to know of the time and the clock.
type Timekeeping struct {
	Now time.Time
	// Turn is the limit on a turn, or 0.
	Turn   time.Duration
	Paused bool
	// Awaited is the seat whose person the game waits for, if any.
	Awaited journal.Colour
}

// notice is how long a player has to refuse the loss of his seat or his game: a turn's
// time, within bounds. With no clock, a turn may take a day.
func (t Timekeeping) notice() time.Duration {
	return min(longestNotice, max(shortestNotice, cmp.Or(t.Turn, longestNotice)))
}

// lobbyNotice is how long a lobby waits for its host. He loses nothing that he cannot take back, so with no clock it is short.
func (t Timekeeping) lobbyNotice() time.Duration {
	return min(longestNotice, max(shortestNotice, t.Turn))
}

// times are when things last happened, as the log has them.
type times struct {
	// moved is the last move, pause or end of one: the game has waited since.
	moved time.Time
	acted map[Person]time.Time
	// leftToBot is when a bot began to keep each seat that is away.
	leftToBot map[journal.Colour]time.Time
}

func (t *times) apply(e journal.Entry, seats journal.Seats) {
	at := time.UnixMilli(e.At)
	switch t.acted[e.By] = at; {
	case e.Opened != nil:
		t.acted[journal.FirstHost] = at
	case e.Move != "", e.Started != nil, e.Pause != nil:
		t.moved = at
	case e.Seat != nil && e.Seat.Away && !seats.Any(func(was seat) bool { return was.Colour == e.Seat.Colour && was.Away }):
		t.leftToBot[e.Seat.Colour] = at
	}
}

func latest(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}

// NextChange returns the next time at which, with nothing else happening, somebody
// may do what he may not do now. It is zero if there is none.
func (s *Seating) NextChange(t Timekeeping) (next time.Time) {
	moments := []time.Time{s.takeOverAt(t)}
	for _, each := range s.PeopleIn() {
		moments = append(moments, s.standInAt(each, t), s.abandonAt(each, t), time.UnixMilli(s.links[each.Colour].From))
	}
	for _, at := range moments {
		if at.After(t.Now) && (next.IsZero() || at.Before(next)) {
			next = at
		}
	}
	return next
}

// hasCome reports whether a time, which is zero for never, has come.
func (t Timekeeping) hasCome(at time.Time) bool { return !at.IsZero() && !t.Now.Before(at) }
