package players

import (
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/table/journal"
)

// A DeviceStore keeps the players who have a code or alerts, and their devices.
type DeviceStore interface {
	// PlayerOf returns whom a device speaks for: itself, unless it has been linked. That
	// is nobody, "", for a player's first device once he has shut it out.
	PlayerOf(DeviceID) (journal.PlayerID, error)
	// Player returns a player, who has no devices if nothing is kept of him.
	Player(journal.PlayerID) (Player, error)
	// SealedCode returns a device's copy of its player's code, if it has one.
	SealedCode(DeviceID) ([]byte, error)
	// SetName names a player, if he is kept.
	SetName(player journal.PlayerID, name string) error
	// SetCode gives a player a new code, and shuts out all his devices but one. Unless
	// it is to replace one, it does nothing if he has a code.
	SetCode(link Link, hash string, sealed []byte, replace bool) error
	// MoveDevice shows decide the two sides of a link to the code with a hash, and makes the move that
	// it returns, if any. Nothing changes in between. It may call decide more than once.
	MoveDevice(from Link, hash string, decide func(from, to Side) (*Move, error)) error
	// Unlink parts a device from its player.
	Unlink(DeviceID) error
}

// The refusals that a DeviceStore gives.
var (
	ErrNoCode = api.Errorf(api.CodeForbidden, "Nobody has that code on this server. It may be mistyped, or have been replaced.")
	// ErrShutOut fails a write by a device that has lost its player since its request began.
	ErrShutOut = api.Errorf(api.CodeForbidden, "This device has just been shut out by a new code.")
	// ErrRelinked fails a write in the name of a player who has since become part of another.
	ErrRelinked = api.Errorf(api.CodeConflict, "A device was being linked at that moment, so nothing was changed. Try again.")
)

// A DeviceID is the hash of a device's secret.
type DeviceID string

// A Link is a device, and the player that it speaks for.
type Link struct {
	Device DeviceID
	Player journal.PlayerID
}

// A Player is somebody with a code or alerts.
type Player struct {
	ID   journal.PlayerID
	Name string
	// Code is the hash of his code, or empty.
	Code    string
	Devices int
}

// A Side is one of the two players of a link, with his tables.
type Side struct {
	Player
	Tables []journal.Membership
}

// A Move takes a device to the player with a code.
type Move struct {
	// Sealed is the device's copy of that code.
	Sealed []byte
	// Merge gives him all that its own player has, too.
	Merge bool
	// Displaces are the keys of the tables that both are at, and where the device's place is the one to keep.
	Displaces []string
}
