package veteran

import (
	"cmp"

	"nukerisk/internal/bot/field"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

// enemyToApproach returns the land to march towards. That is the enemy land that Me borders or, if
// craters wall Me in, the land that the largest stack could still beat after crossing them.
func enemyToApproach(f *field.Field) board.Set {
	targets := f.Targets()
	if targets.Empty() {
		return f.Hostile()
	}
	if !f.Front(targets.Minus(f.Owned[game.Neutral])).Empty() {
		return targets
	}
	if !f.Links.Reach(f.Mine().Or(f.HeldCraters), f.Mine().Or(f.Craters).Or(f.Wastelands)).And(targets).Within(f.Owned[game.Neutral]) {
		targets = targets.Minus(f.Owned[game.Neutral])
	}
	if f.Besieges() {
		return cmp.Or(f.EasiestInvasion(targets), targets)
	}
	weak, host := targets, f.Most(f.Mine().Or(f.HeldCraters))
	for t := range targets.All() {
		if 2*f.Armies[t] > host {
			weak = weak.Without(t)
		}
	}
	return cmp.Or(weak, targets)
}

// March returns the best strategic move on a field that shows the real position, if any is worth making.
func (p *Player) March(f *field.Field) (best field.Order, ok bool) {
	v, top := f.View, 0.0
	roads := f.RoadsTo(enemyToApproach(f))
	for from := range f.Mine().Or(f.HeldCraters).All() {
		for to := range v.MoveTargets(f.Me, from).Minus(f.Truce.Dice).All() {
			armies, worth := p.weighMarch(f, &roads, from, to)
			if armies = min(armies, v.MostMoved(f.Me, from, to)); armies > 0 && worth > top {
				best, top = field.Order{Kind: field.March, From: from, To: to, N: armies}, worth
			}
		}
	}
	// Weapons are not left where they would be overrun (T17).
	if top > 0 && best.N == int(f.Spare(best.From)) && !f.Craters.Has(best.To) && f.Links[best.From].Meets(f.Hostile()) {
		best.Weapons = int(f.Weapons[best.From])
	}
	return best, top > 0
}

func (p *Player) weighMarch(f *field.Field, roads *field.Roads, from, to board.Territory) (armies int, worth float64) {
	spare, idle := f.Spare(from), roads.Length[from] > 1
	nearer := roads.Length[to] < roads.Length[from]
	switch {
	case f.Craters.Has(to):
		if nearer && idle && (f.Craters.Has(from) || f.MayCross(roads, from, to)) {
			return int(spare), spare
		}
	case f.Craters.Has(from):
		if nearer || roads.Craters[from] > 0 && !f.Links[from].Meets(f.Craters) {
			return int(spare), 2 * spare
		}
		return int(spare), spare / 4
	case f.Wastelands.Has(to):
		worth = p.wastelandWorth(f, to)
		if idle && nearer {
			return int(spare), worth + spare
		}
		return int(spare+3) / 4, worth
	case idle && nearer:
		return int(spare), spare + 1/float64(1+roads.Length[to]) + f.Armies[to]/1024
	case !idle && roads.Length[to] == 1 && !f.Allied.Has(to):
		return p.regroup(f, from, to)
	}
	return 0, 0
}

// regroup takes a stack to where no nuke can land, evens out two borders, or
// joins a stack that guards nothing to a larger one.
func (p *Player) regroup(f *field.Field, from, to board.Territory) (armies int, worth float64) {
	spare, guarded := f.Spare(from), borders(f)
	switch {
	case p.overfull(f, from, f.Armies[from]) && !f.Exposed().Has(to) && !guarded.Has(from):
		return int(spare), spare
	case guarded.Has(from) && guarded.Has(to):
		threat := func(t board.Territory) float64 { return f.Most(f.Links[t].And(f.Hostile())) - f.Armies[t] }
		spare = min(spare, (threat(to)-threat(from))/2)
	case guarded.Has(from), !guarded.Has(to) && f.Armies[to] < f.Armies[from]:
		return 0, 0
	case p.overfull(f, to, f.Armies[to]+spare):
		return 0, 0
	}
	return int(spare), spare / 2
}

// wastelandWorth is what entering a wasteland brings: land, the turn's card,
// and its owner's weapons and continent (T14, T15, T16).
func (p *Player) wastelandWorth(f *field.Field, t board.Territory) float64 {
	worth := 2.0
	if !f.Earned {
		worth += 2 + f.CardsWorth(2)
	}
	if c := f.Rules().Board.ContinentOf(t); f.Allied.Has(t) && (f.Weapons[t] > 0 || f.Holder(c) == f.Owner[t]) {
		return -game.MaxPieces // a teammate's loss
	}
	if f.Owner[t] != f.Me {
		c := f.Rules().Board.ContinentOf(t)
		if worth += 1 + float64(f.Weapons[t]); f.In.Has(f.Holder(c)) || f.Ground(c).Minus(f.Owned[f.Me]) == board.SetOf(t) {
			worth += float64(2 * c.Bonus)
		}
	}
	return worth
}
