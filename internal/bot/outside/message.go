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
	Type     string       `json:"type"`
	View     wire.View    `json:"view"`
	Hand     []string     `json:"hand"`
	Events   []wire.Event `json:"events"`
	Legal    *wire.Legal  `json:"legal,omitempty"`
	Pacts    []terms      `json:"pacts,omitempty"`
	Proposal *terms       `json:"proposal,omitempty"`
}

// terms is a pact: proposed, in force, or broken.
type terms struct {
	Kind      pact.Kind `json:"kind"`
	From      wire.Seat `json:"from"`
	To        wire.Seat `json:"to"`
	Secret    bool      `json:"secret,omitempty"`
	Rounds    int       `json:"rounds,omitempty"`
	Border    []string  `json:"border,omitempty"`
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

func termsOf(b *board.Board, t pact.Terms) terms {
	out := terms{Kind: t.Kind, From: wire.SeatOf(t.From), To: wire.SeatOf(t.To), Secret: t.Secret, Rounds: t.Rounds}
	if t.Kind == pact.Border {
		out.Border = []string{b.ID(t.Border[0]), b.ID(t.Border[1])}
	}
	return out
}

func pactsOf(b *board.Board, standing pact.Standing) []terms {
	var list []terms
	for _, p := range standing.Active {
		t := termsOf(b, p.Terms)
		t.LastRound = p.LastRound
		list = append(list, t)
	}
	for _, broken := range standing.Betrayals {
		t := termsOf(b, broken.Terms)
		t.BrokenBy = wire.SeatOf(broken.Traitor)
		list = append(list, t)
	}
	return list
}
