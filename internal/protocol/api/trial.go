package api

import "nukerisk/internal/protocol/wire"

// TrialQuery asks bots to play under some rules. The work is done a short piece at a time, and nothing is kept:
// ask again with Lengths or Record from the answer, until that is Done.
type TrialQuery struct {
	// Rules, Options, Map, Teams and KeepOrder are as in a NewTable.
	Rules     string            `json:"rules"`
	Options   map[string]string `json:"options,omitempty"`
	Map       string            `json:"map,omitempty"`
	Teams     [][]wire.Seat     `json:"teams,omitempty"`
	KeepOrder bool              `json:"keepOrder,omitempty"`
	// Seats are all played by bots: in a test all by the same one, and with Watch by their own.
	Seats []SeatSpec `json:"seats"`
	// Seed decides every game.
	Seed string `json:"seed"`
	// Lengths are those of a test's games so far.
	Lengths GameLengths `json:"lengths,omitzero"`
	// Watch asks for one game, written down, in place of a test. Record is that game so far.
	Watch  bool   `json:"watch,omitempty"`
	Record string `json:"record,omitempty"`
}

// GameLengths has the rounds that each game lasted, or 0 if it never ended. Games at the same index had the same seed.
type GameLengths struct {
	// Yours were played under the rules asked for, and Usual with every option at its default.
	Yours []int `json:"yours,omitempty"`
	Usual []int `json:"usual,omitempty"`
}

// TrialReport answers a TrialQuery.
type TrialReport struct {
	Done bool `json:"done,omitempty"`
	// Test is set for a test.
	Test *RulesTest `json:"test,omitempty"`
	// Record is a watched game so far, and Round the one that it has reached.
	Record string `json:"record,omitempty"`
	Round  int    `json:"round,omitempty"`
}

// RulesTest is what the games so far have shown.
type RulesTest struct {
	Lengths GameLengths `json:"lengths"`
	// Games is how many the whole test has, under each of the two.
	Games int `json:"games"`
	// Unchanged says that the rules are the usual ones, so there is nothing to compare.
	Unchanged bool `json:"unchanged,omitempty"`
	// Conclusion is one sentence, and Method says how it was reached.
	Conclusion string `json:"conclusion"`
	Method     string `json:"method"`
	// Chart sorts the games by length, the shortest first.
	Chart []LengthBar `json:"chart"`
}

// LengthBar counts the games of some lengths.
type LengthBar struct {
	// Label is such as "11–15", "41+" or "never".
	Label string `json:"label"`
	Yours int    `json:"yours"`
	Usual int    `json:"usual"`
}
