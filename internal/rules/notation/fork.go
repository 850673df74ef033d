package notation

import (
	"errors"
	"strings"

	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

// Fork returns a new game that begins with the turn that s is at the start of.
// Its chance comes from seed, and so does a fresh order for the draw pile.
func Fork(s *game.State, seed string) (*Record, error) { return ForkUnder(s.Rules(), s, seed) }

// ForkUnder is Fork with other options. The map and the players are the same.
func ForkUnder(rules *game.Rules, s *game.State, seed string) (*Record, error) {
	if !s.AtTurnStart() {
		return nil, errors.New("a game can be played on only from the start of a turn")
	}
	return Read([]byte(formatPosition(rules, s, seed)))
}

// FormatPosition writes a file that begins where s stands, which is at the start of a turn or in its
// combat. What the turn has done so far, such as earning a card, is forgotten. Its chance is as Fork's.
func FormatPosition(s *game.State, seed string) string { return formatPosition(s.Rules(), s, seed) }

func formatPosition(rules *game.Rules, s *game.State, seed string) string {
	b := s.Rules().Board
	var lines []string
	for _, f := range factsAtTurnStart(rules, s) {
		lines = append(lines, f.format(b))
	}
	pile := inBoardOrder(s.DrawPile())
	game.Seeded("deck " + seed).Shuffle(pile)
	lines = append(lines, cardsLine(b, "deck", pile), "lead "+s.Lead().String())
	if s.Launched() && rules.Weapons {
		lines = append(lines, "launched")
	}
	lines = append(lines, "turn "+s.Mover().String())
	if s.Step() == game.StepCombat {
		lines[len(lines)-1] += " combat"
	}
	return header(rules, seed, nil) + strings.Join(lines, "\n") + "\n"
}

func factsAtTurnStart(rules *game.Rules, s *game.State) []fact {
	var facts []fact
	for t := range s.Rules().Board.All.All() {
		f := place(t).in(s)
		if c, ok := f.(crater); ok && s.Step() == game.StepBuild {
			undoToll(c, rules, s.Mover())
		}
		facts = append(facts, f)
	}
	for _, seat := range s.Rules().Players {
		for o := range s.Rules().Board.Oceans {
			if n := s.WeaponsOf(seat, game.SeaSite(board.Ocean(o))); n > 0 {
				facts = append(facts, sea{board.Ocean(o), seat, n})
			}
		}
		if s.HandSize(seat) > 0 {
			facts = append(facts, hand{seat: seat}.in(s))
		}
		if s.In(seat) && s.Mission(seat) != game.NoMission && rules.Goal == game.GoalMissions {
			facts = append(facts, mission{seat: seat}.in(s))
		}
	}
	if !s.Capitals().Empty() && rules.Goal == game.GoalCapitals {
		facts = append(facts, capitals{}.in(s))
	}
	return append(facts, traded{}.in(s), sets(s.SetsTraded()), round(s.Round()))
}

// undoToll gives the mover back armies in a crater, because the turn line will take its toll again (F8).
func undoToll(c crater, rules *game.Rules, mover game.Seat) {
	for i, o := range c.occupants {
		if o.seat == mover && rules.TollRate < 100 {
			c.occupants[i].armies = rules.BeforeToll(o.armies)
		}
	}
}
