package api

import "nukerisk/internal/protocol/wire"

// Replay is a whole game, move by move.
type Replay struct {
	Rules   wire.Rules `json:"rules"`
	Numbers Numbers    `json:"numbers"`
	Map     MapInfo    `json:"map"`
	// OwnMap is the whole of that map, unless it is built in.
	OwnMap *WholeMap `json:"ownMap,omitempty"`
	// Seats are in order of play.
	Seats []Sitter `json:"seats"`
	// Side is the seat as whose side View and Frames show a game in fog. Without it they
	// show everything once the game has finished, and until then what a spectator sees.
	Side wire.Seat `json:"side,omitempty"`
	// View is the game at position 0. Frames[n] leads to position n.
	View   wire.View `json:"view"`
	Frames []Frame   `json:"frames"`
	// Turns are the places from which the game can be played on.
	Turns  []TurnStart `json:"turns"`
	Stats  Stats       `json:"stats"`
	Result *Result     `json:"result,omitempty"`
	// Warning says that an uploaded file is not whole. It then has no Result.
	Warning string `json:"warning,omitempty"`
	// Record is the game in the notation, for an Origin. A table gives it only
	// once it has finished.
	Record string `json:"record,omitempty"`
}

// TurnStart is the position at which a turn began.
type TurnStart struct {
	Position int       `json:"position"`
	Round    int       `json:"round"`
	Seat     wire.Seat `json:"seat"`
}

// Stats is a game in figures. While there is fog, it has only the viewer's side.
type Stats struct {
	// Rounds has the start of each round, and then the last position.
	Rounds []RoundStats `json:"rounds"`
	Luck   []Luck       `json:"luck"`
	// Chances has the start of each turn, and then the last position. It is
	// absent while a table is still playing.
	Chances []Chances `json:"chances,omitempty"`
	// TurningPoints are the turns that most changed the winning chances, in order.
	TurningPoints []TurningPoint `json:"turningPoints,omitempty"`
}

// RoundStats is every player's standing at one position.
type RoundStats struct {
	Round    int        `json:"round"`
	Position int        `json:"position"`
	Players  []Standing `json:"players"`
}

// Standing is one player's forces.
type Standing struct {
	Seat        wire.Seat `json:"seat"`
	Territories int       `json:"territories"`
	Armies      int       `json:"armies"`
	Weapons     int       `json:"weapons"`
}

// Chances is each player's estimated chance of winning at one position, from 0 to 1. Teammates all have their team's.
type Chances struct {
	Position int                   `json:"position"`
	Seats    map[wire.Seat]float64 `json:"seats"`
}

// Luck is how a player's dice fell, attacking and defending.
type Luck struct {
	Seat           wire.Seat `json:"seat"`
	Rolls          int       `json:"rolls"`
	Killed         int       `json:"killed"`
	Lost           int       `json:"lost"`
	ExpectedKilled float64   `json:"expectedKilled"`
	ExpectedLost   float64   `json:"expectedLost"`
}

// TurningPoint is a turn that changed Seat's chance from Before to After.
type TurningPoint struct {
	// Position is where the turn began.
	Position int       `json:"position"`
	Round    int       `json:"round"`
	Seat     wire.Seat `json:"seat"`
	Before   float64   `json:"before"`
	After    float64   `json:"after"`
	Text     string    `json:"text"`
}
