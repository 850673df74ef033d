package general

import (
	"nukerisk/internal/bot/field"
	"nukerisk/internal/rules/board"
)

// pursueGoal offers a route to each capital, and a route to everything that Me's goal still lacks
// (G). A mission to destroy a player is covered by tryEliminations.
func (s *search) pursueGoal(l *line) {
	f := &l.f
	need, known := f.Need(f.Me)
	if !known {
		return
	}
	for t := range f.Capitals.And(f.Targets()).All() {
		s.pursue(l, field.Goal{Targets: board.SetOf(t), Detour: 2, ArmyPrice: 0.5})
	}
	if targets := need.Land.Or(easiest(f, need.More)); f.Affords(targets) {
		goal := field.Goal{Targets: targets, Detour: 2, ArmyPrice: 0.2}
		if s.pursue(l, goal) && s.work < s.budget.Work {
			goal = s.likeliest(f, goal)
			goal.Waste = false // T12: a wasteland stays its owner's
			s.pursue(l, goal)
		}
	}
	if need.Garrisons > 0 && f.Builds > 0 {
		s.garrison(l)
	}
}

// easiest returns up to n targets that Me can reach, each the weakest beside what Me has by then.
func easiest(f *field.Field, n int) (taken board.Set) {
	for near := f.Links.Around(f.Mine()).And(f.Targets()); n > 0 && !near.Empty(); n-- {
		t := f.Smallest(near)
		taken = taken.With(t)
		near = near.Or(f.Links[t].And(f.Targets())).Minus(taken)
	}
	return taken
}

// garrison offers the line that gives each lone army a second, as far as the builds go (G4).
func (s *search) garrison(l *line) {
	next := s.branch(l)
	for t := range l.f.Lone(l.f.Mine()).All() {
		if next.f.Builds > 0 {
			next.do(field.Order{Kind: field.Place, To: t, N: 1})
		}
	}
	s.offer(next)
}
