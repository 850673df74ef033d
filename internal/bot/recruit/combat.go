package recruit

import (
	"math"

	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

func (r *recruit) combat() game.Move {
	if target, ok := r.cardStrike(); ok {
		return r.me.Nuke(game.Card(target))
	}
	if r.v.MayLaunch() {
		if m, ok := r.salvo(); ok {
			r.battle.begun = false
			return m
		}
	}
	if from, to, ok := r.attack(); ok {
		return r.me.Blitz(from, to)
	}
	return r.strategicMove()
}

// A battle is what it keeps from one attack of a combat to the next.
type battle struct {
	begun    bool
	craters  board.Set // as it began: a new one may have changed anything
	fighters board.Set // every place that may still attack, and perhaps others
	prize    board.Set // its continent, and the capitals
	dying    board.Set // the land of those who have little left
	victim   game.Seat // of the last attack
}

// leastStack is the fewest armies with which it attacks, but out of a crater.
const leastStack = 3

// attack picks the best target that it outnumbers: in its continent or a
// capital, of a player nearly out, and weakly held.
func (r *recruit) attack() (from, to board.Territory, ok bool) {
	v, b := r.v, &r.battle
	if !b.begun || b.craters != v.Craters() {
		*b = battle{begun: true, craters: v.Craters(), fighters: r.stacks(leastStack), victim: game.Neutral}
		for seat := range v.Survivors().All() {
			r.noteDying(seat)
		}
	}
	r.noteDying(b.victim)
	b.prize = r.continent().Or(v.Capitals())
	top := math.MinInt
	for source := range b.fighters.All() {
		if target, worth := r.bestTarget(source); worth > top {
			from, to, top = source, target, worth
		}
	}
	b.fighters, b.victim = b.fighters.With(to), v.Owner(to)
	return from, to, top > math.MinInt
}

// bestTarget returns the best target of a source, and its score. It removes a source that can no
// longer attack from the fighters.
func (r *recruit) bestTarget(source board.Territory) (best board.Territory, top int) {
	const prizeWorth, lastStandWorth = 6, 8
	b, spare, top := &r.battle, r.v.Spare(r.me, source), math.MinInt
	melting := r.v.Owner(source) == game.Nobody
	if spare == 0 || spare+1 < leastStack && !melting || !r.links[source].Meets(r.hostile) {
		b.fighters = b.fighters.Without(source)
		return 0, top
	}
	for t := range r.links[source].And(r.hostile).All() {
		defenders := r.v.Armies(t)
		if spare <= defenders-defenders/8 && !melting { // three dice beat two in a long battle
			continue
		}
		worth := min(spare, 4) - defenders
		if b.prize.Has(t) {
			worth += prizeWorth
		}
		if b.dying.Has(t) {
			worth += lastStandWorth
		}
		if worth > top {
			best, top = t, worth
		}
	}
	return best, top
}

func (r *recruit) noteDying(seat game.Seat) {
	const lastStand = 3
	if owned := r.v.Owned(seat); owned.Len() <= lastStand && r.v.Knows(seat) {
		r.battle.dying = r.battle.dying.Or(owned)
	}
}

// stacks returns its territories with at least so many armies, and the craters that it is in.
func (r *recruit) stacks(least int) board.Set {
	return r.v.Stacks(r.me, least).Or(r.v.Held(r.me).And(r.v.Craters()))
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
	staying := r.force(behind.Minus(ahead))
	if c.Most >= horde && staying > 0 && r.vast() { // what is behind may lead on to more
		staying = r.force(r.links.Reach(board.SetOf(c.From), r.hostile.Minus(ahead)).And(r.hostile)) * 2
	}
	return r.me.Occupy(max(c.Least, c.Most-min(c.Most/3, staying)))
}
