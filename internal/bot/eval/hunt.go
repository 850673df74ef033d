package eval

import (
	"math"

	"nukerisk/internal/board"
	"nukerisk/internal/bot/field"
	"nukerisk/internal/game"
	"nukerisk/internal/odds"
)

// A piece is a connected part of a player's land, which one stack could sweep.
type piece struct {
	ring   board.Set // the others' territories around it
	armies float64
	price  float64 // the armies that sweeping it uses up
}

// A chase is one player's prospect of putting another out in his next turn.
type chase struct {
	price  float64    // of all the victim's land, with the ways between its pieces
	margin [2]float64 // armies to spare, without a set and with one
	chance [2]float64 // likewise
}

// What a conquest uses up: so much for each defender, and this much besides.
const pricePerTerritory = 0.67

// hunt estimates, for each player, who could put him out and take his cards.
// The first in order who can is taken to do it, if the cards repay him.
func (s *Survey) hunt() {
	for victim := range s.Players {
		land, price := s.divide(victim, s.pieces[:0])
		s.Features[victim][pieces] = float32(len(land)) / float32(3*s.scale)
		if s.inCraters(s.Seats[victim]) == 0 { // F7
			s.huntOne(victim, land, price)
			continue
		}
		for hunter := range s.Players {
			s.chases[hunter][victim] = chase{price: game.MaxPieces}
		}
	}
	for hunter := range s.Players {
		for victim := hunter + 1; victim < s.Players && s.Players > 2; victim++ {
			if !s.rivals(hunter, victim) {
				continue
			}
			s.chain(hunter, victim, 0, 1-s.forces[hunter].setChance)
			s.chain(hunter, victim, 1, s.forces[hunter].setChance)
		}
	}
}

// chain follows a kill, made with so many sets, to a second that the first victim's cards would pay for.
func (s *Survey) chain(hunter, first, sets int, likelihood float64) {
	const negligible = 0.02
	h, x, opening := &s.forces[hunter], &s.Features[hunter], &s.chases[hunter][first]
	chance, set := likelihood*opening.chance[sets], float64(s.f.SetValue())
	if chance < negligible {
		return
	}
	won := 0.0
	if held := h.cards - 3*sets + s.forces[first].cards; held > 5 {
		won = float64(float64((held-2)/3) * set)
	}
	x[cash] = max(x[cash], s.share(chance*won))
	means := h.armies - float64(h.land.Len()) + h.income + h.stock + float64(float64(sets)*set) + won - opening.price
	for second := range s.Players {
		if !s.rivals(hunter, second) || second == first {
			continue
		}
		next := &s.chases[hunter][second]
		margin := min(means-next.price, next.margin[sets]+won)
		both := float32(chance * odds.Normal(margin/(1.5+math.Sqrt(2*(opening.price+next.price)))))
		if x[sweep] = max(x[sweep], both); second > hunter {
			s.Features[second][swept] = max(s.Features[second][swept], both)
		}
	}
}

func (s *Survey) divide(victim int, land []piece) (_ []piece, price float64) {
	f := s.f
	for rest := s.forces[victim].land; !rest.Empty(); {
		var p piece
		var part board.Set
		for edge := board.SetOf(rest.First()); !edge.Empty(); edge = p.ring.And(rest).Minus(part) {
			part = part.Or(edge)
			p.ring = p.ring.Or(f.Links.Around(edge))
		}
		p.ring, p.armies = p.ring.And(f.Occupied).Minus(part), f.Sum(part)
		p.price = float64(odds.LossPerDefender*p.armies) + float64(pricePerTerritory*float64(part.Len()))
		land, price, rest = append(land, p), price+p.price, rest.Minus(part)
	}
	return land, price
}

func (s *Survey) huntOne(victim int, land []piece, price float64) {
	x, prey, set := &s.Features[victim], &s.forces[victim], float64(s.f.SetValue())
	prize, cost := s.f.CardsWorth(prey.cards), float64(s.f.Rules().WeaponCost)
	alive, unhunted, spared, weakest := 1.0, 1.0, 1.0, -1.0
	for i := range s.Players {
		if !s.rivals(i, victim) {
			continue
		}
		hunter, h := &s.forces[i], &s.Features[i]
		margin, total := s.margin(hunter, prey, land), price
		if i > victim { // the victim builds first
			built := prey.income + float64(prey.setChance*set)
			margin, total = margin-float64(odds.LossPerDefender*built), total+built
		}
		withSet := margin + float64(set*max(1, hunter.power/cost))
		deviation := 1.5 + math.Sqrt(2*total)
		c := &s.chases[i][victim]
		*c = chase{
			price: total + float64(len(land)), margin: [2]float64{margin, withSet},
			chance: [2]float64{odds.Normal(margin / deviation), odds.Normal(withSet / deviation)},
		}
		chance := blend(hunter.setChance, c.chance[1], c.chance[0])
		reach := field.Clamp(blend(hunter.setChance, withSet, margin)/(total+5), -1, 1)
		weakest = max(weakest, reach)
		h[lootInSight] += s.share(unhunted * prize * (reach + 1) / 2)
		if i > victim {
			spared *= 1 - chance
			continue
		}
		appeal := 1.0
		if s.Players > 2 {
			appeal = field.Clamp((prize+hunter.potential/6)/total, 0.1, 1)
		}
		h[kills] += float32(unhunted * chance * appeal)
		h[loot] += s.share(unhunted * chance * appeal * prize)
		h[profit] = max(h[profit], s.share(unhunted*chance*(float64(1.3*prize)-float64(0.7*price))))
		alive *= 1 - chance
		unhunted *= 1 - float64(chance*appeal)
	}
	x[bounty] = log((prize + 3) / (price + 3))
	x[risk], x[lateRisk] = float32(1-alive), float32(1-spared)
	x[survival], x[frailty] = log(0.05+float64(0.95*unhunted)), float32(weakest)
}

func blend(chance, yes, no float64) float64 { return no + float64(chance*(yes-no)) }

// margin is the armies that a hunter would have left over, without a set, after sweeping all of a victim's land.
func (s *Survey) margin(hunter, prey *force, land []piece) float64 {
	const farAway, detour = 6, 2.5
	f, cost := s.f, float64(s.f.Rules().WeaponCost)
	var used board.Set
	var short, over, detours float64
	stack := hunter.stack // what is left of it to help elsewhere
	for i := range land {
		p := &land[i]
		lack := p.price
		if beside := p.ring.And(hunter.land).Minus(used); !beside.Empty() {
			base := f.Largest(beside)
			spare := f.Armies[base] - 1
			if used, lack = used.With(base), lack-spare; spare == hunter.stack {
				stack = field.Clamp(-lack, 0, stack)
			}
		} else if !p.ring.Meets(hunter.land) {
			lack += s.wayIn(p.ring, hunter, farAway)
		}
		if hunter.power > 0 && p.armies*cost/hunter.power < lack {
			lack = p.armies * cost / hunter.power
		}
		if lack > 0 {
			short, detours = short+lack, detours+detour
		} else {
			over += field.Clamp(-lack, 0, p.price/2)
		}
	}
	margin := hunter.income - short + over/2 + field.Clamp(stack-detours-detour, 0, short)
	if hunter.power > 0 {
		builds := min(1, cost/float64(f.Rules().Yield)) // that replace one army's worth of weapons
		margin += float64(builds * (hunter.stock - float64(0.7*prey.stock*float64(f.Rules().Shield))))
	}
	return margin
}

// wayIn returns the armies that it takes a hunter to get beside a piece that he does not touch.
func (s *Survey) wayIn(ring board.Set, hunter *force, farAway float64) float64 {
	cheapest := float64(1 << 24) // behind craters
	for t := range ring.All() {
		price := s.f.Armies[t] + pricePerTerritory
		if !s.f.Links[t].Meets(hunter.land) {
			price += farAway
		}
		if price < cheapest {
			cheapest = price
		}
	}
	return cheapest
}
