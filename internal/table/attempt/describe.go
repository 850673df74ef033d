package attempt

import (
	"slices"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/study/plan"
	"nukerisk/internal/table/journal"
	"nukerisk/internal/text/plain"
)

// Title is the scenario's, or "".
func (a *Attempt) Title() string {
	if a.scenario == nil {
		return ""
	}
	return plain.Line(a.scenario.Title)
}

// Describe returns as much of the scenario as its player may know, or nil if there is none.
func (a *Attempt) Describe() *api.Scenario {
	s := a.scenario
	if s == nil {
		return nil
	}
	described := &api.Scenario{Title: a.Title(), Briefing: plain.Line(s.Briefing)}
	if !s.Judged() {
		return described
	}
	v := a.played.Verdict()
	task := &api.Task{
		Goal: s.GoalInWords(), Dice: s.DiceInWords(), Restarts: a.restarts,
		Verdict: a.Verdict(), Why: v.Why, Turns: s.Turns, TurnsLeft: v.TurnsLeft, Chance: v.Chance,
	}
	for t := range s.Focus().All() {
		task.Focus = append(task.Focus, s.Start().Rules().Board.ID(t))
	}
	if a.help != "" {
		task.Nudge = plain.Line(s.Nudge)
	}
	switch {
	case a.help == journal.HelpSolution || task.Verdict == api.VerdictSolved:
		task.Solution = a.solution()
	case a.help == "" && s.Nudge != "":
		task.NextHelp = api.HelpNudge
	case len(s.Solution) > 0:
		task.NextHelp = api.HelpSolution
	}
	described.Task = task
	return described
}

func (a *Attempt) solution() *api.Solution {
	s, b := a.scenario, a.scenario.Start().Rules().Board
	if len(s.Solution) == 0 {
		return nil
	}
	solution, first := &api.Solution{Reason: plain.Line(s.Reason)}, 0
	for i, move := range s.Solution {
		solution.Moves = append(solution.Moves, notation.FormatMove(b, move))
		if next := i + 1; next == len(s.Solution) || endsTurn(move) || !builds(move) && builds(s.Solution[next]) {
			solution.Parts = append(solution.Parts, api.SolutionPart{Plan: plan.Of(b, s.Seat, s.Solution[first:next]), Ends: move.Kind == game.MoveEnd})
			first = next
		}
	}
	return solution
}

func builds(m game.Move) bool {
	return slices.Contains([]game.MoveKind{game.MoveTrade, game.MovePlace, game.MoveArm}, m.Kind)
}

func endsTurn(m game.Move) bool { return m.Kind == game.MoveEnd || m.Kind == game.MoveStrategic }

// Settle puts the verdict, if there is one, in place of the ranking that a game stopped early would have.
func (a *Attempt) Settle(result *api.Result) {
	if !a.IsDecided() {
		return
	}
	result.Text, result.Winners = "The goal is missed", nil
	if rules := a.scenario.Start().Rules(); a.Verdict() == api.VerdictSolved {
		result.Text, result.Winners = "The goal is reached", wire.SeatsOf(rules, rules.Side(a.scenario.Seat))
	}
}
