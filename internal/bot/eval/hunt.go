package eval

import (
	"math"

	"nukerisk/internal/board"
	"nukerisk/internal/bot/field"
	"nukerisk/internal/odds"
)

// A piece is a connected part of a player's land, which one stack could sweep.
type piece struct {
	ring   board.Set // the others' territories around it
	armies float64
	price  float64 // the armies that sweeping it uses up
}

// What a conquest uses up: so much for each defender, and this much besides.
const pricePerTerritory = 0.67

// hunt estimates, for each player, who could put him out and take his cards.
// The first in order who can is taken to do it, if the cards repay him.
func (s *Survey) hunt() {
	var buffer [board.MaxTerritories]piece
	for victim := range s.Players {
		land, price := s.divide(victim, buffer[:0])
		s.Features[victim][pieces] = float32(len(land)) / 3
		if s.inCraters(s.Seats[victim]) == 0 { // F7
			s.huntOne(victim, land, price)
		}
	}
}

func (s *Survey) divide(victim int, land []piece) (_ []piece, price float64) {
	f := s.f
	for rest := s.sides[victim].land; rest != 0; {
		var p piece
		var part board.Set
		for edge := board.SetOf(rest.First()); edge != 0; edge = p.ring & rest &^ part {
			part |= edge
			p.ring |= f.Links.Around(edge)
		}
		p.ring, p.armies = p.ring&f.Occupied&^part, f.Sum(part)
		p.price = float64(odds.LossPerDefender*p.armies) + float64(pricePerTerritory*float64(part.Len()))
		land, price, rest = append(land, p), price+p.price, rest&^part
	}
	return land, price
}

func (s *Survey) huntOne(victim int, land []piece, price float64) {
	x, prey, set := &s.Features[victim], &s.sides[victim], float64(s.f.SetValue())
	prize := s.f.CardsWorth(prey.cards)
	alive, unhunted, spared, weakest := 1.0, 1.0, 1.0, -1.0
	for i := range s.Players {
		if i == victim {
			continue
		}
		hunter, h := &s.sides[i], &s.Features[i]
		margin, total := s.margin(hunter, prey, land), price
		if i > victim { // the victim builds first
			built := prey.income + float64(prey.setChance*set)
			margin, total = margin-float64(odds.LossPerDefender*built), total+built
		}
		withSet := margin + float64(set*max(1, hunter.power))
		deviation := 1.5 + math.Sqrt(2*total)
		chance := blend(hunter.setChance, odds.Normal(withSet/deviation), odds.Normal(margin/deviation))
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
func (s *Survey) margin(hunter, prey *side, land []piece) float64 {
	const farAway, detour = 6, 2.5
	f := s.f
	var used board.Set
	var short, over, detours float64
	stack := hunter.stack // what is left of it to help elsewhere
	for i := range land {
		p := &land[i]
		lack := p.price
		if beside := p.ring & hunter.land &^ used; beside != 0 {
			base := f.Largest(beside)
			spare := f.Armies[base] - 1
			if used, lack = used.With(base), lack-spare; spare == hunter.stack {
				stack = field.Clamp(-lack, 0, stack)
			}
		} else if p.ring&hunter.land == 0 {
			lack += s.wayIn(p.ring, hunter, farAway)
		}
		if hunter.power > 0 && p.armies/hunter.power < lack {
			lack = p.armies / hunter.power
		}
		if lack > 0 {
			short, detours = short+lack, detours+detour
		} else {
			over += field.Clamp(-lack, 0, p.price/2)
		}
	}
	margin := hunter.income - short + over/2 + field.Clamp(stack-detours-detour, 0, short)
	if hunter.power > 0 {
		margin += hunter.stock - float64(0.7*prey.stock)
	}
	return margin
}

// wayIn returns the armies that it takes a hunter to get beside a piece that he does not touch.
func (s *Survey) wayIn(ring board.Set, hunter *side, farAway float64) float64 {
	cheapest := float64(1 << 24) // behind craters
	for t := range ring.All() {
		price := s.f.Armies[t] + pricePerTerritory
		if s.f.Links[t]&hunter.land == 0 {
			price += farAway
		}
		if price < cheapest {
			cheapest = price
		}
	}
	return cheapest
}
