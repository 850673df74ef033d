// Package proof shows that a puzzle is sound: its solution succeeds against every
// defence, and nothing succeeds without its idea. It asks no bot, and counts its
// work in moves, so a proof holds whatever becomes of the bots, on every platform.
package proof

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"nukerisk/internal/study/scenario"
	"nukerisk/internal/study/scenario/judge"
	"nukerisk/internal/study/scenario/search"
)

// Margin is how many points of chance the solution must have over every line without its idea.
const Margin = 15

// The budgets of each search in the proof of a puzzle that is shipped. The mined ones are many, and so must be quick to prove.
const (
	ComposedBudget = 400_000
	MinedBudget    = 10_000
)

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
	if err := ProveHabitsFail(s); err != nil {
		return err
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

// ProveHabitsFail is the part of Prove that needs only a position and a goal.
func ProveHabitsFail(s *scenario.Scenario) error {
	for _, habit := range habits {
		t := begin(s)
		if err := t.play(habit.player(s)); err != nil || t.status() != judge.Failed {
			return errors.Join(fmt.Errorf("it does not fail a player who %s", habit.name), err)
		}
	}
	return nil
}

// proveKey searches every line without the key, and forgives each enough luck to come within the margin.
func proveKey(s *scenario.Scenario, text string, budget int) error {
	key, err := ParseKey(s.Start().Rules(), text)
	if err != nil {
		return err
	}
	switch begin(withOdds(Without(s, text), min(s.Odds, s.Best-Margin+1))).solve(budget, key) {
	case search.Succeeds:
		return errors.New("a line without it succeeds, or nearly")
	case search.Unknown:
		return errors.New("there are too many lines without it to try")
	}
	if !slices.ContainsFunc(Steps(s, s.Solution), func(step Step) bool { return key(&step.Before.Position, &step.Move) }) {
		return errors.New("the solution does without it")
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

// Without returns the scenario in which to search for lines that lack a key. The search always doubles
// what it may, so for that key it is given a position in which the first strike is gone.
func Without(s *scenario.Scenario, key string) *scenario.Scenario {
	if !strings.HasPrefix(key, "double") || s.Start().Launched() {
		return s
	}
	spent, err := scenario.Read([]byte(strings.Replace(s.Opening("proof"), "\nturn ", "\nlaunched\nturn ", 1) + s.Draft().Notes()))
	if err != nil {
		panic(err) // a scenario can always be read back
	}
	return spent
}

// withOdds returns the scenario with another least chance for the player. The rivals dare as much as before.
func withOdds(s *scenario.Scenario, odds int) *scenario.Scenario {
	changed := *s
	changed.Odds = odds
	return &changed
}
