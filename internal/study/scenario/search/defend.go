package search

import (
	"context"
	"slices"

	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/odds"
	"nukerisk/internal/study/scenario/judge"
)

// DefenceBudget is how many moves a rival may try before he makes one.
const DefenceBudget = 20_000

// Defend returns the awaited rival's move: one that stops the player, if he can find it.
// If not he digs in, and does what harm he safely can, so that the player has to finish the job.
func Defend(ctx context.Context, state *game.State, j judge.Judge) game.Move {
	th := theatreOf(&node{state: *state, judge: j})
	all := th.options()
	if len(all) == 1 {
		return all[0][0]
	}
	s := Search{Budget: DefenceBudget}
	moves, found := s.Choose(ctx, state, j)
	switch step := state.Step(); {
	case found, moves != nil && (step == game.StepIntercept || step == game.StepDoomsday):
		return moves[0]
	case step == game.StepCombat || step == game.StepBuild:
		if i := slices.IndexFunc(all, func(o option) bool { return th.isSound(o, j.Seat) }); i >= 0 {
			return all[i][0]
		}
	}
	return all[0][0]
}

// easyWin is the chance from which a rival attacks for the sake of it.
const easyWin = 0.95

// isSound reports whether an option is a plain one that cannot hurt its maker.
func (th *theatre) isSound(o option, player game.Seat) bool {
	switch m := &o[0]; m.Kind {
	case game.MoveLaunch:
		return len(o) == 1 && th.Owner(m.To) == player && th.Impact(th.SalvoOf(m), 0).Doomsday == 0
	case game.MoveBlitz:
		return th.targets.Has(m.To) && odds.Lookup(th.Spare(th.me, m.From), th.Armies(m.To)).Win >= easyWin
	default:
		return m.Kind == game.MoveTrade || m.Kind == game.MovePlace || m.Kind == game.MoveEnd
	}
}
