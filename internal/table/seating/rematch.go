package seating

import (
	"cmp"

	"nukerisk/internal/table/journal"
)

// Rematch returns the members and the seats of the next game. It seats those who are
// there. The seats of those who are offline or have resigned are open, so that the
// new table waits for them in its lobby.
func (s *Seating) Rematch(requester Person) (members journal.Members, seats journal.Seats) {
	isThere := func(person Person) bool {
		return person == requester || s.IsOnline(person) && (s.isSeated(person) || person == s.rightfulHost())
	}
	host := requester
	if isThere(s.rightfulHost()) {
		host = s.rightfulHost()
	}
	// The new host and the old first host exchange their numbers.
	renumbered := func(person Person) Person {
		return cmp.Or(map[Person]Person{host: journal.FirstHost, journal.FirstHost: host}[person], person)
	}
	members = journal.Members{}
	for player, person := range s.members {
		if isThere(person) {
			members[player] = renumbered(person)
		}
	}
	for _, old := range s.seats {
		next := seat{Colour: old.Colour, Kind: old.Kind, Name: old.Name, Bot: old.Bot, Person: renumbered(old.Person)}
		next.Order, next.Reserve, next.Doomsday, next.Target = old.Order, old.Reserve, old.Doomsday, old.Target
		if old.Kind == journal.SeatPerson && !isThere(old.Person) {
			next = seat{Colour: old.Colour, Kind: journal.SeatOpen, Name: old.Colour.InGame().Name()}
		}
		seats = append(seats, next)
	}
	return members, seats
}
