package api

// Hint is a suggested move.
type Hint struct {
	Position int    `json:"position"`
	Move     string `json:"move"`
	Reason   string `json:"reason"`
	// Plan is the move and the rest of the turn, as it will go if every attack succeeds.
	Plan Plan `json:"plan"`
	// Alternative names a likely win or elimination that the plan passes over, and says why the plan is better.
	Alternative string `json:"alternative,omitempty"`
}
