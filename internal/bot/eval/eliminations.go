package eval

import (
	"math"

	"nukerisk/internal/bot/field"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/odds"
)

// A killProspect is one player's prospect of eliminating another in his next turn.
type killProspect struct {
	price  float64    // of all the victim's land, with the ways between its pieces
	margin [2]float64 // builds to spare, without a set and with one
	chance [2]float64 // likewise
	reach  float64    // the margin to be expected as a part of the price, from -1 to 1
}

// describeEliminations estimates, for each player, who could eliminate him and take his cards. It
// assumes that the first rival in the order of play who can do so will, if the cards repay the
// cost.
func (s *Extractor) describeEliminations() {
	players := len(s.Seats)
	for victim, seat := range s.Seats {
		for hunter := range players {
			s.kills[hunter][victim] = killProspect{price: game.MaxPieces, margin: [2]float64{-game.MaxPieces, -game.MaxPieces}, reach: -1}
		}
		price := s.divide(s.f.Land(seat))
		s.Of(victim)[pieces] = float32(len(s.pieces)) / float32(3*s.scale)
		if s.inCraters(seat) == 0 { // F7
			s.weighKills(victim, price)
		}
		s.describeVictim(victim, price)
	}
	for hunter := range players {
		x, next, last := s.Of(hunter), (hunter+1)%players, (hunter+players-1)%players
		x[overNext], x[overLast] = float32(s.kills[hunter][next].reach), float32(s.kills[hunter][last].reach)
		x[underNext], x[underLast], x[reach] = float32(s.kills[next][hunter].reach), float32(s.kills[last][hunter].reach), -1
		for victim := range players {
			if x[reach] = greater(x[reach], float32(s.kills[hunter][victim].reach)); victim > hunter && players > 2 {
				s.chain(hunter, victim, 0, 1-s.forces[hunter].setChance)
				s.chain(hunter, victim, 1, s.forces[hunter].setChance)
			}
		}
	}
}

// weighKills works out each rival's prospect of eliminating a victim, whose land is in s.pieces.
func (s *Extractor) weighKills(victim int, price float64) {
	prey, land, rules := &s.forces[victim], s.f.Land(s.Seats[victim]), s.f.Rules()
	for i := range s.forces {
		if !s.rivals(i, victim) {
			continue
		}
		hunter, total := &s.forces[i], price
		margin, perArmy := hunter.income-s.buildsToSweep(i, land, true), odds.LossPerDefender
		if hunter.power > 0 {
			perWeapon := lesser(float64(rules.WeaponCost), odds.LossPerDefender*hunter.power) / float64(rules.Yield)
			margin += float64(perWeapon * (hunter.stock - float64(0.7*prey.stock*float64(rules.Shield))))
			perArmy = lesser(perArmy, float64(rules.WeaponCost)/hunter.power)
		}
		if i > victim { // the victim builds first
			margin, total = margin-float64(perArmy*prey.builds), total+prey.builds
		}
		withSet, perDeviation := margin+s.set, 1/(1.5+math.Sqrt(2*total))
		s.kills[i][victim] = killProspect{
			price: total + float64(len(s.pieces)), margin: [2]float64{margin, withSet},
			chance: [2]float64{odds.Normal(margin * perDeviation), odds.Normal(withSet * perDeviation)},
			reach:  field.Clamp(blend(hunter.setChance, withSet, margin)/(total+5), -1, 1),
		}
	}
}

// describeVictim turns the prospects of eliminating one victim into features, for him and for the
// rivals who would gain by it.
func (s *Extractor) describeVictim(victim int, price float64) {
	x, prey := s.Of(victim), &s.forces[victim]
	prize := s.worthOf(prey.cards)
	alive, unhunted, spared, weakest, means := 1.0, 1.0, 1.0, -1.0, 0.0
	for i := range s.forces {
		if !s.rivals(i, victim) {
			continue
		}
		hunter, h, c := &s.forces[i], s.Of(i), &s.kills[i][victim]
		chance := blend(hunter.setChance, c.chance[1], c.chance[0])
		weakest, means = greater(weakest, c.reach), greater(means, hunter.stack+hunter.stock+hunter.builds)
		h[lootInSight] += s.share(unhunted * prize * (c.reach + 1) / 2)
		if i > victim {
			spared *= 1 - chance
			continue
		}
		appeal := 1.0
		if len(s.Seats) > 2 {
			appeal = field.Clamp((prize+hunter.potential/6)/c.price, 0.1, 1)
		}
		h[kills] += float32(unhunted * chance * appeal)
		h[loot] += s.share(unhunted * chance * appeal * prize)
		h[profit] = greater(h[profit], s.share(unhunted*chance*(float64(1.3*prize)-float64(0.7*price))))
		alive *= 1 - chance
		unhunted *= 1 - float64(chance*appeal)
	}
	x[bounty], x[toughness] = log((prize+3)/(price+3)), log((3+prey.armies+float64(prey.lands))/(3+means))
	x[risk], x[lateRisk] = float32(1-alive), float32(1-spared)
	x[survival], x[frailty] = log(0.05+float64(0.95*unhunted)), float32(weakest)
}

// chain estimates whether a first elimination, made with so many sets, would win enough cards to
// pay for a second.
func (s *Extractor) chain(hunter, first, sets int, likelihood float64) {
	const negligible = 0.02
	h, x, opening := &s.forces[hunter], s.Of(hunter), &s.kills[hunter][first]
	chance := likelihood * opening.chance[sets]
	if chance < negligible {
		return
	}
	won := 0.0
	if held := h.cards - 3*sets + s.forces[first].cards; held >= game.OverfullHand {
		won = float64(float64((held-2)/3) * s.set)
	}
	x[cash] = greater(x[cash], s.share(chance*won))
	means := h.armies - float64(h.lands) + h.income + h.stock + float64(float64(sets)*s.set) + won - opening.price
	for second := range s.forces {
		if !s.rivals(hunter, second) || second == first {
			continue
		}
		next := &s.kills[hunter][second]
		margin := lesser(means-next.price, next.margin[sets]+won)
		both := float32(chance * odds.Normal(margin/(1.5+math.Sqrt(2*(opening.price+next.price)))))
		if x[sweep] = greater(x[sweep], both); second > hunter {
			s.Of(second)[swept] = greater(s.Of(second)[swept], both)
		}
	}
}
