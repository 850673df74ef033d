package addedmaps

import (
	"time"

	"nukerisk/internal/table/journal"
)

// Everybody owns the maps that are installed.
const Everybody journal.PlayerID = ""

// A Stored map is as a store keeps it. Its listing and its body are JSON.
type Stored struct{ ID, Listing, Body string }

// A Store keeps added maps, each under its owner and its id.
type Store interface {
	// MapListings returns the listings of a player's own maps and then of everybody's, each by id.
	MapListings(journal.PlayerID) ([]string, error)
	// Map returns a player's own map of an id, or everybody's, or ErrNoMap.
	Map(player journal.PlayerID, id string) (Stored, error)
	// MapUsage counts the uploaded maps, but for the one that an owner's map of an id would replace.
	MapUsage(owner journal.Creator, id string) (journal.Usage, error)
	// PutMap stores a map, in place of its owner's map of that id if there is one.
	PutMap(owner journal.Creator, m Stored) (replaced bool, err error)
	// DeleteMap removes an owner's map, or returns ErrNoMap.
	DeleteMap(owner journal.PlayerID, id string) error
	// TouchMap notes that a player has used a map of his own.
	TouchMap(owner journal.PlayerID, id string) error
	// DeleteStalestMap removes the uploaded map that was used longest ago, if that was before a time.
	DeleteStalestMap(before time.Time) (deleted bool, err error)
}
