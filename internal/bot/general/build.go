package general

import (
	"slices"

	"nukerisk/internal/bot/field"
	"nukerisk/internal/bot/veteran"
	"nukerisk/internal/rules/board"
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
			s.armedCampaigns(l)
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

// armedCampaigns offers the campaigns again with builds spent on weapons, when a weapon kills more than its cost would.
func (s *search) armedCampaigns(l *line) {
	f := &l.f
	if !f.MayArm || !f.MayLaunch || f.Power <= f.Rules().WeaponCost {
		return
	}
	for share := range s.budget.Arsenals {
		if weapons := f.Rules().Affordable(f.Builds) * (share + 1) / s.budget.Arsenals; weapons > 0 {
			armed := s.branch(l)
			armed.do(veteran.Armament(f, weapons))
			s.campaign(armed)
			s.drop(armed)
		}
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

// buildSites returns the territories on which it is worth trying builds: the front or, if there is
// none, the way to one. If the front is long, it keeps only the stacks and the territories that
// guard a continent or a capital.
func (p *Player) buildSites(f *field.Field) (posts board.Set) {
	const guard = 4 // armies
	front := f.Front(f.Hostile())
	switch {
	case front.Empty():
		return board.SetOf(p.veteran.Base(f))
	case front.Len() <= p.search.budget.Posts:
		return front
	}
	var weight [board.Slots]float64
	for t := range front.All() {
		weakest := f.Armies[f.Smallest(f.Links[t].And(f.Hostile()))]
		weight[t] = f.Armies[t] + 1/(2+weakest)
		if f.Capitals.Has(t) || f.Holder(f.Rules().Board.ContinentOf(t)) == f.Me {
			weight[t] += guard
		}
	}
	for range p.search.budget.Posts {
		posts = posts.With(field.Best(front.Minus(posts), func(t board.Territory) float64 { return weight[t] }))
	}
	return posts
}

// concentrate offers the lines that begin with all builds in one place.
func (p *Player) concentrate(l *line) {
	s, f := &p.search, &l.f
	posts := p.buildSites(f)
	for t := range posts.All() {
		next := s.branch(l)
		next.do(field.Order{Kind: field.Place, To: t, N: f.Builds})
		sources := board.SetOf(t)
		if t == f.Largest(posts) {
			sources = f.Mine().Or(f.HeldCraters)
		}
		s.weigh(next)
		s.extend(next, sources)
		s.keep(next)
	}
	if weapons := f.Rules().Affordable(f.Builds); f.MayArm && weapons > 0 {
		next := s.branch(l)
		next.do(veteran.Armament(f, weapons))
		s.weigh(next)
		s.extend(next, f.Mine().Or(f.HeldCraters))
		s.keep(next)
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
	if donor < 0 || len(orders) > longPlan || s.work > s.budget.Work || s.effort.isSpent() {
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
	// give moves builds to one recipient for as long as that improves the line.
	give := func(order func(n int) field.Order) {
		for n, last := (whole+3)/4, before; ; n = min(whole, 2*n) {
			value := try(order(n))
			if value < last || n == whole {
				return
			}
			last = value
		}
	}
	for t := range p.buildSites(f).Without(orders[donor].To).All() {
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
