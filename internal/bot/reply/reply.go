// Package reply plays out the rest of a round on the engine, with a veteran in each rival's seat. It
// starts from a [field.Field], so it knows no more than the bot who asks.
package reply

import (
	"fmt"

	"nukerisk/internal/bot/field"
	"nukerisk/internal/bot/sample"
	"nukerisk/internal/bot/veteran"
	"nukerisk/internal/rules/game"
)

// mostArmies is the most on a board that is played on: the engine rolls every die of a battle.
const mostArmies = 3000

// Suits reports whether a field's round can be played out. A field knows nothing of what its rivals'
// missions are, or of which capital is whose, and a team has no one fate.
func Suits(f *field.Field) bool {
	rules := f.Rules()
	return len(rules.Teams) == 0 && (rules.Goal == game.GoalConquest || rules.Goal == game.GoalShare) && f.Sum(f.Occupied.Or(f.HeldCraters))+float64(f.Builds) <= mostArmies
}

// A Stage is where rounds are played out. The zero Stage is ready for [Stage.Set].
type Stage struct {
	// Moves counts those that have been made on it.
	Moves int

	beliefs  sample.Beliefs
	dice     sample.Dice
	veterans [game.MaxPlayers]*veteran.Player
	view     game.View
	events   []game.Event
	cards    []game.Card
}

// Set prepares for the lines that begin from a field.
func (s *Stage) Set(start *field.Field) { s.beliefs = sample.BeliefsOf(start) }

// Play ends Me's turn on a field, and plays on until his next turn begins, or he is out, or the game is
// over. It returns what he sees then, which is good until the next call. The same field and sample give the same round.
func (s *Stage) Play(f *field.Field, sampleNumber uint64) (*game.View, error) {
	s.dice = sample.Dice{Sample: sampleNumber}
	state, err := s.layOut(f)
	if err != nil {
		return nil, fmt.Errorf("laying out a field: %w", err)
	}
	for move := f.Me.End(); !state.Over(); {
		s.Moves++
		s.dice.Prepare(&state.Position, move)
		if s.events, err = state.Apply(move, &s.dice, s.events[:0]); err != nil {
			return nil, fmt.Errorf("playing out a round: %w", err)
		}
		if state.Over() || !state.In(f.Me) || state.Mover() == f.Me {
			break
		}
		move = s.moveIn(state)
	}
	state.Glance(f.Me, &s.view)
	return &s.view, nil
}

func (s *Stage) moveIn(state *game.State) game.Move {
	seat := state.Awaited()
	if s.veterans[seat] == nil {
		s.veterans[seat] = veteran.New(veteran.Sound, 0)
	}
	state.Glance(seat, &s.view)
	return s.veterans[seat].Move(&s.view)
}
