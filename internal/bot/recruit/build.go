package recruit

import (
	"cmp"

	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

// horde is more armies than one stack can use on a very large map. A single such stack would end up
// in a corner, and leave the enemy land elsewhere from which to recover.
const horde = 60

func (r *recruit) vast() bool { return len(r.v.Rules().Board.Territories) > horde }

func (r *recruit) build() game.Move {
	v := r.v
	if target, ok := r.cardStrike(); ok {
		return r.me.Nuke(game.Card(target))
	}
	if set, ok := r.bestSet(); ok {
		return r.me.Trade(set)
	}
	if v.BuildsLeft() >= 2*horde && r.vast() {
		if front := r.front(r.hostile); !front.Empty() {
			return r.me.Place(r.farthestPost(front), max(horde, v.BuildsLeft()/3))
		}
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
	_, front := r.targets()
	if front.Empty() {
		front = r.inbound.Around(r.hostile).And(r.v.SideOccupied(r.me))
	}
	if front.Empty() {
		return r.bridgehead()
	}
	return highest(front, r.v.Armies)
}

// farthestPost returns a place on the front that faces land which no horde can reach yet or, failing that, the weakest.
func (r *recruit) farthestPost(front board.Set) board.Territory {
	reached := r.links.Reach(r.stacks(horde), r.hostile)
	return highest(cmp.Or(r.front(r.hostile.Minus(reached)), front), func(t board.Territory) int { return -r.v.Armies(t) })
}
