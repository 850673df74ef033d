package general

import (
	"slices"

	"nukerisk/internal/board"
	"nukerisk/internal/bot/field"
	"nukerisk/internal/bot/veteran"
	"nukerisk/internal/game"
)

// planBuild searches a whole turn, from its builds on.
//
//  1. For each number of sets that may be traded, offer the campaigns, and each
//     first attack with all the builds behind it.
//  2. Deepen the best of those lines.
//  3. Move builds that the best line can do without to where they are worth more.
//  4. Weigh each card strike against the turn that it would replace.
func (p *Player) planBuild(root *line) {
	s := &p.search
	l := s.branch(root)
	for {
		if !l.f.MustTrade() {
			s.campaign(l)
			p.concentrate(l)
		}
		if !l.f.MustTrade() && (!l.f.HasSet || root.f.View.TradingDown()) {
			break
		}
		l.do(field.Order{Kind: field.Trade})
	}
	s.drop(l)
	s.deepen()
	for passes := 2; passes > 0 && p.redistribute(root); {
		passes--
	}
	if f := &root.f; f.View.MayNuke() {
		s.strikes(root)
	}
}

// strikes weighs the card strikes (F4).
func (s *search) strikes(root *line) {
	f := &root.f
	for t := range f.Hand.Territories.And(f.Hostile()).Minus(f.Truce.Nukes).All() {
		l := s.branch(root)
		l.do(field.Order{Kind: field.Strike, To: t})
		s.weigh(l)
		s.drop(l)
	}
}

// posts returns where builds are worth trying: the front or, with none, the way to one.
func (p *Player) posts(f *field.Field) board.Set {
	if front := f.Front(f.Hostile()); !front.Empty() {
		return front
	}
	return board.SetOf(p.veteran.Base(f))
}

// concentrate offers the lines that begin with all builds in one place.
func (p *Player) concentrate(l *line) {
	s, f := &p.search, &l.f
	posts := p.posts(f)
	for t := range posts.All() {
		next := s.branch(l)
		next.do(field.Order{Kind: field.Place, To: t, N: f.Builds})
		sources := board.SetOf(t)
		if t == f.Largest(posts) {
			sources = f.Mine().Or(f.HeldCraters)
		}
		s.extend(next, sources)
		s.offer(next)
	}
	if weapons := f.Rules().Affordable(f.Builds); f.MayArm && weapons > 0 {
		next := s.branch(l)
		next.do(veteran.Armament(f, weapons))
		s.extend(next, f.Mine().Or(f.HeldCraters))
		s.offer(next)
	}
}

// redistribute tries the best line with part of its largest placing elsewhere,
// or as weapons, and reports whether that is better.
func (p *Player) redistribute(root *line) bool {
	const longPlan = 10
	s, f := &p.search, &root.f
	orders, before := slices.Clone(s.best.orders), s.best.value
	builds := preparations(orders)
	donor := -1
	for i, o := range orders[:builds] {
		if o.Kind == field.Place && (donor < 0 || o.N > orders[donor].N) {
			donor = i
		}
	}
	if donor < 0 || len(orders) > longPlan || s.work > s.budget.Work {
		return false
	}
	whole := orders[donor].N
	orders = slices.Insert(orders, builds, field.Order{})
	try := func(o field.Order) float64 {
		orders[donor].N, orders[builds] = whole-f.Cost(o), o
		l := s.branch(root)
		s.follow(l, orders...)
		s.weigh(l)
		s.drop(l)
		return l.value
	}
	// A recipient gets more for as long as more is better.
	give := func(order func(n int) field.Order) {
		for n, last := (whole+3)/4, before; ; n = min(whole, 2*n) {
			value := try(order(n))
			if value < last || n == whole {
				return
			}
			last = value
		}
	}
	for t := range p.posts(f).Without(orders[donor].To).All() {
		give(func(n int) field.Order { return field.Order{Kind: field.Place, To: t, N: n} })
	}
	if f.MayArm && !slices.ContainsFunc(orders, func(o field.Order) bool { return o.Kind == field.Arm }) {
		give(func(n int) field.Order { return veteran.Armament(f, f.Rules().Affordable(n)) })
	}
	return s.best.value > before
}

// preparations counts the trades and builds with which some orders begin.
func preparations(orders []field.Order) (n int) {
	for n < len(orders) && orders[n].Prepares() {
		n++
	}
	return n
}

// deploy places a starting army (B2). Every few armies it plans its first turn
// as if all that it has left were that turn's builds, and the others had put
// theirs on their largest stacks.
func (p *Player) deploy() game.Move {
	const every = 4
	f, v := &p.root.f, p.root.f.View
	reserve := v.Reserve(f.Me)
	if len(p.plan) == 0 || !f.Mine().Has(p.plan[0].To) || reserve%every == 0 {
		for rival := range f.Rivals {
			f.Armies[f.Largest(f.Land(rival))] += float64(v.Reserve(rival))
		}
		f.Builds = reserve + f.Income(f.Me)
		p.think(p.planBuild)
		p.plan = p.plan[:preparations(p.plan)]
	}
	most := 0
	for i, o := range p.plan {
		if o.N > p.plan[most].N {
			most = i
		}
	}
	p.plan[most].N--
	return f.Me.Place(p.plan[most].To, 1)
}
