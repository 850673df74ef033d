package recruit

import (
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

// A roadmap says how far each territory is from the enemy, by the way that
// crosses the fewest craters.
type roadmap struct {
	distance [board.Slots]uint8 // only for comparing
	craters  [board.Slots]uint8 // on the way, the territory itself included
}

func (r *recruit) roadmap() (m roadmap) {
	craters, seen, edge := r.v.Craters(), r.hostile, r.hostile
	var shore board.Set // craters beside what has been seen
	for distance, crossed := uint8(1), uint8(0); !edge.Empty(); distance++ {
		next := r.inbound.Around(edge).Minus(seen)
		shore = shore.Or(next.And(craters))
		if edge = next.Minus(craters); edge.Empty() {
			edge, shore = shore, board.Set{}
			crossed++
		}
		seen = seen.Or(edge)
		for t := range edge.All() {
			m.distance[t], m.craters[t] = distance, crossed
		}
	}
	return m
}

// bridgehead returns its territory that is nearest to an enemy it does not border.
func (r *recruit) bridgehead() board.Territory {
	m := r.roadmap()
	return highest(r.v.Occupied(r.me), func(t board.Territory) int {
		return r.v.Armies(t) - int(m.distance[t])*game.MaxPieces
	})
}

// strategicMove takes the most armies that it can a step towards the enemy.
// Armies that melt in a crater count for more, and so does a wasteland's card.
func (r *recruit) strategicMove() game.Move {
	const wastelandWorth = 8
	v := r.v
	best, top := r.me.End(), 0
	var idle board.Set
	for from := range r.stacks(2).All() {
		if !r.links[from].Meets(r.hostile) || r.links[from].Meets(v.OpenWastelands()) {
			idle = idle.With(from)
		}
	}
	if idle.Empty() {
		return best
	}
	m := r.roadmap()
	for from := range idle.All() {
		to, armies := r.step(&m, from)
		worth := armies
		if v.Craters().Has(from) {
			worth *= 4
		}
		if v.OpenWastelands().Has(to) {
			worth += wastelandWorth
		}
		if armies > 0 && worth > top {
			best, top = r.me.Move(from, to, armies, 0), worth
		}
	}
	return best
}

// step returns where the armies in a place should go, and how many: perhaps none.
func (r *recruit) step(m *roadmap, from board.Territory) (to board.Territory, armies int) {
	v := r.v
	spare, open := v.Spare(r.me, from), v.MoveTargets(r.me, from)
	if open.Empty() {
		return from, 0
	}
	to = highest(open, func(t board.Territory) int { return -int(m.distance[t]) })
	wastelands := open.And(v.OpenWastelands())
	switch {
	case r.links[from].Meets(r.hostile):
		return wastelands.First(), (spare + 2) / 3
	case m.distance[to] < m.distance[from] && (!v.Craters().Has(to) || r.mayCross(m, from, to)):
		return to, v.MostMoved(r.me, from, to)
	case !wastelands.Empty():
		return wastelands.First(), 1
	}
	return from, 0
}

// mayCross reports whether enough armies would survive the craters ahead (F8) to attack on the far
// side. A very large stack crosses in any case, or some games would never end.
func (r *recruit) mayCross(m *roadmap, from, crater board.Territory) bool {
	const landing, greatHost = 4, 20
	if r.v.Craters().Has(from) {
		return true
	}
	survivors := r.v.Rules().AfterTolls(r.v.Spare(r.me, from), int(m.craters[crater]))
	beaches := r.links.Reach(board.SetOf(crater), r.v.Craters()).And(r.hostile)
	if beaches.Empty() {
		return survivors >= landing
	}
	weakest := highest(beaches, func(t board.Territory) int { return -r.v.Armies(t) })
	return survivors >= min(greatHost, r.v.Armies(weakest)+landing+r.force(beaches)/2)
}
