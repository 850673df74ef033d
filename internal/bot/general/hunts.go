package general

import "nukerisk/internal/rules/game"

// rollsPerPosition is how many rolls of a hunt's dice cost as much as judging a position.
const rollsPerPosition = 400

// seesAll reports whether weapons can be counted out exactly. To do so on guesses at the fog loses games.
func seesAll(l *line) bool { return l.f.View.Hidden().Empty() }

// tryHunt offers the elimination of a victim by some dice and then weapons, unless a surer way is known already.
func (s *search) tryHunt(l *line, victim game.Seat) {
	const sure = 0.98
	if !seesAll(l) {
		return
	}
	if known := &s.best; len(known.orders) > 0 && !known.f.In.Has(victim) && known.reach >= sure*l.reach && known.f.LostToDice.Has(victim) || s.effort.isSpent() {
		return
	}
	h := &s.hunt
	found := h.Plan(&l.f, victim)
	if s.count(h.Work / rollsPerPosition); !found {
		return
	}
	next := s.branch(l)
	if h.Chance < 1 {
		s.trial = l.f
		h.Failure.PlayOn(&s.trial)
		next.failureValue += float64(l.reach * (1 - h.Chance) * s.judge(&s.trial))
	}
	h.Success.PlayOn(&next.f)
	for _, step := range h.Success {
		next.orders = append(next.orders, step.Order)
	}
	next.reach, next.hunting = l.reach*h.Chance, true
	s.offerAndChain(next, l.f.In)
}
