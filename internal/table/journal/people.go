package journal

import (
	"crypto/sha256"
	"fmt"
)

// A PlayerID names a player at every table. It is the hash of his first device's
// secret, and the devices that he has linked to that one go by it too.
type PlayerID string

// Hash is what is stored in place of a secret.
func Hash(secret string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(secret))) }

// A Person is somebody's number at one table. He may have several seats, and
// more than one PlayerID may speak for him.
type Person int

const (
	// Nobody is a spectator, or the table itself when it moves for a bot or a clock.
	Nobody Person = 0
	// FirstHost opened the table.
	FirstHost Person = 1
)

// Members are the person that each player speaks for at a table.
type Members map[PlayerID]Person

// A Pass lets one more device speak for a person.
type Pass struct {
	Person Person `json:"person"`
	// Hash is of its token, or empty once that is used.
	Hash string `json:"hash"`
}

// A SeatLink lets whoever has its token take a seat.
type SeatLink struct {
	Seat Colour `json:"seat"`
	// Hash is of its token, or empty once it is used or cancelled.
	Hash string `json:"hash,omitempty"`
	// By made it. Unless the seat is resigned, it works only from From. Both times are in milliseconds since 1970.
	By         Person `json:"by,omitempty"`
	From       int64  `json:"from,omitempty"`
	Expires    int64  `json:"expires,omitempty"`
	Substitute bool   `json:"substitute,omitempty"`
}

// A Handover is a seat as it was when a link gave it to another person.
type Handover struct {
	Was Seat   `json:"was"`
	To  Person `json:"to"`
	// By made the link.
	By Person `json:"by,omitempty"`
	// Substitute is false if that is the same player, on a new device.
	Substitute bool `json:"substitute,omitempty"`
}
