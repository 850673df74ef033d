package api

// AttackLine is several attacks in a row, each from the territory that the one before has taken.
type AttackLine struct {
	Position int    `json:"position"`
	From     string `json:"from"`
	// Through are the territories to take, in order.
	Through []string `json:"through"`
	// Keep is how many armies stay in From. Without it, as few as may.
	Keep *int `json:"keep,omitempty"`
}

// LineOdds is the outlook of an AttackLine, if all who can follow each conquest do.
type LineOdds struct {
	// Legs go as far as the line can.
	Legs []Leg `json:"legs"`
	// Blocked says why the territory after the last leg cannot be attacked, if one was named.
	Blocked *Warning `json:"blocked,omitempty"`
	// Next are the territories that could follow the last leg.
	Next []string `json:"next,omitempty"`
}

// Leg is one territory of a line.
type Leg struct {
	To string `json:"to"`
	// Odds are absent from the first territory that fog hides.
	Odds *LegOdds `json:"odds,omitempty"`
	// Warnings are those that a preview of this attack will give.
	Warnings []Warning `json:"warnings,omitempty"`
}

// LegOdds are the chances of taking a territory and all before it.
type LegOdds struct {
	// Win counts a triple as rolled again, and leaves aside where its nuke lands (F1).
	Win float64 `json:"win"`
	// Unbroken is the chance of getting there with no triple.
	Unbroken float64 `json:"unbroken"`
	// Armies is how many are expected to move in, if it is taken.
	Armies float64 `json:"armies"`
	// Approximate marks a line too large to work out exactly.
	Approximate bool `json:"approximate,omitempty"`
}
