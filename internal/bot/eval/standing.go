package eval

import (
	"nukerisk/internal/bot/field"
	"nukerisk/internal/game"
	"nukerisk/internal/odds"
)

// describeTable gives every player what is true of the whole game.
func (s *Survey) describeTable() {
	const usualGlut, usualToll = 5, 50
	f, rules := s.f, s.f.Rules()
	var pieces, builds, top float64
	var danger float32
	for i := range s.Players {
		d := &s.forces[i]
		pieces, builds, top = pieces+d.armies+d.stock, builds+d.income, max(top, d.potential)
		danger = max(danger, s.Features[i][risk])
	}
	rising := !rules.FixedCards && (rules.SetCap == 0 || f.SetValue() < rules.SetCap)
	hidden, crowding := f.View.Hidden(), log((1+pieces)/(usualGlut*(1+builds)))
	for i, seat := range s.Seats[:s.Players] {
		x := &s.Features[i]
		x[mapSize], x[glut], x[topShare], x[tableRisk] = log(s.scale), crowding, s.share(top)-1, danger
		x[setsRising], x[pathMoves] = flag(rising), flag(rules.PathMoves)
		if rules.Fallout {
			x[tollRate] = float32(rules.TollRate-usualToll) / usualToll
		}
		if rules.Weapons {
			x[armed], x[yield], x[cost], x[shield] = 1, log(float64(rules.Yield)), log(float64(rules.WeaponCost)), log(float64(rules.Shield))
		}
		if !hidden.Empty() {
			x[fogged], x[viewer] = float32(hidden.Len())/float32(rules.Board.All.Len()), flag(seat == f.Me)
			x[guessed] = float32(s.forces[i].land.And(hidden).Len()) / float32(1+s.forces[i].land.Len())
		}
	}
}

// describeStanding sets a player beside his rivals and his teammates.
func (s *Survey) describeStanding(i int) {
	f, x, d := s.f, &s.Features[i], &s.forces[i]
	var richest, means, strongest float64
	mostLand := 0
	for j := range s.Players {
		if r := &s.forces[j]; s.rivals(i, j) {
			richest, means = max(richest, r.income), max(means, r.stack+r.stock+s.nextBuilds(j))
			strongest, mostLand = max(strongest, s.sidePotential(j)), max(mostLand, s.sideLand(j))
		}
	}
	x[incomeShare], x[incomeLead] = s.share(3*d.income), log((2+d.income)/(2+richest))
	x[safeShare] = s.share(9 * s.scale * float64(x[safeBonus]))
	x[fewLands], x[toughness] = 2/float32(1+d.land.Len()), log((3+d.armies+float64(d.land.Len()))/(3+means))
	x[noCards], x[mayHoldSet], x[mustTrade] = flag(d.cards == 0), float32(d.setChance), flag(d.cards >= game.FullHand)
	if len(f.Rules().Teams) > 0 {
		side := s.sidePotential(i)
		x[teamed], x[allies], x[sideLead] = 1, s.share(side-d.potential), log(side/(1+strongest))
	}
	if end := f.Endgame(); end > 0 {
		lead := field.Clamp(float64(s.sideLand(i)-mostLand)/(4*s.scale), -3, 3)
		x[lastRounds], x[limitLead] = float32(end), float32(end*lead)
	}
	s.describeBorders(i)
	s.describeBreaks(i)
}

// nextBuilds is what the i-th player can expect to spend in his next turn.
func (s *Survey) nextBuilds(i int) float64 {
	return s.forces[i].income + float64(s.forces[i].setChance*float64(s.f.SetValue()))
}

func (s *Survey) sidePotential(i int) (potential float64) {
	for j := range s.Players {
		if !s.rivals(i, j) {
			potential += s.forces[j].potential
		}
	}
	return potential
}

func (s *Survey) sideLand(i int) int { return s.f.SideOwned(s.Seats[i]).And(s.f.Occupied).Len() }

func (s *Survey) describeBorders(i int) {
	const weak, enough = 2.5, 4
	f, x, d := s.f, &s.Features[i], &s.forces[i]
	rear := d.land.Minus(d.front)
	if !rear.Empty() {
		far := rear.Minus(f.Inbound.Around(d.front))
		x[farIdle] = s.share(f.Sum(far) - float64(far.Len()))
	}
	if d.front.Empty() {
		return
	}
	thin, cheap := 0, 0
	for t := range d.front.All() {
		if f.Armies[t] < 1.5 {
			thin++
		}
	}
	for t := range f.Links[d.base].And(d.hostile).All() {
		if f.Armies[t] < weak {
			cheap++
		}
	}
	x[thinFront], x[cheapCards] = float32(thin)/float32(d.front.Len()), float32(min(cheap, enough))/enough
	x[stackLead] = float32((d.stack - s.threat[d.base]) / (4 + d.stack + s.threat[d.base]))
}

// describeBreaks finds how well each rival could break the i-th player's continents in one attack.
func (s *Survey) describeBreaks(i int) {
	f, d := s.f, &s.forces[i]
	if s.Features[i][bonus] == 0 {
		return
	}
	continents := f.Rules().Board.Continents
	for c := range continents {
		ground := f.Ground(&continents[c])
		if !ground.Within(f.Owned[s.Seats[i]]) {
			continue
		}
		worth, likeliest := s.share(3*float64(continents[c].Bonus)), float32(0)
		for j := range s.Players {
			chance := float32(0)
			for door := range ground.And(d.front).All() {
				if beside := f.Inbound[door].And(s.forces[j].land); s.rivals(i, j) && !beside.Empty() {
					attack, defence := f.Most(beside)-1+s.forces[j].income, f.Armies[door]
					chance = max(chance, float32(odds.Normal((attack-defence)/(2+defence/4))))
				}
			}
			s.Features[j][breakable] += float32(chance * worth)
			likeliest = max(likeliest, chance)
		}
		s.Features[i][brittle] += float32(likeliest * worth)
	}
}

// salvos counts the weapons that the i-th player could launch in his next turn.
func (s *Survey) salvos(i int) float64 {
	rules := s.f.Rules()
	return s.forces[i].stock/float64(rules.Yield) + s.nextBuilds(i)/float64(rules.WeaponCost)
}

// describeExposure weighs what salvos could do for a player, and to him.
func (s *Survey) describeExposure(i int) {
	f, x, d, rules := s.f, &s.Features[i], &s.forces[i], s.f.Rules()
	stopped := 0.0
	if !d.front.Empty() && d.stock > 0 {
		stopped = float64(f.Cover(d.base) * rules.Shield)
	}
	var worst, greatest float64
	for j := range s.Players {
		if !s.rivals(i, j) {
			continue
		}
		weapons, power := s.salvos(j), s.forces[j].power
		worst, greatest = max(worst, (weapons-stopped)*power), max(greatest, weapons*power)
		if s.Features[j][firstStrike] > 0 {
			x[struck] = s.share(field.Clamp((weapons-stopped)*float64(2*rules.Yield), 0, d.armies))
		}
	}
	x[firepower], x[covered] = s.share(s.salvos(i)*d.power), s.share(stopped*float64(rules.Yield))
	x[bombable], x[deterrent] = float32(min(1, worst/(1+d.stack))), s.share(d.stock*float64(x[risk]))
	x[wipeable] = min(2, log((1+d.armies+float64(d.stock*float64(rules.Shield)))/(1+greatest)))
	for _, weapons := range f.Sea[s.Seats[i]] {
		if weapons > 0 {
			x[atSea] += s.share(float64(int(weapons) * rules.Yield))
		}
	}
}
