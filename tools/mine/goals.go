package main

import (
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/study/scenario/goal"
)

// goalsAt lists what a player of a real game might want in a position.
func goalsAt(s *game.State) (goals []goal.Goal) {
	me, b := s.Awaited(), s.Rules().Board
	if s.Held(me).Len() <= 3 {
		goals = append(goals, goal.Goal{Kind: goal.Survive})
	}
	for i := range b.Continents {
		c := &b.Continents[i]
		lacking := game.NeededForBonus(c, s.Craters()).Minus(s.Owned(me))
		switch {
		case s.OwnsContinent(me, c):
			goals = append(goals, goal.Goal{Kind: goal.HoldContinent, Continent: c})
		case s.Mover() != me || lacking.Empty() || lacking.Len() > 4:
		default:
			goals = append(goals, goal.Goal{Kind: goal.TakeContinent, Continent: c})
			if completes(s, lacking.First()) {
				goals = append(goals, goal.Goal{Kind: goal.Builds, N: s.Income(me).Total + c.Bonus})
			}
		}
	}
	if s.Mover() != me {
		return append(goals, wards(s)...)
	}
	for rival := range s.Survivors().Without(me).All() {
		if s.Held(rival).Len() <= 4 {
			goals = append(goals, goal.Goal{Kind: goal.Out, Seat: rival})
		}
		if income := s.Income(rival); income.Continents > 0 {
			goals = append(goals, goal.Goal{Kind: goal.Deny, Seat: rival, N: income.Total - leastBonus(s, rival)})
		}
	}
	for t := range s.Hostile(me).And(s.Rules().Ways.Out.Around(s.Held(me))).All() {
		if s.Armies(t) >= 5 && s.Rules().Weapons && !s.Interceptors(t).Without(t).Empty() {
			goals = append(goals, goal.Goal{Kind: goal.Take, Places: board.SetOf(t)})
		}
	}
	return goals
}

// wards lists, for a salvo in the air, the holding of its target and of each other place that its interceptors cover.
func wards(s *game.State) (goals []goal.Goal) {
	target := s.Salvo().Target
	covered := s.Rules().Board.Land.Around(s.Interceptors(target)).Or(s.Interceptors(target))
	for t := range covered.And(s.Occupied(s.Awaited())).Without(target).All() {
		goals = append(goals, goal.Goal{Kind: goal.Hold, Places: board.SetOf(target, t)}, goal.Goal{Kind: goal.Hold, Places: board.SetOf(t)})
	}
	return goals
}

// completes reports whether the mover may nuke a territory that is all he lacks of its continent.
func completes(s *game.State, t board.Territory) bool {
	me, needed := s.Mover(), game.NeededForBonus(s.Rules().Board.ContinentOf(t), s.Craters())
	return s.MayNuke() && s.Hand(me).Territories.Has(t) && needed.Len() > 1 && needed.Minus(s.Owned(me)) == board.SetOf(t)
}

func leastBonus(s *game.State, seat game.Seat) int {
	least := s.Income(seat).Continents
	for i := range s.Rules().Board.Continents {
		if c := &s.Rules().Board.Continents[i]; s.OwnsContinent(seat, c) {
			least = min(least, c.Bonus)
		}
	}
	return least
}
