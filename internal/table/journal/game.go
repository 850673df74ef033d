package journal

import (
	"nukerisk/internal/maps/atlas"
	"nukerisk/internal/table/tally"
)

// An Opening is the game that a table was opened for.
type Opening struct {
	Rules       string            `json:"rules"`
	Options     map[string]string `json:"options"`
	Teams       [][]Colour        `json:"teams,omitempty"`
	KeepOrder   bool              `json:"keepOrder,omitempty"`
	PlaceByHand bool              `json:"placeByHand,omitempty"`
	DraftArmies bool              `json:"draftArmies,omitempty"`
	Clock       Limits            `json:"clock,omitzero"`
	// Lesson is the id under which the scenario was asked for, if any.
	Lesson string `json:"lesson,omitempty"`
	// From is the position that the game goes on from or, with Scenario, the file that it follows.
	From     string `json:"from,omitempty"`
	Scenario bool   `json:"scenario,omitempty"`
	// Restarts counts the earlier logs of this table, which this one has replaced. Help is what the player was told in them.
	Restarts int  `json:"restarts,omitempty"`
	Help     Help `json:"help,omitempty"`
	// MapID is a built-in map, or empty for the world, OwnMap or the map in From.
	MapID string `json:"map,omitempty"`
	// OwnMap is the table's copy of a map that somebody added, and may delete.
	OwnMap *atlas.Stored `json:"ownMap,omitempty"`
	// Earlier are the standings of the games that this is a rematch of.
	Earlier *tally.Standings `json:"earlier,omitempty"`
}

// Settings are the part of an opening that the host can change in the lobby.
type Settings struct {
	Rules   string            `json:"rules"`
	Options map[string]string `json:"options"`
	Teams   [][]Colour        `json:"teams,omitempty"`
	Clock   Limits            `json:"clock,omitzero"`
	// Map is absent if it stays.
	Map *MapChoice `json:"map,omitempty"`
}

// A MapChoice is an opening's MapID and OwnMap.
type MapChoice struct {
	ID  string        `json:"id,omitempty"`
	Own *atlas.Stored `json:"own,omitempty"`
}

// A Start is how the game began.
type Start struct {
	// Record is in the notation, and holds the seed. The moves of the log follow it.
	Record string `json:"record"`
	// Order is the seats in order of play.
	Order []Colour `json:"order"`
}

// A Stop is an early end that B19 does not decide.
type Stop struct {
	// Claimed gives the win to By. Otherwise the game is abandoned, and nobody wins.
	Claimed bool `json:"claimed,omitempty"`
	// By are the seats that ended it.
	By []Colour `json:"by,omitempty"`
}
