package search

import (
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/study/scenario/goal"
)

// farthest is how many territories that do not matter an attack may pass through.
const farthest = 3

// A theatre is the part of the board that bears on the task, for the awaited seat.
type theatre struct {
	*game.State
	me game.Seat
	// targets are the others' territories that he wants taken or emptied. With needsAll he wants every one.
	targets  board.Set
	needsAll bool
	// keeps are his own that he wants to defend. They count only if the task outlasts his turn.
	keeps    board.Set
	outlasts bool
	// within has the hostile territories by how many attacks they are from a target, nearer ones included.
	within [farthest + 1]board.Set
}

func theatreOf(n *node) *theatre {
	th := &theatre{State: &n.state, me: n.state.Awaited()}
	j := &n.judge
	if n.wish() == Succeeds {
		th.outlasts = j.Lasting() || j.TurnsLeft > 1
		for i := range j.Goals {
			th.pursue(&j.Goals[i], j.EarnedCard)
		}
	} else {
		th.outlasts = j.TurnsLeft > 0
		for i := range j.Goals {
			th.oppose(&j.Goals[i], j.Seat)
		}
	}
	th.targets, th.keeps = th.targets.Minus(th.SideOwned(th.me)).Or(th.targets.And(th.OpenWastelands())), th.keeps.And(th.Owned(th.me))
	hostile := th.Hostile(th.me)
	th.within[0] = th.targets.And(hostile)
	for t := range th.within[0].All() {
		if th.Rules().Weapons {
			th.within[0] = th.within[0].Or(th.Interceptors(t).And(hostile)) // a conquest destroys them (T17)
		}
	}
	for i := 1; i <= farthest; i++ {
		th.within[i] = th.within[i-1].Or(th.Rules().Ways.In.Around(th.within[i-1].Or(th.targets)).And(hostile))
	}
	return th
}

// pursue adds what the player needs for a goal.
func (th *theatre) pursue(g *goal.Goal, earnedCard bool) {
	var wanted, guarded board.Set
	switch g.Kind {
	case goal.Win:
		wanted, th.needsAll = th.Hostile(th.me).Minus(th.Owned(game.Neutral)), true
	case goal.Out:
		wanted, th.needsAll = th.Occupied(g.Seat), true
	case goal.Take, goal.TakeContinent:
		wanted, th.needsAll = g.Ground(&th.Position), true
	case goal.Deny:
		wanted = th.earning(g.Seat, g.N+1)
	case goal.Card:
		if !earnedCard {
			wanted = th.around(th.Held(th.me)).Or(th.OpenWastelands())
		}
	case goal.Hold, goal.HoldContinent:
		wanted, guarded, th.needsAll = g.Ground(&th.Position), g.Ground(&th.Position), true
	case goal.Builds:
		guarded, th.needsAll = th.nearlyOwned(), true
		wanted = guarded
	case goal.Survive:
		guarded = th.largest(th.Occupied(th.me), 3)
	}
	// What stands next to his ground can be struck before it strikes.
	threats := th.Rules().Ways.In.Around(guarded).And(th.Hostile(th.me)).Minus(th.Owned(game.Neutral))
	th.targets, th.keeps = th.targets.Or(wanted).Or(threats), th.keeps.Or(guarded)
}

// oppose adds what a rival needs to keep the player from a goal.
func (th *theatre) oppose(g *goal.Goal, player game.Seat) {
	var wanted, guarded board.Set
	switch g.Kind {
	case goal.Win:
		guarded = th.Occupied(th.me)
	case goal.Out:
		guarded = th.Occupied(g.Seat)
	case goal.Take, goal.TakeContinent, goal.Hold, goal.HoldContinent:
		guarded = g.Ground(&th.Position)
		wanted = guarded.And(th.Owned(player))
	case goal.Deny:
		guarded = th.earning(g.Seat, g.N+1)
	case goal.Card:
		guarded = th.around(th.Held(player))
	case goal.Builds:
		wanted = th.earning(player, g.N)
	case goal.Survive:
		wanted, th.needsAll = th.Occupied(player), true
	}
	if th.outlasts {
		wanted = wanted.Or(th.largest(th.Rules().Ways.In.Around(guarded).And(th.Occupied(player)), 2))
		th.keeps = th.keeps.Or(guarded)
	}
	th.targets = th.targets.Or(wanted)
}

// earning returns the territories whose loss could bring a seat below so many builds: his
// continents or, if two territories fewer would do it, all that he owns.
func (th *theatre) earning(seat game.Seat, builds int) (ground board.Set) {
	income := th.Income(seat)
	if max(3, (th.Owned(seat).Len()-2)/3)+income.Continents < builds {
		return th.Owned(seat)
	}
	for i := range th.Rules().Board.Continents {
		if c := &th.Rules().Board.Continents[i]; th.OwnsContinent(seat, c) {
			ground = ground.Or(c.Territories.And(th.Owned(seat)))
		}
	}
	return ground
}

// nearlyOwned returns the continents of which he lacks two territories at most.
func (th *theatre) nearlyOwned() (ground board.Set) {
	for i := range th.Rules().Board.Continents {
		if needed := game.NeededForBonus(&th.Rules().Board.Continents[i], th.Craters()); needed.Minus(th.Owned(th.me)).Len() <= 2 {
			ground = ground.Or(needed)
		}
	}
	return ground
}

func (th *theatre) around(places board.Set) board.Set { return th.Rules().Ways.Out.Around(places) }

// largest returns at most n of some territories, those with most armies.
func (th *theatre) largest(among board.Set, n int) (chosen board.Set) {
	for ; n > 0 && !among.Empty(); n-- {
		best := among.First()
		for t := range among.All() {
			if th.Armies(t) > th.Armies(best) {
				best = t
			}
		}
		chosen, among = chosen.With(best), among.Without(best)
	}
	return chosen
}

// ahead returns what so many attackers might attack from a place: whatever is no farther
// from a target than the place itself, and leaves them enough to get there.
func (th *theatre) ahead(from board.Territory, attackers int) board.Set {
	next := th.Rules().Ways.Out[from]
	if attackers <= 0 {
		return board.Set{}
	}
	for distance, ring := range th.within {
		if next.Meets(ring) {
			return next.And(th.within[min(distance+1, farthest, (attackers-1)/2)])
		}
	}
	return board.Set{}
}

// exposed returns those of his keeps that a rival's armies border, or all of them if weapons can reach them anyway.
func (th *theatre) exposed() board.Set {
	var rivals board.Set
	for _, seat := range th.Rules().Players {
		if !th.Rules().Side(th.me).Has(seat) {
			rivals = rivals.Or(th.Held(seat))
		}
	}
	if bordering := th.keeps.And(th.around(rivals.Or(th.Owned(game.Neutral)))); !bordering.Empty() && th.keeps.Len() > 3 {
		return bordering
	}
	return th.keeps
}
