package eval

import (
	"math"

	"nukerisk/internal/bot/field"
	"nukerisk/internal/game"
	"nukerisk/internal/odds"
)

// describeGoals says how near each player is to his goal, as far as the viewer knows it (G1).
func (s *Survey) describeGoals() {
	f, goal := s.f, s.f.Rules().Goal
	var chances [game.MaxPlayers]float64
	for i, seat := range s.Seats[:s.Players] {
		x, first := &s.Features[i], 1.0
		x[shareGoal], x[capitalsGoal], x[missionsGoal] = flag(goal == game.GoalShare), flag(goal == game.GoalCapitals), flag(goal == game.GoalMissions)
		for t := range f.Capitals.And(s.forces[i].land).All() {
			x[garrisons] += s.share(math.Sqrt(f.Armies[t] * s.mean))
		}
		for j := range i {
			if s.rivals(i, j) {
				first *= 1 - chances[j]
			}
		}
		x[goalBeaten] = float32(1 - first)
		need, known := f.Need(seat)
		if !known {
			continue
		}
		price, margin := s.priceOf(i, need)
		chances[i] = odds.Normal(margin / (1.5 + math.Sqrt(2*price)))
		x[goalKnown], x[goalDone], x[goalFirst] = 1, float32(need.Done), float32(first*chances[i])
		x[goalReach], x[goalPrice] = float32(field.Clamp(margin/(price+5), -1, 1)), log((price+3)/s.mean)
	}
}

// priceOf returns the armies that the i-th player would use up in meeting a need, and those that he would have to spare.
func (s *Survey) priceOf(i int, need field.Need) (price, margin float64) {
	const farAway = 6
	f, d := s.f, &s.forces[i]
	for j, seat := range s.Seats[:s.Players] {
		if c := &s.chases[i][j]; seat == need.Victim {
			return c.price, blend(d.setChance, c.margin[1], c.margin[0])
		}
	}
	for t := range need.Land.All() {
		price += float64(odds.LossPerDefender*f.Armies[t]) + pricePerTerritory
		if !f.Inbound[t].Meets(d.land.Or(need.Land)) {
			price += farAway
		}
	}
	price += s.cheapest(d, need.More) + float64(need.Garrisons)
	// Stacks that stand beside what is wanted count in full, and the others by half.
	near := d.front
	if !need.Land.Empty() {
		near = f.Inbound.Around(need.Land).And(d.land)
	}
	spare := (f.Sum(near) - float64(near.Len()) + f.Sum(d.front) - float64(d.front.Len())) / 2
	return price, spare + d.stock + s.nextBuilds(i) - price
}

// cheapest returns the price of a player's n weakest foreign territories.
func (s *Survey) cheapest(d *force, n int) (price float64) {
	const detours = 0.4 // for each, since they do not lie in a row
	if n == 0 {
		return 0
	}
	var held [12]int // by so many armies, or more
	for t := range d.hostile.All() {
		held[min(len(held)-1, s.f.Defenders(t))]++
	}
	for armies, territories := range held {
		taken := min(n, territories)
		price, n = price+float64(float64(taken)*(float64(odds.LossPerDefender*float64(armies))+pricePerTerritory+detours)), n-taken
	}
	return price + float64(n*len(held))
}
