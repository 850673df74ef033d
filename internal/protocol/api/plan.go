package api

// Plan is a way to play a turn, or the rest of one, as a map shows it.
type Plan struct {
	// Trades counts the sets of cards that it trades.
	Trades int `json:"trades,omitempty"`
	// Armies are those that it places, by territory.
	Armies map[string]int `json:"armies,omitempty"`
	// Weapons are those that it builds, by territory or ocean.
	Weapons map[string]int `json:"weapons,omitempty"`
	// Steps are all else that it does, in order.
	Steps []PlanStep `json:"steps,omitempty"`
}

// PlanStep is one numbered step of a Plan. All the rolls of a battle in a row are one step.
type PlanStep struct {
	Kind PlanStepKind `json:"kind"`
	// From is where an attack or a move starts, or the sites of a salvo or an interception.
	From []string `json:"from,omitempty"`
	// To is absent only from an interception.
	To string `json:"to,omitempty"`
	// Armies are those that move, or that follow an attack if the plan says how many.
	Armies int `json:"armies,omitempty"`
	// Weapons are those that are fired, or that move.
	Weapons int `json:"weapons,omitempty"`
	// Undoubled marks a salvo that forgoes the first strike's doubling (T9).
	Undoubled bool `json:"undoubled,omitempty"`
}

// PlanStepKind says what a PlanStep does.
type PlanStepKind string

// The kinds of step.
const (
	PlanAttack    PlanStepKind = "attack"
	PlanSalvo     PlanStepKind = "salvo"
	PlanIntercept PlanStepKind = "intercept"
	PlanStrike    PlanStepKind = "strike" // with a card
	PlanMove      PlanStepKind = "move"   // the strategic move
)
