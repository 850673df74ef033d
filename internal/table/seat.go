package table

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"nukerisk/internal/api"
	"nukerisk/internal/game"
	"nukerisk/internal/narrate"
	"nukerisk/internal/review"
	"nukerisk/internal/wire"
)

// A Device is the hash of a browser's secret.
type Device string

// DeviceOf returns the device that a secret stands for.
func DeviceOf(secret string) Device { return Device(hash(secret)) }

func hash(secret string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(secret))) }

// The people at a table are numbered. Each has any number of devices and of seats.
const (
	stranger = 0
	host     = 1
)

// A seat is who fills one colour, and how he wants it played.
type seat struct {
	Seat   wire.Seat    `json:"seat"`
	Kind   api.SeatKind `json:"kind"`
	Name   string       `json:"name,omitempty"`
	Bot    string       `json:"bot,omitempty"`
	Person int          `json:"person,omitempty"`

	Order api.Order `json:"order,omitempty"`
	// TurnOrder overrides Order during the turn OrderedIn.
	TurnOrder api.Order `json:"turnOrder,omitempty"`
	OrderedIn turnID    `json:"orderedIn,omitempty"`
	PlaceRest bool      `json:"placeRest,omitempty"`

	// TimedOutIn is the turn that a bot finishes for him. Misses counts such turns in a row.
	TimedOutIn turnID `json:"timedOutIn,omitempty"`
	Misses     int    `json:"misses,omitempty"`
	Away       bool   `json:"away,omitempty"`
	Resigned   bool   `json:"resigned,omitempty"`
	// StopUntil is the last round of his vote to stop, or 0.
	StopUntil int `json:"stopUntil,omitempty"`
}

// playedBy reports whether the seat's moves and secrets are that person's.
func (s *seat) playedBy(person int) bool { return s.isPerson() && s.Person == person }

// takenBy holds even once he has resigned, when he may still chat.
func (s *seat) takenBy(person int) bool { return s.Kind == api.SeatPerson && s.Person == person }

func (s *seat) isPerson() bool { return s.Kind == api.SeatPerson && !s.Resigned }

// seat returns a copy of the seat of a colour, or nil. Record it to change it.
func (l *ledger) seat(colour wire.Seat) *seat {
	if i := slices.IndexFunc(l.seats, func(s seat) bool { return s.Seat == colour }); i >= 0 {
		return new(l.seats[i])
	}
	return nil
}

func (l *ledger) replaceSeat(s seat) {
	l.seats = upsert(l.seats, s, func(old seat) bool { return old.Seat == s.Seat })
	l.seats = slices.DeleteFunc(l.seats, func(s seat) bool { return s.Kind == api.SeatNone })
}

var errNotYours = api.Errorf(api.CodeForbidden, "That seat is not yours to play.")

// ownSeat is seat for a person who must be its player.
func (l *ledger) ownSeat(person int, colour wire.Seat) (*seat, error) {
	if s := l.seat(colour); s != nil && s.playedBy(person) {
		return s, nil
	}
	return nil, errNotYours
}

func (l *ledger) plays(person int, colour wire.Seat) bool {
	s := l.seat(colour)
	return s != nil && s.playedBy(person)
}

func (l *ledger) chatsAs(person int, colour wire.Seat) bool {
	s := l.seat(colour)
	return s != nil && s.takenBy(person)
}

// peopleIn returns the seats of the people who have neither resigned nor been put out.
func (l *ledger) peopleIn() (seats []seat) {
	for _, s := range l.seats {
		if s.isPerson() && (l.match == nil || l.match.In(s.Seat.InGame())) {
			seats = append(seats, s)
		}
	}
	return seats
}

func (l *ledger) nameOf(seat game.Seat) string { return l.seat(wire.SeatOf(seat)).Name }

func (l *ledger) teller() narrate.Teller { return review.Teller(l.board(), l.sitters()) }
