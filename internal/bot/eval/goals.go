package eval

import (
	"math"

	"nukerisk/internal/bot/field"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/odds"
)

// describeGoals says how near each player is to his goal, as far as the viewer knows it (G1).
func (s *Extractor) describeGoals() {
	f, goal := s.f, s.f.Rules().Goal
	var chances [game.MaxPlayers]float64
	for i, seat := range s.Seats {
		x, first := s.Of(i), 1.0
		x[shareGoal], x[capitalsGoal], x[missionsGoal] = flag(goal == game.GoalShare), flag(goal == game.GoalCapitals), flag(goal == game.GoalMissions)
		for t := range f.Capitals.And(f.Land(seat)).All() {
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
func (s *Extractor) priceOf(i int, need field.Need) (price, margin float64) {
	const entering = 5 // a wasteland takes a turn's strategic move
	d := &s.forces[i]
	for j, seat := range s.Seats {
		if c := &s.kills[i][j]; seat == need.Victim {
			return c.price, blend(d.setChance, c.margin[1], c.margin[0])
		}
	}
	if !need.Land.Empty() {
		land, wasted := need.Land.And(s.f.Occupied), float64(entering*need.Land.Minus(s.f.Occupied).Len())
		return s.divide(land) + wasted, d.builds + d.stock/2 - s.buildsToSweep(i, land, false) - wasted
	}
	price = s.cheapest(d, need.More) + float64(need.Garrisons)
	return price, d.armies - float64(d.lands) - d.idle + d.stock + d.builds - price
}

// cheapest returns the price of a player's n weakest foreign territories.
func (s *Extractor) cheapest(d *playerInfo, n int) (price float64) {
	const detours = 0.4 // for each, since they do not lie in a row
	var held [12]int    // by so many armies, or more
	for _, t := range s.adjacency.all {
		if d.foes.has(s.territories[t].holder) {
			held[min(len(held)-1, s.f.Defenders(t))]++
		}
	}
	for armies, territories := range held {
		taken := min(n, territories)
		price, n = price+float64(float64(taken)*(float64(odds.LossPerDefender*float64(armies))+pricePerTerritory+detours)), n-taken
	}
	return price + float64(n*len(held))
}
