package seating

import (
	"cmp"
	"slices"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/table/journal"
)

// firstHost is the person who opened the table, on whichever device a link has moved him to.
func (s *Seating) firstHost() Person {
	person := journal.FirstHost
	for _, h := range s.handovers {
		if h.Was.Person == person && !h.Substitute {
			person = h.To
		}
	}
	return person
}

// rightfulHost is the first host or, once he has resigned or been replaced in
// every seat, the earliest guest who has not.
func (s *Seating) rightfulHost() Person {
	first := s.firstHost()
	hadSeat := s.seats.Any(func(each seat) bool { return each.TakenBy(first) }) ||
		slices.ContainsFunc(s.handovers, func(h journal.Handover) bool { return h.Was.Person == first })
	if !hadSeat || s.isSeated(first) {
		return first
	}
	return cmp.Or(earliest(s.seats.Where(seat.IsPerson)), first)
}

// Host is the rightful host or, while bots keep his seats, the earliest player who is still at his own.
func (s *Seating) Host() Person {
	rightful := s.rightfulHost()
	attended := func(each seat) bool { return !each.Away }
	if own := s.SeatsIn(rightful); !s.isPlaying() || len(own) == 0 || own.Any(attended) {
		return rightful
	}
	return cmp.Or(earliest(s.PeopleIn().Where(attended)), rightful)
}

// earliest returns the first to have come of the people in some seats, or Nobody.
func earliest(seats journal.Seats) (person Person) {
	for _, each := range seats {
		if person == journal.Nobody || each.Person < person {
			person = each.Person
		}
	}
	return person
}

// Deleters returns who may delete the table. A host who only stands in for an
// absent one may not, nor may the first host while others play on without him.
func (s *Seating) Deleters() []Person {
	if s.game.Phase() == api.PhaseFinished {
		return slices.Compact([]Person{s.firstHost(), s.rightfulHost()})
	}
	return []Person{s.rightfulHost()}
}

// AnnounceHost tells the players if the role has passed from the person who had it.
func (s *Seating) AnnounceHost(d *journal.Draft, was Person) {
	if host := s.Host(); host != was && s.isPlaying() && s.isSeated(host) {
		own := s.seats.PlayedBy(host)[0]
		d.Announce(own.Colour, "%s is the host now.", own.Name)
	}
}
