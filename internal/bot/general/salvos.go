package general

import (
	"math"

	"nukerisk/internal/bot/field"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

// intercept compares four answers to a salvo: letting it through, saving its target, and stopping
// half or all that can be stopped (T6). Among equal answers it spends the fewest weapons, so a
// player who will die in any case keeps them for his doomsday.
func (p *Player) intercept() game.Move {
	s, f := &p.search, &p.root.f
	salvo := f.View.Salvo()
	most := f.View.MostInterceptors(salvo)
	best, top := 0, math.Inf(-1)
	for _, n := range [...]int{0, min(most, f.View.FewestToSave(salvo)), most / 2, most} {
		s.trial = *f
		s.trial.Intercept(n)
		if value := s.judgeBefore(&s.trial, f.View.Mover()); value > top {
			best, top = n, value
		}
	}
	return f.Me.Intercept(f.TakeWeapons(f.InterceptorSites(salvo.Target), best, p.volleys)...)
}

// doomsday weighs each target, with what is left then falling on the rest of its
// owner's land, the smallest first (T18).
func (p *Player) doomsday() game.Move {
	s, f := &p.search, &p.root.f
	f.MayLaunch, f.Truce, f.Ballistics = true, field.Truce{}, f.Rules().Ballistics(false)
	var reach board.Set
	for t := range f.Hostile().All() {
		if f.Firepower(t) > 0 {
			reach = reach.With(t)
		}
	}
	if reach.Empty() {
		return f.Me.End()
	}
	salvoAt := func(f *field.Field, t board.Territory) field.Order {
		return field.Order{Kind: field.Launch, To: t, N: f.SalvoFor(t, f.Defenders(t))}
	}
	target := field.Best(reach, func(t board.Territory) float64 {
		s.trial = *f
		s.trial.Do(salvoAt(f, t))
		for rest := f.Land(f.Owner[t]).And(reach).Without(t); !rest.Empty() && s.trial.TotalWeapons(f.Me) > 0; {
			next := f.Smallest(rest)
			s.trial.Do(salvoAt(&s.trial, next))
			rest = rest.Without(next)
		}
		return s.valueAfterDeath(&s.trial)
	})
	return f.Move(salvoAt(f, target), p.volleys)
}

// valueAfterDeath returns what a field is worth to Me once Me is out. That is the teammates' chance
// of winning or, without teammates, the harm done to the killer. This is what makes a doomsday a
// deterrent.
func (s *search) valueAfterDeath(f *field.Field) float64 {
	f.In = f.In.Without(f.Me)
	killer := f.View.Mover()
	if f.In == 0 {
		return victory
	}
	verdict := s.evaluation.Evaluate(&s.extractor, f, f.Rules().After(killer))
	if f.Allies != 0 {
		return chanceOf(f.Allies, &verdict)
	}
	// The last player's chance is 1 whatever happens, so against him only the harm counts.
	const harm = 1e-4
	return -chanceOf(f.Rules().Side(killer)&f.In, &verdict) - float64(harm*f.Strength(killer))
}
