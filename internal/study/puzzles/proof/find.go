package proof

import (
	"slices"

	"nukerisk/internal/rules/game"
	"nukerisk/internal/study/scenario"
	"nukerisk/internal/study/scenario/judge"
	"nukerisk/internal/study/scenario/search"
)

// A Line is the player's moves against the table's defence, and their chance.
type Line struct {
	Moves  []game.Move
	Chance int
}

// Find returns the likeliest line that has at least the scenario's odds, and no move that ban picks out.
// If there is none its chance is 0. It also reports whether the last search was finished.
func Find(s *scenario.Scenario, ban Key, budget int) (best Line, finished bool) {
	for odds := s.Odds; odds <= 100; odds = best.Chance + 1 {
		t := begin(withOdds(s, odds))
		line, result := t.find(ban, budget)
		if result != search.Succeeds {
			return best, result == search.Fails
		}
		best = line
	}
	return best, true
}

func (t *trial) find(ban Key, budget int) (Line, search.Result) {
	s := search.Search{Budget: budget, Ban: ban}
	if result := s.Solve(t.record.State(), t.attempt.Judge()); result != search.Succeeds {
		return Line{}, result
	}
	var line Line
	var ahead []game.Move
	err := t.play(func(state *game.State) (game.Move, bool) {
		if len(ahead) == 0 {
			s.Budget = budget
			if ahead = s.First(state, t.attempt.Judge()); ahead == nil {
				return game.Move{}, false
			}
		}
		line.Moves, ahead = append(line.Moves, ahead[0]), ahead[1:]
		return line.Moves[len(line.Moves)-1], true
	})
	if err != nil || t.status() != judge.Solved {
		return Line{}, search.Unknown
	}
	line.Chance = t.attempt.Verdict().Chance
	return line, search.Succeeds
}

// Simplify takes out of a line whatever it does as well without.
func Simplify(s *scenario.Scenario, line Line) Line {
	for _, moves := range simpler(line.Moves) {
		t := begin(s)
		if t.follow(moves) == nil && t.status() == judge.Solved && t.attempt.Verdict().Chance >= line.Chance {
			return Simplify(s, Line{moves, t.attempt.Verdict().Chance})
		}
	}
	return line
}

// simpler lists a line without one move or two in a row, without its strategic move, and with two salvos as one.
func simpler(moves []game.Move) (lines [][]game.Move) {
	for i, m := range moves {
		for n := min(3, len(moves)-i); n > 0; n-- {
			lines = append(lines, slices.Concat(moves[:i], moves[i+n:]))
		}
		if m.Kind == game.MoveStrategic {
			lines = append(lines, slices.Concat(moves[:i], []game.Move{m.Seat.End()}, moves[i+1:]))
		}
		for j := i + 1; j < len(moves); j++ {
			if later := moves[j]; m.Kind == game.MoveLaunch && later.Kind == m.Kind && later.To == m.To {
				lines = append(lines, slices.Concat(moves[:i], []game.Move{together(m, later)}, moves[i+1:j], moves[j+1:]))
			}
		}
	}
	return lines
}

func together(first, second game.Move) game.Move {
	first.Volleys = slices.Clone(first.Volleys)
	for _, v := range second.Volleys {
		if i := slices.IndexFunc(first.Volleys, func(w game.Volley) bool { return w.Site == v.Site }); i >= 0 {
			first.Volleys[i].Weapons += v.Weapons
		} else {
			first.Volleys = append(first.Volleys, v)
		}
	}
	return first
}

// A Step is a move of the player's, and the game as he made it.
type Step struct {
	Before game.State
	Move   game.Move
}

// Steps plays a line against the table's defence, as far as it goes.
func Steps(s *scenario.Scenario, line []game.Move) (steps []Step) {
	_ = begin(s).play(func(state *game.State) (game.Move, bool) { // a move that is refused ends it
		if len(steps) == len(line) {
			return game.Move{}, false
		}
		steps = append(steps, Step{*state, line[len(steps)]})
		return line[len(steps)-1], true
	})
	return steps
}
