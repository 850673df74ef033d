package seating

import (
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/table/journal"
)

// Rematch returns the members and the seats of the next game. Whoever asks for it is its
// host. The other people's seats are open, since nobody is seated without an act of his own.
func (s *Seating) Rematch(requester Person) (members journal.Members, seats journal.Seats) {
	members = journal.Members{}
	for player, person := range s.members {
		if person == requester {
			members[player] = journal.FirstHost
		}
	}
	for _, old := range s.seats {
		next := afresh(old, journal.Nobody)
		if old.TakenBy(requester) {
			next.Person = journal.FirstHost
		} else if old.Kind == journal.SeatPerson {
			next = seat{Colour: old.Colour, Kind: journal.SeatOpen, Name: old.Colour.InGame().Name()}
		}
		seats = append(seats, next)
	}
	return members, seats
}

// afresh returns a seat of an earlier game for a person in a new one: its name and its standing orders.
func afresh(old seat, person Person) seat {
	return seat{
		Colour: old.Colour, Kind: old.Kind, Name: old.Name, Bot: old.Bot, Person: person,
		Order: old.Order, Reserve: old.Reserve, Doomsday: old.Doomsday, Target: old.Target,
	}
}

// Rejoin gives a player, in the lobby of a rematch, those of his earlier seats that are still open.
func (s *Seating) Rejoin(d *journal.Draft, player journal.PlayerID, earlier journal.Seats) (err error) {
	person := s.members[player]
	if s.game.Phase() != api.PhaseLobby || s.isSeated(person) {
		return nil
	}
	for _, old := range earlier {
		if now := s.seats.Find(old.Colour); now == nil || now.Kind != journal.SeatOpen {
			continue
		}
		if person == journal.Nobody {
			if person, err = s.newPerson(); err != nil {
				return err
			}
			s.admit(d, player, person)
		}
		next := afresh(old, person)
		next.Name = s.nameIfFree(next)
		d.Charge(person)
		d.WriteSeat(next)
		d.Announce(next.Colour, "%s takes the %s seat.", next.Name, next.Colour)
	}
	return nil
}
