package general

import (
	"math"

	"nukerisk/internal/bot/field"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

// extend takes a line that has been evaluated, and offers each way to add one salvo, or one attack
// from any of sources.
func (s *search) extend(l *line, sources board.Set) {
	const clearly = 0.002
	f := &l.f
	armed := f.MayLaunch && f.TotalWeapons(f.Me) > 0
	for from := range sources.All() {
		if f.Spare(from) < 1 {
			continue
		}
		for to := range f.Links[from].And(f.Targets()).All() {
			if s.effort.isSpent() {
				return
			}
			if (!s.budget.Thorough || s.effort.crowded) && from != f.Largest(f.Inbound[to].And(sources)) || s.rejectedAttacks.has(f, from, to) {
				continue
			}
			value := s.attack(l, from, to, 0)
			if armed {
				if salvo := f.Support(from, to); salvo > 0 {
					value = max(value, s.attack(l, from, to, salvo))
				}
			}
			if value < l.value-clearly && !math.IsInf(value, -1) {
				s.rejectedAttacks.add(f, from, to)
			}
		}
	}
	if armed {
		s.bombard(l)
	}
}

// attack offers an attack after which all the armies move in. If they are also needed where they
// stand, it offers the attack with the fewest moving in too. It returns the better value.
func (s *search) attack(l *line, from, to board.Territory, salvo int) (value float64) {
	value = math.Inf(-1)
	if salvo == 0 && l.f.Outlook(from, to).Win < s.budget.LongShot && !l.f.Craters.Has(from) {
		return value
	}
	next := s.branch(l)
	if salvo > 0 {
		next.do(field.Order{Kind: field.Launch, To: to, N: salvo})
	}
	o := field.Order{Kind: field.Attack, From: from, To: to}
	if next.f.Possible(o) {
		s.addFailure(next, o)
		if next.f.Spare(from) > 4 && l.f.Links[from].Meets(l.f.Hostile().Without(to)) {
			stay := s.branch(next)
			stay.do(o)
			value = s.offerAndChain(stay, l.f.In)
		}
		o.Share = 1
		next.do(o)
	}
	return max(value, s.offerAndChain(next, l.f.In))
}

// bombard offers salvos at each rival's largest stack, at the largest that Me
// faces, and at the weak point of each continent.
func (s *search) bombard(l *line) {
	f := &l.f
	var targets board.Set
	for rival := range f.Rivals {
		if land := f.Land(rival); !land.Empty() {
			targets = targets.With(f.Largest(land))
		}
	}
	if near := f.Links.Around(f.Mine()).And(f.Hostile()); !near.Empty() {
		targets = targets.With(f.Largest(near))
	}
	for t := range targets.All() {
		if n := min(f.Firepower(t), f.SalvoFor(t, f.Defenders(t))); n > 0 {
			next := s.branch(l)
			next.do(field.Order{Kind: field.Launch, To: t, N: n})
			s.offerAndChain(next, f.In)
		}
	}
}

// offerAndChain offers a line, and returns its value. If the line eliminates a player, it also
// tries using his cards to eliminate another.
func (s *search) offerAndChain(l *line, before game.Seats) float64 {
	if l.f.In != before {
		for victim := range (before &^ l.f.In).All() {
			l.outAt[victim] = l.reach
		}
		s.tryEliminations(l)
	}
	s.offer(l)
	return l.value
}

// tryEliminations offers two routes to each elimination: the most direct one, and the likeliest to
// succeed of several variations. Then it offers a hunt.
func (s *search) tryEliminations(l *line) {
	for victim := range l.f.Rivals {
		goal, ok := l.f.Kill(victim, 0.2)
		if ok && s.pursue(l, goal) && s.work < s.budget.Work {
			s.pursue(l, s.likeliest(&l.f, goal))
		}
		if goal.Sparing = true; ok && s.midway && l.f.TotalWeapons(l.f.Me) > 0 && s.work < s.budget.Work {
			s.pursue(l, goal)
			s.pursue(l, s.likeliest(&l.f, goal))
		}
		if isFirst := l.f.In.Len() == l.f.View.Survivors().Len()-l.f.Allies.Len(); isFirst || s.work < s.budget.Work {
			s.tryHunt(l, victim)
		}
	}
}

// likeliest varies the way in which a goal is routed, and returns the best variation.
func (s *search) likeliest(f *field.Field, goal field.Goal) (best field.Goal) {
	const chanceInArmies = 100
	top := math.Inf(-1)
	for i := range s.budget.Routes {
		if i > 0 && s.effort.isHalfSpent() {
			break
		}
		goal.Variation, goal.ArmyPrice, goal.Detour = uint32(i/2), [...]float64{0.7, 0, 0.4}[i%3], 2+2*(i%2)
		goal.Waste = i%4 != 1
		s.count(goal.Targets.Len() / 2)
		if r := &s.route; r.Plan(f, goal) {
			if merit := float64(chanceInArmies*r.Chance) - r.Loss + float64(r.Unused)/3; merit > top {
				best, top = goal, merit
			}
		}
	}
	return best
}

// campaign offers the long routes that a beam search, adding one attack at a time, would not find:
// to each elimination, to the game's goal, to each continent, and into each rival's continents.
func (s *search) campaign(l *line) {
	s.tryEliminations(l)
	s.pursueGoal(l)
	f := &l.f
	continents := f.Rules().Board.Continents
	for i := range continents {
		ground := f.Ground(&continents[i])
		missing := ground.And(f.Hostile())
		if missing.Len() > 1 && f.Affords(missing) && f.Inbound.Around(missing).Meets(f.Mine()) {
			s.pursue(l, field.Goal{Targets: missing, Detour: 1, ArmyPrice: 0.5})
		}
		if doors := missing.And(f.Links.Around(f.Occupied.Minus(ground))); f.In.Has(f.Holder(&continents[i])) && !doors.Empty() {
			s.pursue(l, field.Goal{Targets: board.SetOf(f.Smallest(doors)), Detour: 2, ArmyPrice: 0.5})
		}
	}
}

// pursue offers a route to a goal, and reports whether it came near to being worth it.
func (s *search) pursue(l *line, goal field.Goal) bool {
	const longShot, nearMiss = 0.15, 0.005
	if s.effort.isHalfSpent() {
		return false
	}
	r := &s.route
	goal.Raze = seesAll(l)
	s.count(goal.Targets.Len() / 2)
	if goal.Targets.Empty() || !r.Plan(&l.f, goal) {
		return false
	}
	if r.Chance < longShot {
		return r.Chance > nearMiss
	}
	next := s.branch(l)
	if r.Unused > 0 {
		next.do(field.Order{Kind: field.Place, To: r.Base, N: r.Unused})
	}
	s.follow(next, r.Orders...)
	s.offerAndChain(next, l.f.In)
	return true
}
