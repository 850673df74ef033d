package analyst

import "nukerisk/internal/rules/game"

// A follower plays a line on other dice than those on which it was noted. It keeps to the line for as
// long as its maker would have faced much the same choice. After that nothing is known of what he
// would have done, so the follower gives up, and he is credited with a good player's way on.
type follower struct {
	rest  line
	rolls int // of the present battle
}

// leeway is how far a battle's odds may differ from those that the line's maker saw.
const leeway = 0.2

// next returns the line's next move, unless the dice have led away from the line.
func (f *follower) next(v *game.View) (game.Move, bool) {
	for ; len(f.rest) > 0; f.rest, f.rolls = f.rest[1:], 0 {
		s := &f.rest[0]
		switch {
		case f.rolls > 0:
			if m, goesOn := f.roll(v, s); goesOn {
				return m, true
			} else if !endedAlike(v, s) {
				return m, false
			}
		case s.move.Kind == game.MoveOccupy && v.Step() != game.StepOccupy:
			// No more armies can follow.
		case s.move.Kind != game.MoveOccupy && v.Step() == game.StepOccupy:
			return v.Viewer.Occupy(v.Conquest().Most), true
		case v.Craters() != s.craters:
			return game.Move{}, false
		case isBattle(s.move):
			if chanceToTake(v.Position, s.move) < s.battle.opening-leeway {
				return game.Move{}, false
			}
			return f.roll(v, s)
		default:
			f.rest = f.rest[1:]
			m, fits := adapt(v, s)
			return m, fits && v.Check(m) == nil
		}
	}
	return game.Move{}, false
}

// roll returns the next move of a battle, if its attacker would go on.
func (f *follower) roll(v *game.View, s *step) (m game.Move, goesOn bool) {
	const even = 0.5
	m, b := s.move, &s.battle
	if m.Kind == game.MoveAttack {
		if most := v.AttackDice(m.Seat, m.From); !b.fewerDice || m.N > most {
			m.N = most
		}
		if !b.won && f.rolls >= b.rolls || chanceToTake(v.Position, m) < min(even, b.worst-leeway) {
			return m, false
		}
	}
	f.rolls++
	return m, v.Check(m) == nil
}

// endedAlike reports whether a battle that has stopped stands as it did in the line.
func endedAlike(v *game.View, s *step) bool {
	if won := v.Owner(s.move.To) == v.Viewer; won || s.battle.won {
		return won == s.battle.won
	}
	return chanceToTake(v.Position, s.move) <= s.battle.closing+leeway
}

// adapt fits a move that is no battle to the armies that there are, if its reason still holds.
func adapt(v *game.View, s *step) (m game.Move, fits bool) {
	// One who stopped with fewer armies than there are now may have stopped for want of them.
	const slack = 2
	mayStop := v.TotalArmies(v.Viewer) <= s.armies+slack
	switch m = s.move; m.Kind {
	case game.MoveOccupy:
		m.N = s.scaled(v.Conquest().Least, v.Conquest().Most)
	case game.MoveTrade:
		// The cards that an elimination wins are guessed afresh each time.
		for set := range v.Sets(v.Hand) {
			if v.Check(m) != nil {
				m.Cards = set
			}
		}
	case game.MoveLaunch:
		return m, v.Armies(m.To) == s.most
	case game.MoveStrategic:
		if m.N > 0 {
			m.N = max(1, s.scaled(0, v.MostMoved(m.Seat, m.From, m.To)))
		}
		return m, mayStop
	case game.MoveEnd:
		return m, mayStop
	}
	return m, v.BuildsLeft() == s.builds
}

// scaled moves the same share of the armies that can move as the step did.
func (s *step) scaled(least, most int) int {
	span := max(1, s.most-s.least)
	return least + ((s.move.N-s.least)*(most-least)+span/2)/span
}
