package game

import (
	"iter"
	"math/bits"
	"slices"
	"strings"
)

// A Seat is a player's colour. The order of play is [Rules.Players].
type Seat uint8

// The six seats, and three owners that are no players.
const (
	Red Seat = iota
	Blue
	Green
	Yellow
	Purple
	Orange
	Neutral // the third hand of a two-player game (B3)
	Nobody
	Unknown // in a View, whoever owns what fog hides (V2)
)

// The number of players that a game may have (B1).
const (
	MinPlayers = 2
	MaxPlayers = int(Neutral)
)

// Owners counts the values of a Seat.
const Owners = Unknown + 1

var seatIDs = [Owners]string{"red", "blue", "green", "yellow", "purple", "orange", "neutral", "nobody", "somebody"}

// ParseSeat finds a seat, Neutral or Nobody by its id.
func ParseSeat(id string) (Seat, bool) {
	i := slices.Index(seatIDs[:Unknown], id)
	return Seat(i), i >= 0
}

// FirstSeats returns the first n seats, from Red on.
func FirstSeats(n int) []Seat {
	seats := make([]Seat, n)
	for i := range seats {
		seats[i] = Seat(i)
	}
	return seats
}

// String returns the seat's id, such as "red".
func (s Seat) String() string { return seatIDs[s] }

// Name returns the seat's name in a sentence, such as "Red".
func (s Seat) Name() string { return strings.ToUpper(seatIDs[s][:1]) + seatIDs[s][1:] }

// Seats is a set of players, and perhaps Neutral.
type Seats uint8

// SeatsOf returns the set of the given seats.
func SeatsOf(seats ...Seat) (s Seats) {
	for _, seat := range seats {
		s = s.With(seat)
	}
	return s
}

// Has reports whether seat is in the set.
func (s Seats) Has(seat Seat) bool { return s&(1<<seat) != 0 }

// With returns the set with seat added.
func (s Seats) With(seat Seat) Seats { return s | 1<<seat }

// Len counts the seats in the set.
func (s Seats) Len() int { return bits.OnesCount8(uint8(s)) }

// Without returns the set with seat removed.
func (s Seats) Without(seat Seat) Seats { return s &^ (1 << seat) }

// First returns the earliest colour of a set, or Nobody if it is empty.
func (s Seats) First() Seat { return min(Nobody, Seat(bits.TrailingZeros8(uint8(s)))) }

// All yields the seats in order of colour. For the order of play see [Rules.InOrder].
func (s Seats) All() iter.Seq[Seat] {
	return func(yield func(Seat) bool) {
		for rest := s; rest != 0 && yield(rest.First()); {
			rest &= rest - 1
		}
	}
}
