package seating

import (
	"time"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/table/journal"
)

// Patience is how long a player must be offline before anybody but the host may
// have a bot stand in for him.
const Patience = 2 * time.Minute

// Timekeeping is what decides, besides patience, whether a bot may stand in.
type Timekeeping struct {
	Now time.Time
	// Timed says that turns have a limit.
	Timed, Paused bool
}

func (s *Seating) overdueAt(person Person) time.Time {
	return s.attendanceOf(person).left.Add(Patience)
}

// checkStandIn says why a person may not have a bot stand in at a seat, if he may not.
func (s *Seating) checkStandIn(person Person, absent *seat, t Timekeeping) error {
	isHost := person == s.Host()
	switch {
	case !isHost && len(s.SeatsIn(person)) == 0:
		return api.Errorf(api.CodeForbidden, "Only the host and the players still in can have a bot stand in.")
	case absent == nil || !absent.IsPerson() || absent.Away || absent.Person == person || s.IsOnline(absent.Person) || !s.isIn(*absent):
		return api.Errorf(api.CodeConflict, "A bot can stand in only for a player who is offline.")
	case t.Paused:
		return api.Errorf(api.CodeConflict, "No bot stands in while the game is paused.")
	case t.Timed:
		return api.Errorf(api.CodeConflict, "This game has a clock, so a bot stands in only when a player's time runs out.")
	case !isHost && t.Now.Before(s.overdueAt(absent.Person)):
		return api.Errorf(api.CodeConflict, "A bot can stand in once %s has been offline for two minutes.", absent.Name)
	}
	return nil
}

// StandIn has a bot keep an absent player's seat until he is back.
func (s *Seating) StandIn(d *journal.Draft, person Person, c journal.Colour, t Timekeeping) error {
	absent := s.seats.Find(c)
	if err := s.checkStandIn(person, absent, t); err != nil {
		return err
	}
	absent.Away = true
	d.WriteSeat(*absent)
	d.Announce(c, "%s has a bot keep %s's seat until they are back.", s.nameFor(person), absent.Name)
	return nil
}

// NextOverdue returns when patience with the next offline player runs out, or zero.
func (s *Seating) NextOverdue(t Timekeeping) (next time.Time) {
	if !s.isPlaying() || t.Timed {
		return next
	}
	for _, each := range s.PeopleIn() {
		if at := s.overdueAt(each.Person); !each.Away && !s.IsOnline(each.Person) && at.After(t.Now) && (next.IsZero() || at.Before(next)) {
			next = at
		}
	}
	return next
}

// ComeBack gives a person his seats back from the bots, and forgets the turns that he has missed.
func (s *Seating) ComeBack(d *journal.Draft, person Person) {
	for _, own := range s.seats {
		if !own.PlayedBy(person) || !own.Away && own.Misses == 0 {
			continue
		}
		if own.Away {
			d.Announce(own.Colour, "%s is back.", own.Name)
		}
		own.Away, own.Misses = false, 0
		d.WriteSeat(own)
	}
}

// Resign hands a seat to a bot for good.
func (s *Seating) Resign(d *journal.Draft, c journal.Colour) {
	own := s.seats.Find(c)
	d.WriteSeat(seat{Colour: c, Kind: own.Kind, Name: own.Name, Person: own.Person, Resigned: true})
	d.Announce(c, "%s resigns, and a bot takes the seat.", own.Name)
}
