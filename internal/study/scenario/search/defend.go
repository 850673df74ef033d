package search

import (
	"context"
	"slices"

	"nukerisk/internal/rules/game"
	"nukerisk/internal/study/scenario/judge"
)

// DefenceBudget is how many moves a rival may try before he makes one.
const DefenceBudget = 40_000

// Defend returns the awaited rival's move: one that stops the player, if he can find it. If
// not he shoots down and fires what he can, and otherwise digs in.
func Defend(ctx context.Context, state *game.State, j judge.Judge) game.Move {
	all := options(&node{*state, j})
	if len(all) == 1 {
		return all[0][0]
	}
	s := Search{Budget: DefenceBudget}
	moves, found := s.Choose(ctx, state, j)
	switch step := state.Step(); {
	case found, moves != nil && (step == game.StepIntercept || step == game.StepDoomsday):
		return moves[0]
	case step == game.StepCombat:
		return state.Awaited().End()
	case step == game.StepBuild:
		if i := slices.IndexFunc(all, func(o option) bool { return o[0].Kind == game.MovePlace }); i >= 0 {
			return all[i][0]
		}
	}
	return all[0][0]
}
