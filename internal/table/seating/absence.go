package seating

import (
	"time"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/table/journal"
)

// standInAt is when a bot may stand in for a seat in a game with no clock, or zero for never. Its
// person must be absent while the game stands still, or keep it waiting for very long.
func (s *Seating) standInAt(held seat, t Timekeeping) time.Time {
	switch {
	case !s.isPlaying() || t.Turn > 0 || t.Paused || !held.IsPerson() || held.Away || !s.isIn(held):
		return time.Time{}
	case !s.IsPresent(held.Person):
		return latest(s.lastPresent(held.Person), s.times.moved).Add(Patience)
	case held.Colour == t.Awaited:
		return latest(s.attendanceOf(held.Person).came, s.times.moved).Add(LongPatience)
	}
	return time.Time{}
}

// checkStandIn says why a person may not have a bot stand in at a seat, if he may not.
func (s *Seating) checkStandIn(person Person, absent *seat, t Timekeeping) error {
	switch {
	case len(s.SeatsIn(person)) == 0:
		return api.Errorf(api.CodeForbidden, "Only the players still in can have a bot stand in.")
	case absent == nil || !absent.IsPerson() || absent.Away || absent.Person == person || !s.isIn(*absent):
		return api.Errorf(api.CodeConflict, "A bot can stand in only for another player who is still at a seat.")
	case t.Paused:
		return api.Errorf(api.CodeConflict, "No bot stands in while the game is paused.")
	case t.Turn > 0:
		return api.Errorf(api.CodeConflict, "This game has a clock, so a bot stands in only when a player's time runs out.")
	case !t.hasCome(s.standInAt(*absent, t)):
		return api.Errorf(api.CodeConflict, "A bot can stand in once the game has stood still for two minutes without %s, or has waited half an hour for a move.", absent.Name)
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
	d.WriteSeat(seat{Colour: c, Kind: own.Kind, Name: own.Name, Person: own.Person, Resigned: true, Overtime: own.Overtime})
	d.Announce(c, "%s resigns, and a bot takes the seat.", own.Name)
}
