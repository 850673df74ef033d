package api

import "nukerisk/internal/wire"

// Chat is something that a seat says.
type Chat struct {
	From wire.Seat `json:"from"`
	// To makes it private.
	To   wire.Seat `json:"to,omitempty"`
	Text string    `json:"text"`
}

// LineKind says what a line of talk is.
type LineKind string

const (
	LineChat LineKind = "chat"
	// A pact was proposed or answered, or has run out.
	LinePact LineKind = "pact"
	// From broke a pact with To.
	LineBetrayal LineKind = "betrayal"
	// Something happened to a seat, a clock or a vote.
	LineNotice LineKind = "notice"
)

// Line is one line of a table's talk.
type Line struct {
	Kind LineKind  `json:"kind"`
	From wire.Seat `json:"from,omitempty"`
	To   wire.Seat `json:"to,omitempty"`
	// Name is what From was called when he chatted.
	Name string `json:"name,omitempty"`
	// Private says that only From and To see it.
	Private bool   `json:"private,omitempty"`
	Text    string `json:"text"`
	// Position is the number of moves that had been made.
	Position int `json:"position"`
	// At is in milliseconds since 1970.
	At int64 `json:"at"`
}

// PactKind is what a pact promises (T24).
type PactKind string

const (
	// Neither attacks, launches at or nukes the other, with no end.
	PactAlliance PactKind = "alliance"
	// The same, for some rounds.
	PactNonAggression PactKind = "non-aggression"
	// Neither attacks across one border.
	PactBorder PactKind = "border"
	// Neither is the first to launch at or nuke the other.
	PactNoFirstUse PactKind = "no-first-use"
)

// PactStatus is how a pact stands.
type PactStatus string

const (
	PactProposed  PactStatus = "proposed"
	PactActive    PactStatus = "active"
	PactDeclined  PactStatus = "declined"
	PactWithdrawn PactStatus = "withdrawn"
	PactExpired   PactStatus = "expired"
	PactBroken    PactStatus = "broken"
)

// PactOffer is the terms of a pact. Only the two seats see it until it is
// accepted, and only they ever see a secret one.
type PactOffer struct {
	Kind   PactKind  `json:"kind"`
	From   wire.Seat `json:"from"`
	To     wire.Seat `json:"to"`
	Secret bool      `json:"secret,omitempty"`
	// Rounds is how long it lasts. Non-aggression needs it; an alliance has none.
	Rounds int `json:"rounds,omitempty"`
	// Border is the two neighbouring territories of a border pact, one of each seat's.
	Border []string `json:"border,omitempty"`
}

// PactAnswer accepts or declines a proposal. Its proposer withdraws it by declining.
type PactAnswer struct {
	ID     string    `json:"id"`
	Seat   wire.Seat `json:"seat"`
	Accept bool      `json:"accept"`
}

// Pact is a promise between two seats. None is binding.
type Pact struct {
	ID     string     `json:"id"`
	Terms  PactOffer  `json:"terms"`
	Status PactStatus `json:"status"`
	// Text is its terms in words.
	Text string `json:"text"`
	// LastRound is the last round in which it holds, if it has an end.
	LastRound int       `json:"lastRound,omitempty"`
	BrokenBy  wire.Seat `json:"brokenBy,omitempty"`
}
