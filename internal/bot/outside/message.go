package outside

import (
	"fmt"

	"nukerisk/internal/board"
	"nukerisk/internal/game"
	"nukerisk/internal/pact"
	"nukerisk/internal/wire"
)

// version changes only if a message loses a field or changes its meaning.
const version = 1

// Start is the first message of a game.
type Start struct {
	Type     string      `json:"type"`
	Protocol int         `json:"protocol"`
	Seat     wire.Seat   `json:"seat"`
	Players  []wire.Seat `json:"players"`
	Seed     uint32      `json:"seed"`
	Rules    wire.Rules  `json:"rules"`
	Board    wire.Board  `json:"board"`
}

// A Message is any but the first: "move", "end", "parley" or "proposal".
type Message struct {
	Type string `json:"type"`
	wire.Report
	Pacts    []KnownPact     `json:"pacts,omitempty"`
	Proposal *wire.PactOffer `json:"proposal,omitempty"`
}

// A KnownPact is one in force, or one that was broken.
type KnownPact struct {
	wire.PactOffer
	LastRound int       `json:"lastRound,omitempty"`
	BrokenBy  wire.Seat `json:"brokenBy,omitempty"`
}

func startOf(v *game.View, seed uint64) Start {
	rules := v.Rules()
	m := Start{Type: "start", Protocol: version, Seat: wire.SeatOf(v.Viewer), Seed: uint32(seed), Rules: wire.GameRulesOf(rules), Board: wire.BoardOf(rules.Board)}
	for _, seat := range rules.Players {
		m.Players = append(m.Players, wire.SeatOf(seat))
	}
	return m
}

func pactsOf(b *board.Board, standing pact.Standing) []KnownPact {
	var list []KnownPact
	for _, p := range standing.Active {
		list = append(list, KnownPact{PactOffer: wire.OfferOf(b, p.Terms), LastRound: p.LastRound})
	}
	for _, broken := range standing.Betrayals {
		list = append(list, KnownPact{PactOffer: wire.OfferOf(b, broken.Terms), BrokenBy: wire.SeatOf(broken.Traitor)})
	}
	return list
}

// InGame returns the rules that the message describes.
func (m *Start) InGame() (*game.Rules, error) {
	if m.Protocol != version {
		return nil, fmt.Errorf("the protocol is version %d, not %d", m.Protocol, version)
	}
	rules, err := m.Rules.InGame(m.Board, m.Players)
	if err == nil && !rules.Seated(m.Seat.InGame()) {
		err = fmt.Errorf("the seat %.40q is none of the players", m.Seat)
	}
	return rules, err
}

// Standing returns the pacts that the message lists.
func (m *Message) Standing(b *board.Board) (standing pact.Standing) {
	for _, known := range m.Pacts {
		if terms := known.InGame(b); known.BrokenBy == "" {
			standing.Active = append(standing.Active, pact.Pact{Terms: terms, LastRound: known.LastRound})
		} else {
			standing.Betrayals = append(standing.Betrayals, pact.Betrayal{Terms: terms, Traitor: known.BrokenBy.InGame()})
		}
	}
	return standing
}
