// Package recruit is the quick and plain bot, for a first game and for the simulator.
package recruit

import (
	"cmp"
	"math"

	"nukerisk/internal/board"
	"nukerisk/internal/bot"
	"nukerisk/internal/game"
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
}

// New makes a player.
func New() bot.Bot { return new(recruit) }

func (r *recruit) Move(v *game.View) game.Move {
	r.v, r.me, r.hostile = v, v.Viewer, v.Hostile(v.Viewer)
	r.links, r.inbound = &v.Rules().Ways.Out, &v.Rules().Ways.In
	switch v.Step() {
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
func (r *recruit) nearestContinent() board.Set {
	var best board.Set
	bestMine, bestTheirs := 0, 1
	for i := range r.v.Rules().Board.Continents {
		land := r.v.Rules().Board.Continents[i].Territories
		mine, theirs := r.force(land.And(r.v.Occupied(r.me))), r.force(land.And(r.hostile))
		if theirs > 0 && mine*bestTheirs > bestMine*theirs {
			best, bestMine, bestTheirs = land, mine, theirs
		}
	}
	return best
}

// force counts armies, and one more for each territory.
func (r *recruit) force(territories board.Set) int {
	total := territories.Len()
	for t := range territories.All() {
		total += r.v.Armies(t)
	}
	return total
}

// front returns its territories that border any of targets.
func (r *recruit) front(targets board.Set) board.Set {
	return r.inbound.Around(targets).And(r.v.Occupied(r.me))
}

// targets returns what others hold of its continent or, if it borders none of that, of the world.
func (r *recruit) targets() board.Set {
	if wanted := r.continent().And(r.hostile); !r.front(wanted).Empty() {
		return wanted
	}
	return r.hostile
}

func (r *recruit) claim() game.Move {
	b := r.v.Rules().Board
	return r.me.Claim(highest(r.v.Unclaimed(), func(t board.Territory) int {
		land := b.Continents[b.Territories[t].Continent].Territories
		return (1 + 2*land.And(r.v.Owned(r.me)).Len() - land.And(r.hostile).Len()) * 100 / land.Len()
	}))
}

func (r *recruit) answer() game.Move {
	offered, asked := r.v.SwapOffer()
	if goal := r.continent(); goal.Has(offered) && !goal.Has(asked) {
		return r.me.Accept()
	}
	return r.me.Decline()
}

// deploy spreads its own armies along the front in its continent, and puts neutral's beside the opponent.
func (r *recruit) deploy() game.Move {
	v := r.v
	if v.Deploying() == game.Neutral {
		opponent := v.Owned(v.Rules().After(r.me))
		return r.me.Place(highest(v.Occupied(game.Neutral), func(t board.Territory) int {
			return 2*r.links[t].And(opponent).Len() - 2*r.links[t].And(v.Owned(r.me)).Len() - v.Armies(t)
		}), 1)
	}
	targets := r.targets()
	return r.me.Place(highest(cmp.Or(r.front(targets), v.Occupied(r.me)), func(t board.Territory) int {
		return 3*r.links[t].And(targets).Len() - v.Armies(t)
	}), 1)
}

func (r *recruit) build() game.Move {
	v := r.v
	if m, ok := r.cardStrike(); ok {
		return m
	}
	if set, ok := r.bestSet(); ok {
		return r.me.Trade(set)
	}
	base := r.base()
	if n := r.weaponsToBuild(); n > 0 {
		return r.me.Arm(game.LandSite(base), n)
	}
	return r.me.Place(base, v.BuildsLeft())
}

func (r *recruit) bestSet() (best [3]game.Card, ok bool) {
	if !r.v.MayTrade() || r.v.Hand.Len() < len(best) {
		return best, false
	}
	top := 0
	for set := range r.v.Sets(r.v.Hand) {
		cards := game.CardsOf(set[:]...)
		worth := 4*r.v.SetValue(set) - cards.Wilds
		if cards.Territories.Meets(r.v.BonusTerritories()) {
			worth += 8
		}
		if worth > top {
			best, top = set, worth
		}
	}
	return best, top > 0
}

// base returns where to build: its strongest place on the front or, with no
// front, a teammate's, or on the way to one.
func (r *recruit) base() board.Territory {
	front := r.front(r.targets())
	if front.Empty() {
		front = r.inbound.Around(r.hostile).And(r.v.SideOccupied(r.me))
	}
	if front.Empty() {
		return r.bridgehead()
	}
	return highest(front, r.v.Armies)
}

func (r *recruit) combat() game.Move {
	if m, ok := r.cardStrike(); ok {
		return m
	}
	if m, ok := r.salvo(); ok {
		return m
	}
	if m, ok := r.attack(); ok {
		return m
	}
	return r.strategicMove()
}

// attack blitzes the best target that it outnumbers: in its continent or a
// capital, of a player nearly out, and weakly held.
func (r *recruit) attack() (game.Move, bool) {
	const continentWorth, lastStandWorth, lastStand = 6, 8, 3
	v, goal := r.v, r.continent().Or(r.v.Capitals())
	var from, to board.Territory
	top := math.MinInt
	for source := range r.stacks(3).All() {
		spare, melting := v.Spare(r.me, source), v.Craters().Has(source)
		for target := range r.links[source].And(r.hostile).All() {
			defenders := v.Armies(target)
			if spare <= defenders-defenders/8 && !melting { // three dice beat two in a long battle
				continue
			}
			worth := min(spare, 4) - defenders
			if goal.Has(target) {
				worth += continentWorth
			}
			if owner := v.Owner(target); v.Owned(owner).Len() <= lastStand && v.Knows(owner) {
				worth += lastStandWorth
			}
			if worth > top {
				from, to, top = source, target, worth
			}
		}
	}
	return r.me.Blitz(from, to), top > math.MinInt
}

// stacks returns its territories with at least so many armies, and the craters that it is in.
func (r *recruit) stacks(least int) board.Set {
	stacks := r.v.Held(r.me).And(r.v.Craters())
	for t := range r.v.Occupied(r.me).All() {
		with := stacks.With(t) // worked out first, so that the test compiles to no branch
		if r.v.Armies(t) >= least {
			stacks = with
		}
	}
	return stacks
}

// occupy sends everything on, unless the enemy is only behind it, or on both sides.
func (r *recruit) occupy() game.Move {
	c := r.v.Conquest()
	behind, ahead := r.links[c.From].And(r.hostile), r.links[c.To].And(r.hostile)
	switch {
	case behind.Empty() || r.v.Craters().Has(c.From):
		return r.me.Occupy(c.Most)
	case ahead.Empty():
		return r.me.Occupy(c.Least)
	}
	return r.me.Occupy(max(c.Least, c.Most-min(c.Most/3, r.force(behind.Minus(ahead)))))
}
