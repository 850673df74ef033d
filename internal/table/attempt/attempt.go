// Package attempt follows the scenario that a table was opened on: a lesson, a puzzle or a
// shared position. It has the dice and the rivals' moves that the scenario dictates, the
// verdict, and how much of the answer the player has asked for.
package attempt

import (
	"context"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/study/scenario"
	"nukerisk/internal/study/scenario/judge"
	"nukerisk/internal/table/journal"
)

// An Attempt is one try at a scenario. The zero Attempt is that of a table with none. Assignment copies it.
type Attempt struct {
	scenario *scenario.Scenario
	played   scenario.Attempt
	restarts int
	moved    bool
	help     journal.Help
}

// ScenarioOf reads the scenario that a table was opened on. It is nil if there is none.
func ScenarioOf(o *journal.Opening) (*scenario.Scenario, error) {
	if file := o.ScenarioFile(); file != "" {
		return scenario.Read([]byte(file))
	}
	return nil, nil
}

// Begin returns the attempt of a table, which is then to follow every moment of its record.
func Begin(o *journal.Opening) (Attempt, error) {
	s, err := ScenarioOf(o)
	if s == nil {
		return Attempt{}, err
	}
	return Attempt{scenario: s, played: s.Begin(), restarts: o.Restarts, help: o.Help}, nil
}

// Apply folds in an entry of the log.
func (a *Attempt) Apply(e journal.Entry) {
	a.moved = a.moved || e.Move != "" && e.By != journal.Nobody
	a.help = a.help.OrMore(e.Helped)
}

// Follow takes in a moment of the record.
func (a *Attempt) Follow(m notation.Moment) {
	if a.scenario != nil {
		a.played.Follow(m)
	}
}

// Dice returns those that the scenario dictates for a move, if it does.
func (a *Attempt) Dice(state *game.State, move game.Move) []game.Die {
	if a.scenario == nil {
		return nil
	}
	return a.scenario.Dice(state, move)
}

// RivalMove returns the move that the scenario has for the awaited seat, if it has one. It may be heavy work.
func (a *Attempt) RivalMove(ctx context.Context, state *game.State) (game.Move, bool) {
	if a.scenario == nil {
		return game.Move{}, false
	}
	return a.played.RivalMove(ctx, state)
}

// IsJudged reports whether there is a goal.
func (a *Attempt) IsJudged() bool { return a.scenario != nil && a.scenario.Judged() }

// DirectsRivals reports whether the rivals play the scenario's moves. They then neither talk nor propose pacts.
func (a *Attempt) DirectsRivals() bool {
	return a.IsJudged() || a.scenario != nil && a.scenario.Scripted
}

// MayDictateDice reports whether some dice may not come from the table's seed, so that they cannot be proved fair.
func (a *Attempt) MayDictateDice() bool { return a.scenario != nil }

// Verdict is empty unless there is a goal.
func (a *Attempt) Verdict() api.Verdict {
	if !a.IsJudged() {
		return ""
	}
	j := a.played.Judge()
	return api.Verdict(j.Status())
}

// IsDecided reports whether it has been solved or has failed, which ends the game.
func (a *Attempt) IsDecided() bool { return a.IsJudged() && a.Verdict() != api.Verdict(judge.UnderWay) }

// Progress returns how far it has come.
func (a *Attempt) Progress() journal.Progress {
	return journal.Progress{Moved: a.moved && a.IsJudged(), Decided: a.IsDecided(), Solved: a.Verdict() == api.VerdictSolved, Help: a.help}
}

// Check refuses what has no place in an attempt at a goal. The player has his moves, and the
// arithmetic of any that he thinks of. Nothing thinks or moves for him, and there is nobody to deal with.
func (a *Attempt) Check(r *api.Request) error {
	isOwn := r.Restart || r.Help != ""
	isPlay := r.Play != nil || r.Fire != nil || r.Preview != nil || r.AttackLine != nil || r.PlanStrike != nil || r.Looking != nil
	switch {
	case isOwn && !a.IsJudged():
		return api.Errorf(api.CodeConflict, "That is only for a puzzle, or another scenario with a goal.")
	case a.IsJudged() && !isOwn && !isPlay:
		return api.Errorf(api.CodeForbidden, "A puzzle has no hints, pacts, standing orders or guests. Make your moves, restart it, or ask for help.")
	}
	return nil
}

// Help lets the player see the nudge, or the solution too.
func (a *Attempt) Help(d *journal.Draft, asked api.Help) error {
	switch help := journal.Help(asked); {
	case help != journal.HelpNudge && help != journal.HelpSolution:
		return api.Errorf(api.CodeInvalid, "Help is nudge or solution.")
	case help == journal.HelpNudge && a.scenario.Nudge == "", help == journal.HelpSolution && len(a.scenario.Solution) == 0:
		return api.Errorf(api.CodeNotFound, "This scenario has no %s.", help)
	case a.help.OrMore(help) != a.help:
		d.Write(journal.Entry{Helped: help})
	}
	return nil
}
