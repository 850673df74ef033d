package strike

import (
	"cmp"
	"slices"

	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

// assign gives the salvos their weapons, the earlier ones first. Sites that the player named are
// set aside. Then submarines fire, since they cannot intercept, and last the weapons on land.
func (p *planner) assign(salvos []salvo) {
	var sea, land []*game.Battery
	bySite := map[game.Site]*game.Battery{}
	for _, battery := range p.batteries {
		if bySite[battery.Site] = &battery; battery.Site.AtSea() {
			sea = append(sea, &battery)
		} else {
			land = append(land, &battery)
		}
	}
	var open []*salvo
	for i := range salvos {
		s := &salvos[i]
		if s.named == nil {
			open = append(open, s)
		}
		for _, volley := range s.named {
			if battery := bySite[volley.Site]; battery != nil && battery.Targets.Has(s.target) {
				s.take(battery, volley.Weapons)
			}
		}
	}
	for _, s := range open {
		for s.lacks() > 0 && findSubmarine(s, open, sea, map[game.Site]bool{}) {
		}
	}
	p.sortByLeastUse(land)
	for _, s := range open {
		for len(land) > 0 && s.lacks() > 0 {
			if s.take(land[0], s.lacks()); land[0].Weapons == 0 {
				land = land[1:]
			}
		}
	}
}

func (s *salvo) lacks() int {
	n := s.wanted
	for _, volley := range s.volleys {
		n -= volley.Weapons
	}
	return n
}

func (s *salvo) volleyFrom(site game.Site) int {
	return slices.IndexFunc(s.volleys, func(v game.Volley) bool { return v.Site == site })
}

// take moves up to n weapons from a battery to the salvo. A negative n gives them back.
func (s *salvo) take(from *game.Battery, n int) {
	i := s.volleyFrom(from.Site)
	if i < 0 {
		i, s.volleys = len(s.volleys), append(s.volleys, game.Volley{Site: from.Site})
	}
	n = min(n, from.Weapons)
	from.Weapons -= n
	if s.volleys[i].Weapons += n; s.volleys[i].Weapons == 0 {
		s.volleys = slices.Delete(s.volleys, i, i+1)
	}
}

// findSubmarine adds one weapon at sea to a salvo, if it can. Oceans reach different coasts (T21),
// so another salvo may have to give one up for a weapon from an ocean that has not been tried.
func findSubmarine(s *salvo, others []*salvo, sea []*game.Battery, tried map[game.Site]bool) bool {
	for _, ocean := range sea {
		if tried[ocean.Site] || !ocean.Targets.Has(s.target) {
			continue
		}
		tried[ocean.Site] = true
		for _, other := range others {
			if ocean.Weapons == 0 && other != s && other.volleyFrom(ocean.Site) >= 0 && findSubmarine(other, others, sea, tried) {
				other.take(ocean, -1)
			}
		}
		if ocean.Weapons > 0 {
			s.take(ocean, 1)
			return true
		}
	}
	return false
}

// sortByLeastUse puts first the weapons that are least worth keeping: those that the player
// may soon lose with their territory (T16, T17), and then those that guard the fewest armies (T7).
func (p *planner) sortByLeastUse(land []*game.Battery) {
	side, rules := p.SideOwned(p.Viewer), p.Rules()
	worth := map[game.Site]int{}
	for _, battery := range land {
		worth[battery.Site] = 1 + p.ArmiesIn(rules.InterceptionRange(battery.Site.Territory()).And(side))
	}
	for from := range p.OccupiedByAnyone().Minus(side).Minus(p.Owned(game.Neutral)).Minus(p.Hidden()).All() {
		for t := range rules.Ways.Out.Around(board.SetOf(from)).And(p.Armed(p.Viewer)).All() {
			if p.Spare(p.Owner(from), from) > p.Armies(t) {
				worth[game.LandSite(t)] = 0
			}
		}
	}
	slices.SortStableFunc(land, func(a, b *game.Battery) int {
		return cmp.Or(worth[a.Site]-worth[b.Site], b.Weapons-a.Weapons)
	})
}
