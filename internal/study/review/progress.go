package review

import (
	"slices"

	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
)

// MaxLength bounds a game's moves and rolls together, and so its file and its
// replay. A long game between six has about 10,000.
const MaxLength = 100_000

// Progress is what has to be known of a game besides its state.
type Progress struct {
	// Position counts the moves, and Length the moves and the rolls.
	Position, Length int
	// Began is the position at which set-up ended.
	Began int
	// LastGain is the last round in which a territory changed hands.
	LastGain int
	// Fallen are the players who are out, the first to go first.
	Fallen []game.Seat
	// Made counts each seat's moves.
	Made [game.MaxPlayers]int
	// MovedAt is the position after each seat's last move.
	MovedAt [game.MaxPlayers]int
	// volleys are those of the last launch.
	volleys []game.Volley
}

// Follow takes in the next moment of the game.
func (p *Progress) Follow(m notation.Moment) {
	if m.Move == nil {
		p.LastGain = max(0, m.State.Round()-1)
		return
	}
	p.Position++
	p.Length++
	p.Made[m.Move.Seat]++
	p.MovedAt[m.Move.Seat] = p.Position
	if m.Move.Kind == game.MoveLaunch {
		p.volleys = slices.Clone(m.Move.Volleys)
	}
	for _, e := range m.Events {
		switch e.Kind {
		case game.Rolled:
			p.Length++
		case game.RoundBegan:
			if e.N == 1 {
				p.Began = p.Position
			}
		case game.Conquered, game.WastelandEntered, game.Nuked:
			if e.Seat != e.Other {
				p.LastGain = m.State.Round()
			}
		case game.Eliminated:
			p.Fallen = append(slices.Clip(p.Fallen), e.Seat) // copies of p share the array
		}
	}
}
