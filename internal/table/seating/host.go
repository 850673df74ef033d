package seating

import (
	"cmp"
	"slices"
	"time"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/table/clock"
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
	if len(s.held[first]) == 0 || s.isSeated(first) {
		return first
	}
	return cmp.Or(earliest(s.seats.Where(seat.IsPerson)), first)
}

// Host is whoever has taken the role over, or else the rightful host. In a running game
// it is always somebody who is still in, and by preference one whose seat no bot keeps.
func (s *Seating) Host() Person {
	rightful, in := s.rightfulHost(), s.PeopleIn()
	if s.game.Phase() == api.PhaseFinished {
		return rightful
	}
	for _, seats := range []journal.Seats{in.Where(func(each seat) bool { return !each.Away }), in} {
		switch {
		case len(seats.PlayedBy(s.actingHost)) > 0:
			return s.actingHost
		case len(seats.PlayedBy(rightful)) > 0 || !s.isPlaying():
			return rightful
		case len(seats) > 0:
			return earliest(seats)
		}
	}
	return rightful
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

// takeOverAt is when a guest may take over a lobby whose host stays away, or zero while he is there.
func (s *Seating) takeOverAt(t Timekeeping) time.Time {
	host := s.Host()
	if s.game.Phase() != api.PhaseLobby || s.IsPresent(host) {
		return time.Time{}
	}
	return latest(s.lastPresent(host).Add(Patience), s.times.acted[host].Add(t.lobbyNotice()))
}

// mayTakeOver reports whether a person may become the host: a seated guest in a lobby that
// its host has left, or the rightful host, who takes the role back from such a one.
func (s *Seating) mayTakeOver(person Person, t Timekeeping) bool {
	switch host := s.Host(); {
	case person == host:
		return false
	case person == s.rightfulHost():
		return host == s.actingHost && (!s.isPlaying() || len(s.SeatsIn(person)) > 0)
	}
	return s.isSeated(person) && t.hasCome(s.takeOverAt(t))
}

// TakeOver makes a person the host.
func (s *Seating) TakeOver(d *journal.Draft, person Person, t Timekeeping) error {
	if !s.mayTakeOver(person, t) {
		return api.Errorf(api.CodeConflict, "A guest with a seat can take over a lobby once its host has stayed away for %s.", clock.InWords(t.lobbyNotice()))
	}
	d.Write(journal.Entry{Host: person})
	return nil
}

// Deleters returns who may delete the table once nobody else is playing at it. A host who only
// stands in for an absent one may not, nor may the first host while others play on without him.
func (s *Seating) Deleters() []Person {
	if s.game.Phase() == api.PhaseFinished {
		return slices.Compact([]Person{s.firstHost(), s.rightfulHost()})
	}
	return []Person{s.rightfulHost()}
}

// AnnounceHost tells the players if the role has passed from the person who had it.
func (s *Seating) AnnounceHost(d *journal.Draft, was Person) {
	if host := s.Host(); host != was && s.game.Phase() != api.PhaseFinished && s.isSeated(host) {
		own := s.seats.PlayedBy(host)[0]
		d.Announce(own.Colour, "%s is the host now.", own.Name)
	}
}
