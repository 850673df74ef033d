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
	// PlayerWithCode returns the player whose code has a hash, or ErrNoCode.
	PlayerWithCode(hash string) (Player, error)
	// SealedCode returns a device's copy of its player's code, if it has one.
	SealedCode(DeviceID) ([]byte, error)
	// SetName names a player, if he is kept.
	SetName(player journal.PlayerID, name string) error
	// SetCode gives a player a new code, and shuts out all his devices but one.
	SetCode(link Link, hash string, sealed []byte) error
	// MoveDevice links a device, unless the code has been replaced meanwhile.
	MoveDevice(Move) error
	// Unlink parts a device from its player.
	Unlink(DeviceID) error
}

// The refusals that a DeviceStore gives.
var (
	ErrNoCode = api.Errorf(api.CodeForbidden, "Nobody has that code on this server. It may be mistyped, or have been replaced.")
	// ErrShutOut fails a write by a device that has lost its player since its request began.
	ErrShutOut = api.Errorf(api.CodeForbidden, "This device has just been shut out by a new code.")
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

// A Move takes a device to the player with a code.
type Move struct {
	From   Link
	To     Player
	Sealed []byte
	// Merge gives him all that its own player has, too.
	Merge bool
	// Displaces are the keys of the tables that both are at, and where the device's place is the one to keep.
	Displaces []string
}
