package api

import "nukerisk/internal/protocol/wire"

// PositionQuery reads a position from a file, or checks a Draft and writes its file. Nothing is kept.
type PositionQuery struct {
	// Record is a scenario or a saved game. With a Draft it gives only the map.
	Record string `json:"record,omitempty"`
	// Position asks for the turn that starts there in a saved game, with none of the file's notes.
	Position *int `json:"position,omitempty"`
	// Table is as in an Origin.
	Table string         `json:"table,omitempty"`
	Draft *PositionDraft `json:"draft,omitempty"`
}

// PositionDraft is a position as its author paints it. It may be impossible. Each field is a line of the notation.
type PositionDraft struct {
	Rules   string            `json:"rules"`
	Options map[string]string `json:"options,omitempty"`
	// Map is an id from the list of maps. It defaults to the world, or to the map of the query's Record.
	Map string `json:"map,omitempty"`
	// Players are in order of play.
	Players []wire.Seat   `json:"players"`
	Teams   [][]wire.Seat `json:"teams,omitempty"`
	// Territories has every one of the map's. Cover and Hidden are not read.
	Territories map[string]wire.Territory `json:"territories"`
	// Seas has each player's weapons, by ocean.
	Seas  map[string]map[wire.Seat]int `json:"seas,omitempty"`
	Hands map[wire.Seat][]string       `json:"hands,omitempty"`
	// Deck is the top of the draw pile, top first. The cards that are named nowhere come after, shuffled.
	Deck     []string             `json:"deck,omitempty"`
	Traded   []string             `json:"traded,omitempty"`
	Missions map[wire.Seat]string `json:"missions,omitempty"`
	Sets     int                  `json:"sets,omitempty"`
	// Round defaults to 1, and Lead to the first player.
	Round    int       `json:"round,omitempty"`
	Lead     wire.Seat `json:"lead,omitempty"`
	Launched bool      `json:"launched,omitempty"`
	// Turn is the seat that the position is played as. With Combat he has finished building.
	Turn   wire.Seat `json:"turn"`
	Combat bool      `json:"combat,omitempty"`

	// These are a scenario's notes. A goal is as it is written there, such as "out blue".
	Title    string   `json:"title,omitempty"`
	Briefing string   `json:"briefing,omitempty"`
	Goals    []string `json:"goals,omitempty"`
	Turns    int      `json:"turns,omitempty"`
	Odds     int      `json:"odds,omitempty"`
}

// PositionReport answers a PositionQuery. It has a Scenario or a Problem, and for a file also a Draft.
type PositionReport struct {
	Map MapInfo `json:"map"`
	// OwnMap is the whole of a file's map, unless that is built in.
	OwnMap *WholeMap  `json:"ownMap,omitempty"`
	Rules  wire.Rules `json:"rules"`
	// Draft is absent if no turn starts in the file.
	Draft *PositionDraft `json:"draft,omitempty"`
	// DraftIsPartial says that the file has moves or a solution, which Draft lacks.
	DraftIsPartial bool              `json:"draftIsPartial,omitempty"`
	Scenario       *PlayablePosition `json:"scenario,omitempty"`
	Problem        *PositionProblem  `json:"problem,omitempty"`
	// Missions are those that could be dealt, with goal=missions.
	Missions []MissionChoice `json:"missions,omitempty"`
	Limits   PositionLimits  `json:"limits"`
}

// PlayablePosition is a position that the rules allow.
type PlayablePosition struct {
	// Record is its file, for NewTable's Scenario.
	Record   string `json:"record"`
	Title    string `json:"title,omitempty"`
	Briefing string `json:"briefing,omitempty"`
	// Goal and Dice say in words what is asked, and how luck is judged. They are absent if there is no goal.
	Goal string `json:"goal,omitempty"`
	Dice string `json:"dice,omitempty"`
	// Seat is the player's, and View the game as he will find it.
	Seat wire.Seat `json:"seat"`
	View wire.View `json:"view"`
	// Focus are the territories that the goal is about, for a small screen to show first.
	Focus []string `json:"focus,omitempty"`
}

// PositionProblem is why a draft is impossible.
type PositionProblem struct {
	Message string `json:"message"`
	// Place is the territory or ocean at fault, if there is one.
	Place string `json:"place,omitempty"`
}

// MissionChoice is a mission that a draft can give to a player.
type MissionChoice struct {
	ID   string `json:"id"`
	Text string `json:"text"`
}

// PositionLimits are the most that a draft may have of each.
type PositionLimits struct {
	// Title and Briefing are in characters, and Pieces are the armies or weapons in one place.
	Title    int `json:"title"`
	Briefing int `json:"briefing"`
	Goals    int `json:"goals"`
	Turns    int `json:"turns"`
	Pieces   int `json:"pieces"`
	// Odds is no limit, but what a draft has if it gives none.
	Odds int `json:"odds"`
}
