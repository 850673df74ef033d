package seating

import (
	"slices"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/table/journal"
)

// ClaimSeat gives a player the seat that a link was made for.
func (s *Seating) ClaimSeat(d *journal.Draft, player journal.PlayerID, claim api.SeatClaim) error {
	link, err := s.findLink(claim.Token, s.members[player], d.Now)
	if err != nil {
		return err
	}
	person, err := s.newPerson()
	if err != nil {
		return err
	}
	if old := *s.seats.Find(link.Seat); !link.Substitute {
		s.moveSeats(d, old.Person, journal.Handover{To: person, By: link.By})
	} else if err := s.substitute(d, journal.Handover{Was: old, To: person, By: link.By, Substitute: true}, claim.Name); err != nil {
		return err
	}
	s.admit(d, player, person)
	return nil
}

// moveSeats gives all the seats that one person plays to another, who is he on a new device.
func (s *Seating) moveSeats(d *journal.Draft, from Person, h journal.Handover) {
	for _, moved := range s.seats.PlayedBy(from) {
		h.Was = moved
		d.Write(journal.Entry{Handover: new(h)})
		moved.Person, moved.Away, moved.Misses, moved.StopUntil = h.To, false, 0, 0
		s.reseat(d, moved)
		d.Announce(moved.Colour, "%s's seat moves to a new device, by a link.", moved.Name)
	}
}

func (s *Seating) substitute(d *journal.Draft, h journal.Handover, typed string) error {
	old := h.Was
	name, err := nameAmong(s.seats, old.Colour, typed)
	if err != nil {
		return err
	}
	d.Write(journal.Entry{Handover: &h})
	s.reseat(d, seat{Colour: old.Colour, Kind: journal.SeatPerson, Name: name, Person: h.To, PlaceRest: old.PlaceRest})
	d.Announce(old.Colour, "%s takes over from %s, as a substitute.", name, old.Name)
	return nil
}

// reseat writes a seat that has changed hands, and spends its link. The time that the
// seat has used stays used, or changing hands would be a way to gain some.
func (s *Seating) reseat(d *journal.Draft, taken seat) {
	now := s.seats.Find(taken.Colour)
	taken.Overtime, taken.PauseFrom = now.Overtime, now.PauseFrom
	d.WriteSeat(taken)
	d.Write(journal.Entry{Link: &journal.SeatLink{Seat: taken.Colour}})
}

// claimsOf returns the seats that a person may take back, as he had them.
func (s *Seating) claimsOf(person Person) (seats journal.Seats) {
	for _, h := range s.handovers {
		if h.Was.Person == person && !h.Was.Resigned && s.isPlaying() {
			seats = append(seats, h.Was)
		}
	}
	return seats
}

// Claimants returns the people who may take a seat back.
func (s *Seating) Claimants() (people []Person) {
	for _, h := range s.handovers {
		if len(s.claimsOf(h.Was.Person)) > 0 {
			people = append(people, h.Was.Person)
		}
	}
	return people
}

// Forfeits returns the seats that people resigned, and that substitutes then took.
func (s *Seating) Forfeits() map[Person]wire.Seat {
	forfeits := map[Person]wire.Seat{}
	for _, h := range s.handovers {
		if h.Was.Resigned {
			forfeits[h.Was.Person] = wire.Seat(h.Was.Colour)
		}
	}
	return forfeits
}

// Reclaim gives a person back the seats that links have taken from him.
func (s *Seating) Reclaim(d *journal.Draft, person Person) error {
	claims := s.claimsOf(person)
	if len(claims) == 0 {
		return api.Errorf(api.CodeConflict, "No link has taken a seat from you.")
	}
	d.Write(journal.Entry{Reclaimed: person})
	for _, own := range claims {
		own.Name, own.Away, own.Misses, own.StopUntil = s.nameIfFree(own), false, 0, 0
		s.reseat(d, own)
		d.Announce(own.Colour, "%s takes the %s seat back from the device that had it by a link.", own.Name, own.Colour)
	}
	return nil
}

// undoHandovers forgets that a person lost his seats, and the claims of all who had them since.
func (s *Seating) undoHandovers(person Person) {
	var undone []journal.Colour
	s.handovers = slices.DeleteFunc(s.handovers, func(h journal.Handover) bool {
		if h.Was.Person == person && !h.Was.Resigned {
			undone = append(undone, h.Was.Colour)
		}
		return slices.Contains(undone, h.Was.Colour)
	})
}
