package eval

import (
	"nukerisk/internal/bot/field"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/odds"
)

// A playerInfo sums up what one player has.
type playerInfo struct {
	rivals, foes indexSet // foes are rivals and neutral
	lands        int      // occupied
	armies       float64
	potential    float64
	income       float64
	builds       float64 // that he can expect in his next turn, with his sets
	stock        float64 // his weapons, as the armies that they would kill
	power        float64 // what a weapon of his will kill in his next turn, if he may launch
	cards        int
	setChance    float64

	frontage
	roads
}

// pricePerTerritory is the armies that a conquest uses up, apart from those lost to each defender.
const pricePerTerritory = 0.67

// countForces lists the players from next on, and counts what each has.
func (s *Extractor) countForces(next game.Seat) {
	f, rules := s.f, s.f.Rules()
	var placeOf [game.Owners]uint8
	for seat := range placeOf {
		placeOf[seat] = nobody
	}
	placeOf[game.Neutral], s.Seats = neutral, s.seats[:0]
	for seat, in := next, f.In|f.Allies; len(s.Seats) < in.Len(); seat = rules.After(seat) {
		if in.Has(seat) {
			placeOf[seat], s.Seats = uint8(len(s.Seats)), append(s.Seats, seat)
		}
	}
	var armies [nobody + 1]float64
	var weapons [nobody + 1]int32
	for _, t := range s.adjacency.all {
		p := &s.territories[t]
		*p = territoryInfo{owner: placeOf[f.Owner[t]], holder: nobody}
		if weapons[p.owner&nobody] += f.Weapons[t]; f.Occupied.Has(t) {
			p.holder, p.armies, p.price = p.owner, f.Armies[t], float64(odds.LossPerDefender*f.Armies[t])+pricePerTerritory
			armies[p.holder&nobody] += p.armies
		}
	}
	s.forces, s.mean = s.everybody[:len(s.Seats)], 0
	for i, seat := range s.Seats {
		d := &s.forces[i]
		d.rivals = 0
		for j, other := range s.Seats {
			if !rules.Side(seat).Has(other) {
				d.rivals |= 1 << j
			}
		}
		d.foes, d.lands, d.armies = d.rivals|1<<neutral, f.Land(seat).Len(), armies[i]+s.inCraters(seat)/2
		for _, afloat := range f.Sea[seat] {
			weapons[i] += int32(afloat)
		}
		d.income, d.stock, d.cards, d.setChance = float64(f.Income(seat)), float64(int(weapons[i])*rules.Yield), f.Cards[seat], f.SetChance(seat)
		if seat == f.Me && f.Earned {
			d.cards++
		}
		d.builds, d.potential, d.power = d.income+float64(d.setChance*s.set), 1+d.armies+d.stock+d.income+s.worthOf(d.cards), 0
		if rules.Weapons && s.roundOf(i) > rules.Moratorium {
			d.power = float64(rules.Ballistics(f.FirstStriker(next) == seat).Power)
		}
		s.mean += d.potential
	}
	s.mean /= float64(len(s.Seats))
	s.perMean = 1 / s.mean
}

// worthOf returns what so many cards are worth in armies.
func (s *Extractor) worthOf(cards int) float64 { return float64(cards) * s.set / 3 }

// roundOf returns the round of the i-th player's next turn.
func (s *Extractor) roundOf(i int) int {
	v := s.f.View
	switch {
	case v.Mover() == game.Nobody:
		return 1
	case i == 0 && v.Mover() == s.Seats[0]:
		return v.Round()
	}
	for seat := v.Rules().After(v.Mover()); seat != v.Lead(); seat = v.Rules().After(seat) {
		if seat == s.Seats[i] {
			return v.Round()
		}
	}
	return v.Round() + 1
}

func (s *Extractor) inCraters(seat game.Seat) float64 {
	if seat == s.f.Me {
		return s.f.Sum(s.f.HeldCraters)
	}
	return float64(s.f.InCraters[seat])
}

func (s *Extractor) describeForces(i int) {
	f, x, d, seat := s.f, s.Of(i), &s.forces[i], s.Seats[i]
	strongest, richest := 1.0, 0.0
	for j := range s.forces {
		if r := &s.forces[j]; s.rivals(i, j) {
			strongest, richest = greater(strongest, r.potential), greater(richest, r.income)
		}
	}
	x[one], x[viewer], x[wait], x[movesNext] = 1, flag(seat == f.Me), float32(i)/float32(len(s.Seats)), flag(i == 0)
	x[potential], x[armies], x[lead] = log(d.potential*s.perMean), log((1+d.armies)*s.perMean), log(d.potential/strongest)
	x[might], x[income] = s.share(d.armies+d.stock), log((1+d.income)/(6*s.scale))
	x[incomeShare], x[incomeLead] = s.share(3*d.income), log((2+d.income)/(2+richest))
	x[lands], x[fewLands] = float32(f.Owned[seat].Len()*4)/float32(len(s.adjacency.all)), 2/float32(1+d.lands)
	x[cards], x[cardsWorth], x[setWorth] = float32(d.cards)/3, s.share(s.worthOf(d.cards)), s.share(d.builds-d.income)
	x[noCards], x[mayHoldSet], x[mustTrade] = flag(d.cards == 0), float32(d.setChance), flag(d.cards >= game.FullHand)
	if hidden := f.View.Hidden(); !hidden.Empty() {
		x[guessed] = s.share(f.Sum(f.Land(seat).And(hidden)))
		if seat == f.Me {
			x[blind] = bounded(float64(f.Rules().Ways.Neighbours.Around(hidden.Minus(f.Owned[seat])).And(f.Owned[seat]).Len()) / 2)
		}
	}
	if len(f.Rules().Teams) > 0 || f.Rules().RoundLimit > 0 {
		s.describeSide(i)
	}
}

func (s *Extractor) describeSide(i int) {
	x := s.Of(i)
	var strongest, mostLand float64
	for j := range s.forces {
		if s.rivals(i, j) {
			potential, land := s.sideOf(j)
			strongest, mostLand = greater(strongest, potential), greater(mostLand, land)
		}
	}
	potential, land := s.sideOf(i)
	if len(s.f.Rules().Teams) > 0 {
		x[allies], x[sideLead] = s.share(potential-s.forces[i].potential), log(potential/(1+strongest))
	}
	x[limitLead] = float32(s.f.Endgame() * field.Clamp((land-mostLand)/(4*s.scale), -3, 3))
}

func (s *Extractor) sideOf(i int) (potential, land float64) {
	for j := range s.forces {
		if !s.rivals(i, j) {
			potential, land = potential+s.forces[j].potential, land+float64(s.forces[j].lands)
		}
	}
	return potential, land
}
