package outside

import (
	"nukerisk/internal/board"
	"nukerisk/internal/game"
	"nukerisk/internal/pact"
	"nukerisk/internal/wire"
)

// version changes only if a message loses a field or changes its meaning.
const version = 1

type startMessage struct {
	Type     string      `json:"type"`
	Protocol int         `json:"protocol"`
	Seat     wire.Seat   `json:"seat"`
	Players  []wire.Seat `json:"players"`
	Seed     uint32      `json:"seed"`
	Rules    wire.Rules  `json:"rules"`
	Board    wire.Board  `json:"board"`
}

// A message is any but the first: "move", "end", "parley" or "proposal".
type message struct {
	Type     string          `json:"type"`
	View     wire.View       `json:"view"`
	Hand     []string        `json:"hand"`
	Events   []wire.Event    `json:"events"`
	Legal    *wire.Legal     `json:"legal,omitempty"`
	Pacts    []knownPact     `json:"pacts,omitempty"`
	Proposal *wire.PactOffer `json:"proposal,omitempty"`
}

// A knownPact is one in force, or one that was broken.
type knownPact struct {
	wire.PactOffer
	LastRound int       `json:"lastRound,omitempty"`
	BrokenBy  wire.Seat `json:"brokenBy,omitempty"`
}

func startOf(v *game.View, seed uint64) startMessage {
	rules := v.Rules()
	m := startMessage{Type: "start", Protocol: version, Seat: wire.SeatOf(v.Viewer), Seed: uint32(seed), Rules: wire.RulesOf(rules.Options), Board: wire.BoardOf(rules.Board)}
	for _, seat := range rules.Players {
		m.Players = append(m.Players, wire.SeatOf(seat))
	}
	return m
}

func pactsOf(b *board.Board, standing pact.Standing) []knownPact {
	var list []knownPact
	for _, p := range standing.Active {
		list = append(list, knownPact{PactOffer: wire.OfferOf(b, p.Terms), LastRound: p.LastRound})
	}
	for _, broken := range standing.Betrayals {
		list = append(list, knownPact{PactOffer: wire.OfferOf(b, broken.Terms), BrokenBy: wire.SeatOf(broken.Traitor)})
	}
	return list
}
