package outside

import (
	"errors"
	"fmt"

	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/rules/game"
)

// version changes only if a message loses a field or changes its meaning.
const version = 1

// An Option is a line that a program may write before its first answer of a game.
type Option string

// The options.
const (
	Diplomacy Option = "diplomacy" // the program takes part in pacts
	Stay      Option = "stay"      // the program will read another start after the end
)

var options = []Option{Diplomacy, Stay}

// errPactsOption tells the author of a program that asks for the removed option "pacts" what to do.
var errPactsOption = errors.New(`it asked for the option "pacts", which has been removed: write "diplomacy" in its place, ` +
	`and check each pact's kind, since warnings and requests are listed too (see CHANGELOG.md)`)

// Start is the first message of a game.
type Start struct {
	Type     string      `json:"type"`
	Protocol int         `json:"protocol"`
	Seat     wire.Seat   `json:"seat"`
	Players  []wire.Seat `json:"players"`
	Seed     uint32      `json:"seed"`
	Rules    wire.Rules  `json:"rules"`
	Board    wire.Board  `json:"board"`
	Options  []Option    `json:"options"`
}

// A Message is any but the first: "move", "end", "parley" or "proposal".
type Message struct {
	Type string `json:"type"`
	wire.Report
	Pacts    []KnownPact     `json:"pacts,omitempty"`
	Blows    []Blow          `json:"blows,omitempty"`
	Efforts  []Effort        `json:"efforts,omitempty"`
	Proposal *wire.PactOffer `json:"proposal,omitempty"`
}

func startOf(v *game.View, seed uint64) Start {
	rules := v.Rules()
	m := Start{Type: "start", Protocol: version, Options: options, Seat: wire.SeatOf(v.Viewer), Seed: uint32(seed), Rules: wire.GameRulesOf(rules), Board: wire.BoardOf(rules.Board)}
	for _, seat := range rules.Players {
		m.Players = append(m.Players, wire.SeatOf(seat))
	}
	return m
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
