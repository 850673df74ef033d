package api

import "nukerisk/internal/protocol/wire"

// AnalysisQuery asks for one part of a seat's review. A part is one turn, and takes a moment.
type AnalysisQuery struct {
	// Record is a saved game, or a position. It is absent if the request names a table.
	Record string    `json:"record,omitempty"`
	Seat   wire.Seat `json:"seat"`
	// Part counts from 0, which is the latest turn.
	Part int `json:"part"`
}

// Analysis is one part of a seat's review. Its chances are those of the seat's side, from 0 to 1.
type Analysis struct {
	// Parts is how many there are. With none, nothing else is set.
	Parts int `json:"parts"`
	// Omitted counts the early turns of a long game, which are not reviewed.
	Omitted int   `json:"omitted,omitempty"`
	Grade   Grade `json:"grade,omitempty"`
	// Luck is what the turn's own dice added to the chance.
	Luck float64 `json:"luck,omitempty"`
	// Finding is absent if the turn was sound, or too large.
	Finding *Finding `json:"finding,omitempty"`
}

// Grade sums up a turn.
type Grade string

// The grades.
const (
	GradeSound    Grade = "sound"
	GradeClose    Grade = "close" // a line seems better, but it is too close to call
	GradeMistake  Grade = "mistake"
	GradeTooLarge Grade = "too-large" // there are too many armies to judge it
	GradeToPlay   Grade = "to-play"   // the game stops here, and the finding is the best way on
)

// Finding is the best line that was found from one decision of a turn.
type Finding struct {
	Seat  wire.Seat `json:"seat"`
	Round int       `json:"round"`
	// Position counts the game's moves before the turn.
	Position int `json:"position"`
	// Loss is how much more often the better line wins than the one played, give or take Margin.
	Loss   float64 `json:"loss"`
	Margin float64 `json:"margin"`
	// Chance is how often the better line wins, by so many PlayOuts.
	Chance   float64 `json:"chance"`
	PlayOuts int     `json:"playOuts"`
	// Luck is what the turn's own dice added to the chance. It is no part of Loss.
	Luck float64 `json:"luck"`
	// Fault names what was wrong, Title says it in a few words, and Reason gives the figures.
	Fault  string `json:"fault,omitempty"`
	Title  string `json:"title,omitempty"`
	Reason string `json:"reason,omitempty"`
	// Played and Better are the whole turn, in the notation. The first Agreed moves of both are the same.
	// For a turn that is still to be played, Better begins where the game stops.
	Played []string `json:"played,omitempty"`
	Better []string `json:"better"`
	Agreed int      `json:"agreed"`
	// Picture is absent from the command line's JSON.
	Picture *FindingPicture `json:"picture,omitempty"`
}

// FindingPicture is a decision as its maker saw it, with the two lines from there on.
type FindingPicture struct {
	View   wire.View `json:"view"`
	Played Plan      `json:"played"`
	Better Plan      `json:"better"`
}
