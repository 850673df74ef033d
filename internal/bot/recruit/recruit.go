// Package recruit is the quick and plain bot, for a first game and for the simulator.
package recruit

import (
	"math"

	"nukerisk/internal/bot"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

// recruit builds on one border, attacks whatever it outnumbers, and works
// towards one continent at a time. It looks no further than the next move.
type recruit struct {
	v       *game.View
	me      game.Seat
	links   *board.Links // where armies can go
	inbound *board.Links // from where they can come
	hostile board.Set    // what other sides occupy
	goal    board.Set    // the continent that it is after
	goalAt  int          // the round in which it chose the goal
	volleys []game.Volley

	// The fields below are caches, and can be computed again from the view.
	posts  []post // where starting armies may go
	battle battle
}

// New makes a player.
func New() bot.Bot { return new(recruit) }

func (r *recruit) Move(v *game.View) game.Move {
	if r.v != v || r.me != v.Viewer {
		*r = recruit{v: v, me: v.Viewer, links: &v.Rules().Ways.Out, inbound: &v.Rules().Ways.In, goal: r.goal, goalAt: r.goalAt}
	}
	r.hostile = v.Hostile(r.me)
	step := v.Step()
	r.battle.begun = r.battle.begun && !v.AtTurnStart() && (step == game.StepCombat || step == game.StepOccupy)
	switch step {
	case game.StepClaim:
		return r.claim()
	case game.StepOffer:
		return r.me.Pass()
	case game.StepAnswer:
		return r.answer()
	case game.StepDeploy:
		return r.deploy()
	case game.StepCapital:
		return r.me.Capital(highest(v.Occupied(r.me), v.Armies))
	case game.StepBuild:
		return r.build()
	case game.StepOccupy:
		return r.occupy()
	case game.StepIntercept:
		return r.intercept()
	case game.StepDoomsday:
		return r.doomsday()
	}
	return r.combat()
}

// highest returns the territory with the highest score, the first of equals. The set is not empty.
func highest(among board.Set, score func(board.Territory) int) board.Territory {
	best, top := among.First(), math.MinInt
	for t := range among.All() {
		if n := score(t); n > top {
			best, top = t, n
		}
	}
	return best
}

// continent returns the continent to fight for, chosen once a round and when it has been won.
func (r *recruit) continent() board.Set {
	if r.goalAt != r.v.Round() || !r.goal.Meets(r.hostile) {
		r.goal, r.goalAt = r.nearestContinent(), r.v.Round()
	}
	return r.goal
}

// nearestContinent returns, of those that others still stand in, the one where its own share of the force is greatest.
func (r *recruit) nearestContinent() (best board.Set) {
	bestMine, bestTheirs := 0, 1
	own, continents := r.v.Occupied(r.me), r.v.Rules().Board.Continents
	for i := range continents {
		if land := continents[i].Territories; land.Meets(own) && land.Meets(r.hostile) {
			if mine, theirs := r.force(land.And(own)), r.force(land.And(r.hostile)); mine*bestTheirs > bestMine*theirs {
				best, bestMine, bestTheirs = land, mine, theirs
			}
		}
	}
	return best
}

// force counts armies, and one more for each territory.
func (r *recruit) force(territories board.Set) int {
	return territories.Len() + r.v.ArmiesIn(territories)
}

// front returns its territories that border any of targets.
func (r *recruit) front(targets board.Set) board.Set {
	return r.inbound.Around(targets).And(r.v.Occupied(r.me))
}

// targets returns what others hold of its continent or, if it borders none of that, of the world; and its front with them.
func (r *recruit) targets() (targets, front board.Set) {
	wanted := r.continent().And(r.hostile)
	if front := r.front(wanted); !front.Empty() {
		return wanted, front
	}
	return r.hostile, r.front(r.hostile)
}
