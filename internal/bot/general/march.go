package general

import (
	"cmp"

	"nukerisk/internal/bot/field"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

// planMarch returns the best strategic move, if any is better than none. The evaluation sees only
// one turn ahead, so a march of several turns is chosen by a rule of thumb.
func (p *Player) planMarch() (best field.Order, ok bool) {
	const trust = 0.002
	s, f := &p.search, &p.root.f
	onward, far := stepToFront(f)
	if far && (f.Craters.Has(onward.To) || f.Craters.Has(onward.From)) {
		return onward, true
	}
	sources := f.Mine()
	if s.effort.beginSearch(); s.effort.crowded && !sources.Empty() {
		sources = marchers(f)
	}
	best, gain := s.bestMarch(f, sources, func(from board.Territory) board.Set { return f.View.MoveTargets(f.Me, from) })
	if far && !f.Links[onward.From].Meets(f.Hostile()) && s.after(f, onward)+trust-s.judge(f) >= gain {
		return onward, true
	}
	return best, gain > 0
}

// bestMarch returns the best strategic move from some sources, and how much better it is than none.
func (s *search) bestMarch(f *field.Field, sources board.Set, targets func(from board.Territory) board.Set) (best field.Order, gain float64) {
	still := s.judge(f)
	try := func(o field.Order) {
		if better := s.after(f, o) - still; better > gain {
			best, gain = o, better
		}
	}
	useful := f.Front(f.Hostile()).Or(f.Wastelands).Minus(f.Truce.Dice)
	for from := range sources.All() {
		for to := range targets(from).And(useful).All() {
			if s.effort.isSpent() {
				return best, gain
			}
			for _, n := range armyCounts(f, from, to) {
				if n > 0 {
					try(field.Order{Kind: field.March, From: from, To: to, N: n})
				}
			}
			if weapons := int(f.Weapons[from]); weapons > 0 && (f.Spare(from) >= 1 || !f.Wastelands.Has(to)) {
				try(field.Order{Kind: field.March, From: from, To: to, N: int(f.Spare(from)), Weapons: weapons})
			}
		}
	}
	return best, gain
}

// after judges a field with one more order carried out.
func (s *search) after(f *field.Field, o field.Order) float64 {
	s.trial = *f
	s.trial.Do(o)
	return s.judge(&s.trial)
}

// stepToFront looks at the stacks behind the front or in craters, and returns the move that brings
// most armies a step nearer to the enemy.
func stepToFront(f *field.Field) (best field.Order, ok bool) {
	quarry := cmp.Or(f.Targets().Minus(f.Owned[game.Neutral]), f.Hostile())
	if f.Front(quarry).Empty() && !f.Front(f.Hostile()).Empty() {
		quarry = f.Hostile() // the way leads through those who are spared
	}
	if f.Front(f.Hostile()).Empty() && f.Besieges() {
		quarry = cmp.Or(f.EasiestInvasion(quarry), quarry)
	}
	roads := f.RoadsTo(quarry)
	for from := range f.Mine().Or(f.HeldCraters).All() {
		if roads.Length[from] <= 1 || int(f.Spare(from)) < best.N {
			continue
		}
		for to := range f.View.MoveTargets(f.Me, from).Minus(f.Truce.Dice).All() {
			armies := min(int(f.Spare(from)), f.View.MostMoved(f.Me, from, to))
			onward := roads.Length[to] < roads.Length[from] && (!f.Craters.Has(to) || f.Craters.Has(from) || f.MayCross(&roads, from, to))
			if onward && (armies > best.N || ok && armies == best.N && roads.Length[to] < roads.Length[best.To]) {
				best, ok = field.Order{Kind: field.March, From: from, To: to, N: armies}, true
			}
		}
	}
	return best, ok
}

// armyCounts returns the numbers of armies that it is worth trying to move. A 0 is an unused entry.
func armyCounts(f *field.Field, from, to board.Territory) [3]int {
	spare := int(f.Spare(from))
	list := [3]int{spare}
	if spare > 3 && f.Links[from].Meets(f.Hostile()) {
		list[1] = spare / 2
	}
	if spare > 1 && f.Wastelands.Has(to) {
		list[2] = 1
	}
	return list
}
