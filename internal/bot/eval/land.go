package eval

import (
	"nukerisk/internal/bot/matrix"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

// describeLand gives a row to each territory that a player owns.
func (s *Extractor) describeLand() {
	b, each := s.f.Rules().Board, float32(1/s.scale)
	s.land, s.owners = zeros(s.land, matrix.Padded(len(s.adjacency.all))*LandInputs), s.owners[:0]
	for _, t := range s.adjacency.all {
		p := &s.territories[t]
		if p.owner >= neutral {
			continue
		}
		x, r := (*[LandInputs]float32)(s.land[len(s.owners)*LandInputs:]), &s.continents[b.Territories[t].Continent]
		s.owners = append(s.owners, p.owner)
		x[landCount], x[landWays] = each, each*float32(min(len(s.adjacency.out[t]), 8))/4
		x[landHome], x[landSpoiler] = 2*each*r.home[p.owner], 4*each*r.rival[p.owner]
		if p.holder == nobody {
			x[landWasted] = each
		} else {
			x[landArmies], x[landThin] = s.share(3*p.armies), each/float32(greater(1, p.armies))
			s.describeBorder(x, t, r, each)
		}
		s.describeRules(x, t, each)
	}
	s.land = s.land[:matrix.Padded(max(1, len(s.owners)))*LandInputs]
}

func (s *Extractor) describeBorder(x *[LandInputs]float32, t board.Territory, r *continentInfo, each float32) {
	p := &s.territories[t]
	if p.foes == 0 {
		for _, n := range s.adjacency.out[t] {
			if s.territories[n].foes > 0 {
				x[landReserve] = each
			}
		}
		return
	}
	x[landFoes], x[landRivals] = each*float32(min(p.foes, 6))/2, each*float32((p.beside&s.everybody[p.holder].rivals).count())/2
	x[landThreat], x[landPressure], x[landEase] = s.share(2*p.threat), s.share(2*p.pressure), each/float32(greater(1, p.weakest))
	if r.owned[p.holder] == r.ground {
		x[landGate] = each * float32(lesser(r.bonus, 9)) / 2
	}
}

// describeRules adds what the variants and the house rules make of a territory.
func (s *Extractor) describeRules(x *[LandInputs]float32, t board.Territory, each float32) {
	f, p, rules := s.f, &s.territories[t], s.f.Rules()
	if s.everybody[p.owner].stock > 0 {
		x[landWeapons] = s.share(float64(4 * int(f.Weapons[t]) * rules.Yield))
		if p.armies > 2 {
			x[landCover] = s.share(3 * lesser(p.armies, float64(f.Cover(t)*rules.Shield*rules.Yield)))
		}
	}
	if rules.Fallout {
		x[landExposed], x[landMarked] = x[landArmies]*flag(s.exposed.Has(t)), x[landArmies]*flag(f.Hand.Territories.Has(t))
	}
	if rules.Goal == game.GoalCapitals {
		x[landCapital] = 2 * flag(f.Capitals.Has(t))
	}
	if rules.Fog && f.Owner[t] == f.Me {
		x[landHidden] = each * float32(rules.Ways.Neighbours[t].And(f.View.Hidden()).Minus(f.Owned[f.Me]).Len())
	} else if rules.Fog {
		x[landHidden] = each * flag(f.View.Hidden().Has(t))
	}
}
