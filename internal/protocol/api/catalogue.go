package api

import "nukerisk/internal/protocol/wire"

// Catalogue is what this server offers.
type Catalogue struct {
	Version string     `json:"version"`
	Board   wire.Board `json:"board"`
	// World describes the map whose board that is.
	World    MapInfo   `json:"world"`
	RuleSets []RuleSet `json:"ruleSets"`
	Options  []Option  `json:"options"`
	// Seatings has an entry for each number of players that a game can have.
	Seatings []Seating `json:"seatings"`
	// SharePercent is the part of the land that wins under goal=share (G2).
	SharePercent int           `json:"sharePercent"`
	Clocks       ClockDefaults `json:"clocks"`
	// Bots are the levels, the weakest first, and then each level in each character.
	Bots       []Bot  `json:"bots"`
	DefaultBot string `json:"defaultBot"`
	// Difficulties name the levels that take a character, the easiest first.
	Difficulties []Difficulty `json:"difficulties"`
	Characters   []Character  `json:"characters"`
	// Opponents are different bots to offer for a new table's seats.
	Opponents []string `json:"opponents"`
	Lessons   []string `json:"lessons"`
	Limits    Limits   `json:"limits"`
	// ShareOrigin is where friends reach this server, such as
	// "http://192.168.1.20:8080". It is absent if they cannot.
	ShareOrigin string `json:"shareOrigin,omitempty"`
}

// RuleSet is a way to play.
type RuleSet struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	Summary string `json:"summary"`
	// Defaults has every option that the set allows, with its default.
	Defaults map[string]string `json:"defaults"`
}

// Option is a choice within a rule set.
type Option struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	Summary string `json:"summary"`
	Rule    string `json:"rule"`
	// Choices is absent if the value is a whole number: of Unit, from Min to Max.
	Choices []Choice `json:"choices,omitempty"`
	Min     int      `json:"min,omitempty"`
	Max     int      `json:"max,omitempty"`
	Unit    string   `json:"unit,omitempty"`
	// Needs is what a game must have for the option: "weapons", "craters", or an "ocean" on its map.
	Needs []string `json:"needs,omitempty"`
}

// Choice is one value of an option.
type Choice struct {
	Value string `json:"value"`
	Label string `json:"label"`
	// NoTeams says that a game with this value cannot have teams (S1).
	NoTeams bool `json:"noTeams,omitempty"`
}

// Seating is what follows from the number of players.
type Seating struct {
	Players int `json:"players"`
	// Neutral says that neutral armies take part (B3).
	Neutral bool `json:"neutral,omitempty"`
	// AlwaysDealt says that the territories are dealt even with setup=claim (B3).
	AlwaysDealt bool `json:"alwaysDealt,omitempty"`
	// LargestTeam is the most seats in one team, or 0 if there can be no teams (S1).
	LargestTeam int `json:"largestTeam"`
}

// ClockDefaults says what Clock.Answers is if it is left out.
type ClockDefaults struct {
	// A turn of LongTurnSeconds or more is long. Any other is short, and so is one with no limit.
	LongTurnSeconds int     `json:"longTurnSeconds"`
	ShortAnswers    Answers `json:"shortAnswers"`
	LongAnswers     Answers `json:"longAnswers"`
}

// Bot is a level of computer player, perhaps in a character.
type Bot struct {
	// ID is a level, or a level and a character, as in "veteran/hawk".
	ID      string `json:"id"`
	Name    string `json:"name"`
	Summary string `json:"summary"`
}

// Difficulty is a level of bots, in a newcomer's words.
type Difficulty struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	Summary string `json:"summary"`
	// Level is the first part of its bots' ids.
	Level string `json:"level"`
}

// Character is a style of play, and the second part of a bot's id.
type Character struct {
	ID string `json:"id"`
	// CallSign is a name to give its seat.
	CallSign string `json:"callSign"`
	Summary  string `json:"summary"`
}

// Limits are those that a form should keep to.
type Limits struct {
	// NameLength and ChatLength are in characters.
	NameLength int `json:"nameLength"`
	ChatLength int `json:"chatLength"`
	FileBytes  int `json:"fileBytes"`
	// TitleLength is in characters.
	TitleLength int `json:"titleLength"`
}

// Unlock gives the passphrase of a server that needs one to open games.
type Unlock struct {
	Passphrase string `json:"passphrase"`
}
