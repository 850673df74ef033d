package api

import "nukerisk/internal/protocol/wire"

// PactChoices is what one seat can propose now, as far as it can see.
type PactChoices struct {
	// Partners are in order of play.
	Partners []PactPartner `json:"partners,omitempty"`
	// Notice has the ids of the pacts that a notice from the seat would end sooner.
	Notice []string `json:"notice,omitempty"`
}

// PactPartner is another seat, and the kinds of pact that can be put to it.
type PactPartner struct {
	Seat  wire.Seat    `json:"seat"`
	Kinds []PactChoice `json:"kinds"`
}

// PactChoice is a kind of pact, and what the fields of its PactOffer can be.
type PactChoice struct {
	Kind wire.PactKind `json:"kind"`
	// Timed says that it may have rounds.
	Timed bool `json:"timed,omitempty"`
	// Secret says that it is secret, whatever the offer says.
	Secret bool `json:"secret,omitempty"`
	// Against is for a coalition.
	Against []wire.Seat `json:"against,omitempty"`
	// Borders is for a border, each with the proposer's territory first. It is absent while the two share none.
	Borders [][]string `json:"borders,omitempty"`
	// Continents is for a warning. It includes the empty id if the warning may name none.
	Continents []string `json:"continents,omitempty"`
	// Territories is for a request to hold, or to attack. The latter has only those that the teammate borders.
	Territories []string `json:"territories,omitempty"`
}
