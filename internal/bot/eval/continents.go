package eval

import (
	"slices"

	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/odds"
)

// A continentInfo says who has what in one continent.
type continentInfo struct {
	bonus  float64
	ground int // its territories that are no craters (F9)
	all    float64
	owned  [nobody + 1]int
	armies [nobody + 1]float64
	// For each player, home is the part of the bonus that he has a claim to, and rival is the greatest
	// such claim of a rival.
	home, rival [nobody + 1]float32
}

func (s *Extractor) describeContinents() {
	b := s.f.Rules().Board
	s.continents = slices.Grow(s.continents[:0], len(b.Continents))[:len(b.Continents)]
	clear(s.continents)
	for _, t := range s.adjacency.all {
		p, r := &s.territories[t], &s.continents[b.Territories[t].Continent]
		r.owned[p.owner&nobody]++
		r.armies[p.owner&nobody] += p.armies
		r.all += p.armies
	}
	for c := range s.continents {
		r, ground := &s.continents[c], s.f.Ground(&b.Continents[c])
		if r.bonus, r.ground = float64(b.Continents[c].Bonus), ground.Len(); r.ground == 0 {
			continue
		}
		for i := range s.forces {
			part := float32(r.owned[i]) / float32(r.ground)
			r.home[i] = part * part * float32(r.bonus) / float32(r.ground)
			for j := range s.forces {
				if s.rivals(i, j) {
					r.rival[j] = greater(r.rival[j], r.home[i]*part)
				}
			}
			switch r.owned[i] {
			case 0:
			case r.ground:
				s.describeHolding(i, r.bonus, ground)
			default:
				s.describeProspect(i, r, ground)
			}
		}
	}
}

// describeProspect adds what a continent's bonus is worth to a player who does not own all of it
// yet. The worth rises steeply with his share of the armies there, and is less for a large
// continent.
func (s *Extractor) describeProspect(i int, r *continentInfo, ground board.Set) {
	const weight = 5
	x, d := s.Of(i), &s.forces[i]
	means := greater(0, r.armies[i]-float64(r.owned[i])) + d.income
	if d.front > 0 && !ground.Has(d.base) && s.f.Links[d.base].Meets(ground) {
		means += d.stack
	}
	part := means / (means + r.all - r.armies[i] + float64(r.ground-r.owned[i]))
	hope := float32(weight * part * part * part * r.bonus / (float64(r.ground+2) * s.scale))
	x[prospect], x[prospects] = greater(x[prospect], hope), x[prospects]+hope
}

// describeHolding adds a continent that the i-th player owns, and how well each rival could break it.
func (s *Extractor) describeHolding(i int, worth float64, ground board.Set) {
	const newArmies = 4
	x, exposure := s.Of(i), float64(i+1)/float64(len(s.Seats))
	var breaks [nobody + 1]float64
	holds, gates := 1.0, 0
	for t := range ground.All() {
		p := &s.territories[t]
		if p.foes == 0 {
			continue
		}
		if gates++; p.threat > 0 {
			attack, defence := p.threat+newArmies, p.armies+1
			attack, defence = float64(attack*attack), float64(2*defence*defence)
			holds *= 1 - exposure*attack/(attack+defence)
		}
		var spare [nobody + 1]float64
		for _, n := range s.adjacency.in[t] {
			other := &s.territories[n]
			spare[other.holder&nobody] = greater(spare[other.holder&nobody], other.armies)
		}
		for j := range s.forces {
			r := &s.forces[j]
			if s.rivals(i, j) && (spare[j] > 0 || r.toll[t] < noRoad) {
				attack := r.stack - float64(r.toll[t]) + p.price
				if spare[j] > 0 {
					attack = greater(attack, spare[j]-1)
				}
				breaks[j] = greater(breaks[j], odds.Normal((attack+r.income-p.armies)/(2+p.armies/4)))
			}
		}
	}
	likeliest := 0.0
	for j := range s.forces {
		s.Of(j)[breakable] += s.share(3 * worth * breaks[j])
		likeliest = greater(likeliest, breaks[j])
	}
	x[brittle] += s.share(3 * worth * likeliest)
	x[bonus] += float32(worth / (3 * s.scale))
	x[safeBonus] += float32(worth * holds / (3 * s.scale))
	x[safeShare] += s.share(3 * worth * holds)
	x[compactBonus] += float32(worth / (float64(1+gates) * s.scale))
}
