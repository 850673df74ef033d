package api

import "nukerisk/internal/protocol/wire"

// Preview is what a legal move would do, from what its player may know.
type Preview struct {
	// Battle is set for an attack or a blitz.
	Battle *Battle `json:"battle,omitempty"`
	// Salvo is set for a launch.
	Salvo *SalvoPreview `json:"salvo,omitempty"`
	// Impact is set for an interception.
	Impact *wire.Impact `json:"impact,omitempty"`
	// Strike is set for a card strike.
	Strike *Strike `json:"strike,omitempty"`
	// Toll is what the player would lose, as his next turn begins, in the crater
	// that a strategic move enters (F8).
	Toll int `json:"toll,omitempty"`
	// Warnings are reasons to ask before sending the move.
	Warnings []Warning `json:"warnings,omitempty"`
}

// Battle is the odds of an attack. Chances run from 0 to 1.
type Battle struct {
	// Win and the expected losses are for fighting to the end, with the blitz's
	// keep, or the least keep for a single attack.
	Win            float64 `json:"win"`
	AttackerLosses float64 `json:"attackerLosses"`
	DefenderLosses float64 `json:"defenderLosses"`
	// Approximate marks a battle too large to work out exactly.
	Approximate bool `json:"approximate,omitempty"`
	// Roll is the outcomes of the next roll, best first. With Triple they sum to 1.
	Roll []RollOutcome `json:"roll"`
	// Triple is the chance that the next roll is a triple (F1).
	Triple float64 `json:"triple,omitempty"`
	// AtRisk lists the territories whose cards a triple might turn over.
	AtRisk []string `json:"atRisk,omitempty"`
}

// RollOutcome is one way in which a roll can fall.
type RollOutcome struct {
	Killed int     `json:"killed"`
	Lost   int     `json:"lost"`
	Chance float64 `json:"chance"`
}

// SalvoPreview is what a salvo does at best and at worst.
type SalvoPreview struct {
	Doubled   bool        `json:"doubled,omitempty"`
	Unopposed wire.Impact `json:"unopposed"`
	// Opposed is with every interceptor in range.
	Opposed wire.Impact `json:"opposed"`
	// ToKill is the smallest salvo that leaves no survivor if unopposed, and
	// ToKillOpposed the smallest that does so through every interceptor.
	ToKill        int `json:"toKill"`
	ToKillOpposed int `json:"toKillOpposed"`
	// Interceptors is the weapons at each site that could intercept.
	Interceptors map[string]int `json:"interceptors,omitempty"`
	// MostKilled is what the salvo kills if none is intercepted, and the target has that many armies.
	MostKilled int `json:"mostKilled"`
	// Unseen lists the territories in range of a visible target in which fog may hide more interceptors (T7, V2).
	Unseen []string `json:"unseen,omitempty"`
}

// Strike is what a card strike destroys (F4).
type Strike struct {
	Owner      wire.Seat `json:"owner,omitempty"`
	Armies     int       `json:"armies"`
	Weapons    int       `json:"weapons,omitempty"`
	Eliminates bool      `json:"eliminates,omitempty"`
	// Hidden says that fog hides the target, and so all of these.
	Hidden bool `json:"hidden,omitempty"`
}

// WarningKind says why a move deserves a second thought.
type WarningKind string

const (
	// It is probably a mistake.
	WarningSlip WarningKind = "slip"
	// It would break a pact.
	WarningPact WarningKind = "pact"
)

// Warning is a sentence to confirm.
type Warning struct {
	Kind WarningKind `json:"kind"`
	Text string      `json:"text"`
	Rule string      `json:"rule,omitempty"`
}
