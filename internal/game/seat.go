package game

import (
	"math/bits"
	"slices"
	"strings"
)

// A Seat is a player's colour. The order of play is [Rules.Players].
type Seat uint8

// The six seats, and two owners that are no players.
const (
	Red Seat = iota
	Blue
	Green
	Yellow
	Purple
	Orange
	Neutral // the third hand of a two-player game (B3)
	Nobody
)

// The number of players that a game may have (B1).
const (
	MinPlayers = 2
	MaxPlayers = int(Neutral)
)

const owners = Nobody + 1

var seatIDs = [owners]string{"red", "blue", "green", "yellow", "purple", "orange", "neutral", "nobody"}

// ParseSeat finds a seat, Neutral or Nobody by its id.
func ParseSeat(id string) (Seat, bool) {
	i := slices.Index(seatIDs[:], id)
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

// Seats is a set of seats.
type Seats uint8

// Has reports whether seat is in the set.
func (s Seats) Has(seat Seat) bool { return s&(1<<seat) != 0 }

// With returns the set with seat added.
func (s Seats) With(seat Seat) Seats { return s | 1<<seat }

// Len counts the seats in the set.
func (s Seats) Len() int { return bits.OnesCount8(uint8(s)) }

// only returns the one seat of a set, or Nobody if it has none or several.
func (s Seats) only() Seat {
	if s.Len() != 1 {
		return Nobody
	}
	return Seat(bits.TrailingZeros8(uint8(s)))
}
