// Package proof shows that a puzzle is sound: its solution succeeds against every
// defence, and nothing succeeds without its idea. It asks no bot, and counts its
// work in moves, so a proof holds whatever becomes of the bots, on every platform.
package proof

import (
	"errors"
	"fmt"

	"nukerisk/internal/rules/game"
	"nukerisk/internal/study/scenario"
	"nukerisk/internal/study/scenario/judge"
	"nukerisk/internal/study/scenario/search"
)

// Margin is how many points of chance the solution must have over every line without its idea.
const Margin = 15

// ComposedBudget is enough for each search in the proof of a composed puzzle.
const ComposedBudget = 400_000

// Prove returns what is wrong with a puzzle, or nil. Each of its searches may try so many moves.
func Prove(s *scenario.Scenario, budget int) error {
	switch {
	case !s.Judged() || len(s.Solution) == 0 || len(s.Keys) == 0:
		return errors.New("a puzzle needs a goal, a solution and a key")
	case s.Title == "" || s.Briefing == "" || s.Nudge == "" || s.Reason == "":
		return errors.New("a puzzle needs a title, a briefing, a nudge and a reason")
	}
	for _, key := range s.Keys {
		if err := proveKey(s, key, budget); err != nil {
			return fmt.Errorf("the key %q: %w", key, err)
		}
	}
	for _, habit := range habits {
		t := begin(s)
		if err := t.play(habit.player(s)); err != nil || t.status() != judge.Failed {
			return errors.Join(fmt.Errorf("it does not fail a player who %s", habit.name), err)
		}
	}
	for i, line := range s.Fails {
		t := begin(s)
		if err := t.follow(line); err != nil {
			return fmt.Errorf("failing line %d: %w", i+1, err)
		} else if t.status() != judge.Failed && t.solve(budget, nil) != search.Fails {
			return fmt.Errorf("failing line %d is not shown to fail", i+1)
		}
	}
	if err := proveSolution(s, budget); err != nil {
		return fmt.Errorf("the solution: %w", err)
	}
	return nil
}

// proveKey searches every line without the key, and forgives each enough luck to come within the margin.
func proveKey(s *scenario.Scenario, text string, budget int) error {
	key, err := ParseKey(s.Start().Rules(), text)
	if err != nil {
		return err
	}
	switch begin(withOdds(s, min(s.Odds, s.Best-Margin+1))).solve(budget, key) {
	case search.Succeeds:
		return errors.New("a line without it succeeds, or nearly")
	case search.Unknown:
		return errors.New("there are too many lines without it to try")
	}
	return nil
}

// proveSolution plays the solution against the table's defence, and shows at each of
// the rivals' choices that any other would have lost too.
func proveSolution(s *scenario.Scenario, budget int) error {
	t := begin(s)
	every := search.Search{Budget: budget}
	for i, m := range s.Solution {
		if t.status() != judge.UnderWay || t.record.State().Awaited() != s.Seat {
			return fmt.Errorf("it is over before move %d: %s", i+1, t.attempt.Verdict().Why)
		} else if _, err := t.attempt.Play(t.record, m); err != nil {
			return fmt.Errorf("move %d is refused: %w", i+1, err)
		}
		if state := t.record.State(); state.Awaited() != s.Seat && every.Solve(state, t.attempt.Judge()) != search.Succeeds {
			return fmt.Errorf("after move %d it is not shown to beat every defence", i+1)
		}
		if err := t.follow(nil); err != nil {
			return err
		}
	}
	switch v := t.attempt.Verdict(); {
	case v.Status != judge.Solved:
		return fmt.Errorf("it ends %s: %s", v.Status, v.Why)
	case v.Chance != s.Best:
		return fmt.Errorf("its chance is %d, and the file says %d", v.Chance, s.Best)
	}
	return nil
}

// withOdds returns the scenario with another least chance for the player. The rivals dare as much as before.
func withOdds(s *scenario.Scenario, odds int) *scenario.Scenario {
	changed := *s
	changed.Odds = odds
	return &changed
}

// A Line is the player's moves against the table's defence, and their chance.
type Line struct {
	Moves  []game.Move
	Chance int
	// Record is the whole game, with the rivals' moves.
	Record string
}

// Find returns the likeliest line that has at least the scenario's odds, and no move that ban picks out.
// If there is none its chance is 0. The result says whether the last search was finished.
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
	line.Chance, line.Record = t.attempt.Verdict().Chance, t.record.Text()
	return line, search.Succeeds
}
