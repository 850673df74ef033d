package table

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/narrate"
	"nukerisk/internal/study/review"
)

// A Device is the hash of a browser's secret. The browsers that a player has linked all go by his first one's.
type Device string

// DeviceOf returns the device that a secret stands for.
func DeviceOf(secret string) Device { return Device(hash(secret)) }

func hash(secret string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(secret))) }

// The people at a table are numbered. Each has any number of devices and of seats.
const (
	stranger = 0
	// The opener made the table, and is its first host.
	opener = 1
)

// playedBy reports whether the seat's moves and secrets are that person's.
func (s *seat) playedBy(person int) bool { return s.isPerson() && s.Person == person }

// takenBy holds even once he has resigned, when he may still chat.
func (s *seat) takenBy(person int) bool { return s.Kind == seatPerson && s.Person == person }

func (s *seat) isPerson() bool { return s.Kind == seatPerson && !s.Resigned }

// seat returns a copy of the seat of a colour, or nil. Record it to change it.
func (l *ledger) seat(c colour) *seat {
	return l.firstSeat(func(s seat) bool { return s.Colour == c })
}

// firstSeat returns a copy of the first seat that passes a test, or nil.
func (l *ledger) firstSeat(test func(seat) bool) *seat {
	if i := slices.IndexFunc(l.seats, test); i >= 0 {
		return new(l.seats[i])
	}
	return nil
}

func (l *ledger) openSeat() *seat {
	return l.firstSeat(func(s seat) bool { return s.Kind == seatOpen })
}

func (l *ledger) replaceSeat(s seat) {
	if i := slices.IndexFunc(l.seats, func(old seat) bool { return old.Colour == s.Colour }); i >= 0 {
		l.seats[i] = s
	} else {
		l.seats = append(l.seats, s)
	}
	l.seats = slices.DeleteFunc(l.seats, func(s seat) bool { return s.Kind == seatNone })
}

var errNotYours = api.Errorf(api.CodeForbidden, "That seat is not yours to play.")

// ownSeat is seat for a person who must be its player.
func (l *ledger) ownSeat(person int, c colour) (*seat, error) {
	if s := l.seat(c); s != nil && s.playedBy(person) {
		return s, nil
	}
	return nil, errNotYours
}

// isSeated reports whether a person plays a seat.
func (l *ledger) isSeated(person int) bool {
	return slices.ContainsFunc(l.seats, func(s seat) bool { return s.playedBy(person) })
}

// tookPart reports whether a person opened the table, or has a seat, if only a resigned one.
func (l *ledger) tookPart(person int) bool {
	return person == l.founder() || slices.ContainsFunc(l.seats, func(s seat) bool { return s.takenBy(person) })
}

// hears reports whether a person is in an audience.
func (l *ledger) hears(person int, a audience) bool {
	return a.everyone || slices.ContainsFunc(l.seats, func(s seat) bool {
		return a.seats.Has(s.Colour.inGame()) && s.takenBy(person) && (a.resigned || !s.Resigned)
	})
}

// people returns the seats that people have, or have resigned.
func (l *ledger) people() []seat {
	return slices.DeleteFunc(slices.Clone(l.seats), func(s seat) bool { return s.Kind != seatPerson })
}

// peopleIn returns the seats of the people who have neither resigned nor been put out.
func (l *ledger) peopleIn() (seats []seat) {
	for _, s := range l.seats {
		if s.isPerson() && (l.match == nil || l.match.in(s.Colour.inGame())) {
			seats = append(seats, s)
		}
	}
	return seats
}

// seatsIn returns those of peopleIn that are one person's.
func (l *ledger) seatsIn(person int) []seat {
	return slices.DeleteFunc(l.peopleIn(), func(s seat) bool { return s.Person != person })
}

func (l *ledger) nameOf(seat game.Seat) string { return l.seat(colourOf(seat)).Name }

// nameFor names a person who acts on another's seat. If he has none of his own in the game, he is the host.
func (l *ledger) nameFor(person int) string {
	if own := l.seatsIn(person); len(own) > 0 {
		return own[0].Name
	}
	return "The host"
}

func (l *ledger) teller() narrate.Teller { return review.Teller(l.match.rules().Board, l.sitters()) }
