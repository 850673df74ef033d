package veteran

import (
	"nukerisk/internal/board"
	"nukerisk/internal/bot/field"
	"nukerisk/internal/game"
)

// An aim is the best thing to do that has been found so far.
type aim struct {
	profit float64 // in armies
	kill   bool
	base   board.Territory
	unused int // builds
}

// The thrifts at which routes are tried: a stack's armies are nearly free, or nearly as dear as new ones.
const lavish, frugal = 0.2, 0.7

// choose makes the plan the route that pays best, or none if none pays.
func (p *Player) choose() {
	f := &p.f
	p.plan, p.aim = nil, aim{unused: f.Builds}
	p.weighRivals()
	p.tryKills()
	continents := f.Rules().Board.Continents
	for i := range continents {
		p.tryContinent(&continents[i])
	}
	p.tryNeighbours()
	if f.Truce != (field.Truce{}) {
		p.tryBetrayal()
	}
}

// impatience grows from 0 to 1 in a game that drags on, so that it comes to an end.
func impatience(f *field.Field) float64 {
	const from, over = 25, 50
	return min(1, max(0, float64(f.View.Round()-from)/over))
}

// weighRivals settles whose armies are worth killing: the leader's and a
// traitor's, but not those of a weak player whom another would then finish.
func (p *Player) weighRivals() {
	const grudge = 0.25
	f, s := &p.f, &p.style
	var strength [game.MaxPlayers]float64
	mine, others := f.Strength(f.Me), 0.0
	for rival := range f.Rivals {
		strength[rival] = f.Strength(rival)
		others += strength[rival]
	}
	rivals, traitors := float64(f.In.Len()-1), p.Traitors(f.Me)
	for rival := range f.Rivals {
		malice := 3*s.Damage/rivals + float64(s.Lean*(strength[rival]*(rivals+1)/(mine+others)-1))
		if rivals == 1 || mine > others {
			malice = 1
		}
		if traitors.Has(rival) {
			malice += grudge
		}
		p.malice[rival] = min(1.1, malice+impatience(f))
	}
}

func (p *Player) tryKills() {
	f := &p.f
	for victim := range f.Rivals {
		for _, thrift := range [...]float64{lavish, frugal} {
			if goal, ok := f.Kill(victim, thrift); ok && p.try(goal, p.bounty(victim)) {
				p.aim.kill = true
			}
		}
	}
}

// bounty is what it is worth to put a player out.
func (p *Player) bounty(victim game.Seat) float64 {
	f, s := &p.f, &p.style
	if f.In.Len() == 2 {
		return 4 * f.Strength(f.Me)
	}
	cards := int(f.Cards[victim])
	if cards > 0 && cards+int(f.Cards[f.Me]) > 5 {
		cards++ // B17: they pay at once
	}
	return float64(s.Loot*f.CardsWorth(cards)) + float64(s.Rival*f.Strength(f.Me))
}

// tryBetrayal breaks the pacts for a kill that pays a good part of Me's whole strength more than keeping them.
func (p *Player) tryBetrayal() {
	const temptation = 0.4
	f := &p.f
	truce, honest := f.Truce, p.aim.profit
	price := honest + float64(temptation*f.Strength(f.Me))
	f.Truce, p.aim.profit = field.Truce{}, price
	if p.tryKills(); p.aim.profit == price {
		f.Truce, p.aim.profit = truce, honest
	}
}

func (p *Player) tryContinent(c *board.Continent) {
	f, ground := &p.f, p.f.Ground(c)
	missing, holder := ground&^f.Owned[f.Me], f.Holder(c)
	if missing == 0 || f.Links.Around(missing)&(f.Mine()|f.Dugouts) == 0 && holder == game.Nobody {
		return
	}
	// A bonus is worth less the more borders it has, and the more the cards bring.
	gates := float64((f.Links.Around(f.Occupied&^ground) & ground).Len())
	worth := p.style.Continent * float64(c.Bonus) * 3 / (2 + gates)
	if f.Affords(missing) && worth > float64(0.3*f.Sum(missing)) {
		p.try(field.Goal{Targets: missing, Thrift: frugal}, worth)
	}
	if doors := ground & f.Targets() &^ f.Links.Around(f.Mine()); f.In.Has(holder) && doors == ground {
		// Out of reach, a continent may be broken by way of a third player's land.
		doors &= f.Links.Around(f.Links.Around(f.Mine()) & f.Targets())
		if doors != 0 {
			p.try(field.Goal{Targets: board.SetOf(field.Best(doors, p.weakness)), Thrift: frugal}, 0)
		}
	}
}

func (p *Player) weakness(t board.Territory) float64 { return -p.f.Armies[t] }

// tryNeighbours routes to the two most promising single conquests.
func (p *Player) tryNeighbours() {
	f := &p.f
	places, home := f.Mine()|f.Dugouts, p.home()
	near := f.Links.Around(places) & f.Targets()
	var promise [board.MaxTerritories]float64
	for t := range near.All() {
		force := f.Most(f.Links[t]&places) - 1 + float64(f.Builds+f.Firepower(t))
		if force < f.Armies[t] && f.Links[t]&f.Dugouts == 0 {
			near = near.Without(t)
			continue
		}
		promise[t] = p.spoils(board.SetOf(t), home) - float64(0.85*f.Armies[t]) + min(force-f.Armies[t], 4)/2
	}
	for tries := 2; tries > 0 && near != 0; tries-- {
		t := field.Best(near, func(t board.Territory) float64 { return promise[t] })
		near = near.Without(t)
		p.try(field.Goal{Targets: board.SetOf(t), Thrift: lavish}, 0)
	}
}

// spoils is what some conquests are worth for themselves: land, armies and
// weapons destroyed, continents broken, and progress in the home continent.
func (p *Player) spoils(taken, home board.Set) (worth float64) {
	f, s := &p.f, &p.style
	for t := range taken.All() {
		malice := p.malice[f.Owner[t]]
		worth += s.Land + float64(malice*(f.Armies[t]+float64(0.3))) + float64(max(0.5, malice)*float64(f.Weapons[t]))
		if home.Has(t) {
			worth += s.Continent / 8
		}
	}
	continents := f.Rules().Board.Continents
	for i := range continents {
		if c := &continents[i]; c.Territories&taken != 0 && f.In.Has(f.Holder(c)) {
			worth += float64(s.Break * float64(c.Bonus) * (0.3 + max(0, p.malice[f.Holder(c)])))
		}
	}
	return worth
}

// try lays a route to a goal that has a worth of its own, and adopts it if it is the best so far.
func (p *Player) try(goal field.Goal, worth float64) bool {
	f, s, r := &p.f, &p.style, &p.route
	if !r.Plan(f, goal) {
		return false
	}
	if !f.Earned {
		worth += float64(s.Card * max(2, f.CardsWorth(1)))
	}
	loss := r.Loss
	if f.Dugouts != 0 && f.Links.Around(f.Dugouts)&r.Taken != 0 {
		worth += f.Sum(f.Dugouts&f.Links.Around(r.Taken)) / 2 // F8 would take them
	}
	caution := float64(s.Caution * (1 - impatience(f)))
	profit := float64(r.Chance*(worth+p.spoils(r.Taken, p.home()))) - float64(loss*(r.Chance+float64((1-r.Chance)*caution))) -
		float64((1-r.Chance)*caution)
	if profit <= p.aim.profit || r.Chance < 0.3 {
		return false
	}
	p.orders = append(p.orders[:0], r.Orders...)
	p.plan, p.aim = p.orders, aim{profit: profit, base: r.Base, unused: r.Unused}
	return true
}

// home returns the continent that it is best placed to take next.
func (p *Player) home() board.Set {
	f := &p.f
	var best board.Set
	top, continents := 0.0, f.Rules().Board.Continents
	for i := range continents {
		ground := f.Ground(&continents[i])
		mine, theirs := ground&f.Mine(), ground&f.Hostile()
		if mine == 0 || theirs == 0 {
			continue
		}
		if ease := (f.Sum(mine) + 3) / (f.Sum(theirs) + float64(theirs.Len()+ground.Len())); ease > top {
			best, top = ground, ease
		}
	}
	return best
}
