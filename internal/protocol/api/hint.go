package api

// Hint is a suggested move.
type Hint struct {
	Position int    `json:"position"`
	Move     string `json:"move"`
	Reason   string `json:"reason"`
}
