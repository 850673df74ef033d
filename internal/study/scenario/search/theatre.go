package search

import (
	"math"

	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/study/scenario/goal"
)

// farthest is how many territories that do not matter an attack may pass through.
const farthest = 6

// few is how many territories a player has at most, for anybody to think of putting him out.
const few = 3

const cardsToTradeDown = 6 // B17

// A theatre is the part of the board that bears on the task, for the awaited seat.
type theatre struct {
	*game.State
	me      game.Seat
	isRival bool
	// targets are the others' territories that he wants taken or emptied. With needsAll he wants every one.
	targets  board.Set
	needsAll bool
	// keeps are his own that he wants to defend. They count only if the task outlasts his turn.
	keeps    board.Set
	outlasts bool
	// expendable are his own that he might lay waste, to enter them again (T15).
	expendable board.Set
	// columns are the places that he may attack from.
	columns board.Set
	// helped is set for a rival who may leave another rival to finish his work.
	helped bool
	// within has the hostile territories by how many attacks they are from a target, nearer ones included.
	within [farthest + 1]board.Set
	// price is the fewest armies that it takes to kill and leave behind, from each of those to a target.
	price [board.Slots]int16
	// firepower is how many armies all his weapons could kill.
	firepower int
}

func theatreOf(n *node) *theatre {
	th := &theatre{State: &n.state, me: n.state.Awaited()}
	j := &n.judge
	if n.wish() == Succeeds {
		th.outlasts = j.Lasting() || j.TurnsLeft > 1
		for i := range j.Goals {
			th.pursue(&j.Goals[i], j.EarnedCard)
		}
		th.watchRivals()
	} else {
		th.isRival, th.outlasts, th.helped = true, j.TurnsLeft > 0, th.nextMover() != j.Seat
		for i := range j.Goals {
			th.oppose(&j.Goals[i], j.Seat)
		}
		if his := th.Occupied(j.Seat); his.Len() <= few {
			th.targets = th.targets.Or(his)
		} else if th.outlasts {
			th.targets = th.targets.Or(th.largest(th.Armed(j.Seat), 2))
		}
	}
	th.targets, th.keeps = th.targets.Minus(th.SideOwned(th.me)).Or(th.targets.And(th.OpenWastelands())), th.keeps.And(th.Owned(th.me))
	if th.Rules().Weapons && !th.InMoratorium() {
		th.firepower = th.Rules().Ballistics(th.MayDouble()).Kills(th.TotalWeapons(th.me), 0)
	}
	th.survey()
	if th.columns = th.Held(th.me); th.columns.Meets(n.spearhead) {
		th.columns = n.spearhead
	}
	return th
}

// survey finds the ways to the targets.
func (th *theatre) survey() {
	hostile, ways := th.Hostile(th.me), th.Rules().Ways
	th.within[0] = th.targets.And(hostile)
	if th.firepower+th.BuildsLeft() > 0 && th.Rules().Weapons {
		for t := range th.within[0].All() {
			th.within[0] = th.within[0].Or(th.Interceptors(t).And(hostile)) // a conquest destroys them (T17)
		}
	}
	for t := range th.within[0].All() {
		th.price[t] = int16(th.Armies(t))
	}
	reached := th.within[0].Or(th.targets.And(th.OpenWastelands()))
	for i := 1; i <= farthest; i++ {
		th.within[i] = th.within[i-1].Or(ways.In.Around(reached).And(hostile))
		for t := range th.within[i].Minus(th.within[max(0, i-2)]).All() {
			cheapest := int16(math.MaxInt16)
			for next := range ways.Out[t].And(reached).All() {
				cheapest = min(cheapest, th.price[next])
			}
			th.price[t] = cheapest + 1 + int16(th.Armies(t))
		}
		reached = reached.Or(th.within[i])
	}
}

// watchRivals adds what the player may need whatever his goal: to win a weak rival's cards,
// and, if they are to move again, to strike at their weapons and to stay alive.
func (th *theatre) watchRivals() {
	for seat := range (th.Survivors() &^ th.Rules().Side(th.me)).All() {
		if his := th.Occupied(seat); his.Len() <= few && (th.outlasts || th.HandSize(seat)+th.HandSize(th.me) >= cardsToTradeDown) {
			th.targets = th.targets.Or(his)
		}
		if th.outlasts {
			th.targets = th.targets.Or(th.Armed(seat))
		}
	}
	if mine := th.Occupied(th.me); th.outlasts && mine.Len() <= few {
		th.keeps = th.keeps.Or(mine)
	}
}

func (th *theatre) nextMover() game.Seat {
	seat := th.Rules().After(th.Mover())
	for !th.In(seat) {
		seat = th.Rules().After(seat)
	}
	return seat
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
			th.expendable = th.Occupied(th.me).Minus(th.Stacks(th.me, 3))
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
	threats := th.Rules().Ways.In.Around(guarded).And(th.Hostile(th.me)).And(th.rivalsReach())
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
		guarded = th.around(th.Held(player)).Or(th.Wastelands())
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
// from a target than the place itself, and leaves them some hope of taking one.
func (th *theatre) ahead(from board.Territory, attackers int) (hopeful board.Set) {
	next := th.Rules().Ways.Out[from]
	if attackers <= 0 {
		return board.Set{}
	}
	for distance, ring := range th.within {
		if next.Meets(ring) {
			next = next.And(th.within[min(distance+1, farthest, attackers/2)])
			break
		}
	}
	for t := range next.And(th.within[farthest]).All() {
		if int(th.price[t]) <= attackers*3/2+1+th.firepower {
			hopeful = hopeful.With(t)
		}
	}
	return hopeful
}

// exposed returns those of his keeps that most need defending: of many, the ones that a rival's armies can reach soonest.
func (th *theatre) exposed() board.Set {
	if th.keeps.Len() <= few {
		return th.keeps
	}
	for _, danger := range []board.Set{th.rivalsReach(), th.Owned(game.Neutral)} {
		if bordering := th.keeps.And(th.around(danger)); !bordering.Empty() {
			return bordering
		}
	}
	return th.keeps
}

// rivalsReach returns where his rivals have armies, and the neutral territories next to those.
func (th *theatre) rivalsReach() (held board.Set) {
	for seat := range (th.Survivors() &^ th.Rules().Side(th.me)).All() {
		held = held.Or(th.Held(seat))
	}
	return held.Or(th.around(held).And(th.Owned(game.Neutral)))
}
