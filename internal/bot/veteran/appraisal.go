package veteran

import "nukerisk/internal/rules/board"

// wantedWorth is what a territory that the game's goal names is worth, in armies.
const wantedWorth = 3

// An appraisal is what all the aims of one choice need to know of the board, worked out once.
type appraisal struct {
	land      float64   // what any territory is worth
	approach  board.Set // where Me's armies can go
	breakable []heldContinent
	// drawback is, for each hostile territory, the least by which its loss exceeds its worth, or 0.
	drawback [board.Slots]float64
	// windfall is the most that could be gained by taking all the others, and breaking every continent.
	windfall float64
}

type heldContinent struct {
	territories board.Set
	worth       float64 // to break
}

func (p *Player) appraise() {
	const rounding = 1e-6
	f, s := &p.f, &p.style
	p.land = s.Land + float64(8*f.Endgame()) + landWorth(f) + largeMapBonus(f)
	p.approach, p.breakable = f.Links.Around(f.Mine().Or(f.HeldCraters)), p.breakable[:0]
	p.windfall = f.Sum(f.HeldCraters)/2 + float64(float64(p.homeland.Len())*s.Continent/8) + float64(wantedWorth*p.wanted.Len()) + rounding
	continents := f.Rules().Board.Continents
	for i := range continents {
		if c := &continents[i]; f.In.Has(f.Holder(c)) {
			worth := p.breakWorth(c)
			if p.breakable = append(p.breakable, heldContinent{c.Territories, worth}); f.Holder(c) != f.Me {
				p.windfall += max(0, worth)
			}
		}
	}
	for t := range f.Hostile().All() {
		if net := p.groundWorth(t) - f.LeastLoss(t); net > 0 {
			p.windfall, p.drawback[t] = p.windfall+net, 0
		} else {
			p.drawback[t] = -net
		}
	}
}

// mostProfit is a ceiling on what a route to some targets can gain, beside the goal's own worth.
// Most routes cannot pay, and this spares laying them.
func (p *Player) mostProfit(targets board.Set) float64 {
	profit := p.windfall
	for t := range targets.All() {
		profit -= p.drawback[t]
	}
	return profit
}
