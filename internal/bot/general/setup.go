package general

import (
	"cmp"
	"math"

	"nukerisk/internal/bot/field"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

// claim tries a territory in each continent, and evaluates the board that the rest of set-up would
// probably lead to (B2). That is a rough guess, so if one claim would secure a continent, it makes
// that claim.
func (p *Player) claim() game.Move {
	s, f := &p.search, &p.root.f
	free := f.View.Unclaimed()
	best, top := free.First(), math.Inf(-1)
	for _, c := range f.Rules().Board.Continents {
		if !c.Territories.Meets(free) || s.effort.isSpent() {
			continue
		}
		t := nextTo(f, f.Me, c.Territories.And(free))
		if c.Territories.Without(t).Within(f.Owned[f.Me]) {
			return f.Me.Claim(t)
		}
		s.trial = *f
		s.trial.Give(t, f.Me)
		finishSetUp(&s.trial)
		s.effort.spend(free.Len())
		if value := s.judgeBefore(&s.trial, f.Rules().Players[0]); value > top {
			best, top = t, value
		}
	}
	return f.Me.Claim(best)
}

// nextTo returns the one of some territories that borders most of seat's land, and least of other continents.
func nextTo(f *field.Field, seat game.Seat, among board.Set) board.Territory {
	return field.Best(among, func(t board.Territory) float64 {
		abroad := f.Links[t].Minus(f.Rules().Board.ContinentOf(t).Territories)
		return float64(2*f.Links[t].And(f.Owned[seat]).Len() - abroad.Len())
	})
}

// finishSetUp has each player, from the one after Me, claim where he has best hope of a continent, and then deploy there.
func finishSetUp(f *field.Field) {
	all := f.Rules().Board.All
	for seat := f.Rules().After(f.Me); f.Occupied != all; seat = f.Rules().After(seat) {
		free := all.Minus(f.Occupied)
		f.Give(nextTo(f, seat, homeland(f, seat, free)), seat)
	}
	for _, seat := range f.Rules().Players {
		front := f.Inbound.Around(all.Minus(f.Owned[seat])).And(f.Owned[seat])
		left := f.View.Reserve(seat) - f.Owned[seat].Minus(f.View.Owned(seat)).Len()
		f.Armies[homeland(f, seat, cmp.Or(front, f.Owned[seat])).First()] += float64(left)
	}
}

// homeland returns those of some territories that lie in the continent where seat has most, and others least.
func homeland(f *field.Field, seat game.Seat, among board.Set) (home board.Set) {
	top := 0.0
	for _, c := range f.Rules().Board.Continents {
		his, theirs := c.Territories.And(f.Owned[seat]).Len(), c.Territories.And(f.Occupied).Minus(f.Owned[seat]).Len()
		if hope := float64(1+his) / float64(c.Territories.Len()+3*theirs); hope > top && c.Territories.Meets(among) {
			home, top = c.Territories.And(among), hope
		}
	}
	return home
}

// capital judges each of Me's territories as a capital, with those who have yet to name one naming their largest stack (G3).
func (p *Player) capital() game.Move {
	s, f := &p.search, &p.root.f
	s.trial = *f
	others := f.Capitals
	for seat := range (f.In | f.Allies).Without(f.Me).All() {
		if land := f.Land(seat); !land.Empty() && !land.Meets(others) {
			others = others.With(f.Largest(land))
		}
	}
	return f.Me.Capital(field.Best(f.Mine(), func(t board.Territory) float64 {
		s.trial.Capitals = others.With(t)
		return s.judgeBefore(&s.trial, f.Rules().Players[0])
	}))
}

// deploy places a starting army (B2). Every few armies it plans its first turn
// as if all that it has left were that turn's builds, and the others had put
// theirs on their largest stacks.
func (p *Player) deploy() game.Move {
	f, v := &p.root.f, p.root.f.View
	reserve, every := v.Reserve(f.Me), max(1, p.search.budget.Deploys)*(1+f.Rules().Board.All.Len()/60)
	if len(p.plan) == 0 || !f.Mine().Has(p.plan[0].To) || reserve%every == 0 {
		for rival := range f.Rivals {
			f.Armies[f.Largest(f.Land(rival))] += float64(v.Reserve(rival))
		}
		f.Builds = reserve + f.Income(f.Me)
		p.forget()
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
