package veteran

import (
	"cmp"

	"nukerisk/internal/bot/field"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

// An aim is the best thing to do that has been found so far.
type aim struct {
	profit float64 // in armies
	kill   bool
	base   board.Territory
	unused int // builds
}

// Routes are tried at two values of [field.Goal.ArmyPrice]: with the armies on the board counted as
// nearly free, and as nearly as costly as new ones.
const cheapArmies, costlyArmies = 0.2, 0.7

// A choice is what [Player.choose] came to in one position. The first move of a turn asks for it up to four times.
type choice struct {
	isKnown bool
	orders  []field.Order
	aim     aim
}

// choose makes the plan the route that pays best, or none if none pays.
func (p *Player) choose() {
	if c := &p.choice; c.isKnown {
		p.orders = append(p.orders[:0], c.orders...)
		p.plan, p.aim = p.orders, c.aim
		return
	}
	truce := p.f.Truce
	p.chooseAfresh()
	// Once it has chosen to break its pacts, a second look may find more.
	p.choice = choice{p.f.Truce == truce, append(p.choice.orders[:0], p.plan...), p.aim}
}

func (p *Player) chooseAfresh() {
	f := &p.f
	p.plan, p.aim = nil, aim{unused: f.Builds}
	p.weighRivals()
	p.homeland, p.wanted = p.home(), wanted(f)
	p.appraise()
	p.tryKills()
	p.tryGoal()
	continents, bold := f.Rules().Board.Continents, float64(p.style.Bold*p.dominance())
	for i := range continents {
		p.tryContinent(&continents[i], bold)
	}
	p.tryNeighbours()
	if f.Truce != p.AlwaysSpared(f) {
		p.tryBetrayal()
	}
}

// weighRivals decides how much it is worth to kill each rival's armies. The leader's and a
// traitor's are worth more. A weak player's are worth less, since another player would then finish
// him and take his cards.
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
		killWorth := 3*s.Damage/rivals + float64(s.Lean*(strength[rival]*(rivals+1)/(mine+others)-1))
		if rivals == 1 || mine > others {
			killWorth = 1
		}
		if traitors.Has(rival) {
			killWorth += grudge
		}
		p.killWorth[rival] = min(1.1, killWorth+f.Impatience())
	}
}

func (p *Player) tryKills() {
	f := &p.f
	for victim := range f.Rivals {
		goal, ok := f.Kill(victim, cheapArmies)
		if !ok {
			continue
		}
		worth := p.eliminationWorth(victim)
		for _, goal.ArmyPrice = range [...]float64{cheapArmies, costlyArmies} {
			if p.try(goal, worth) {
				p.aim.kill = true
			}
		}
	}
}

// eliminationWorth is what it is worth to put a player out.
func (p *Player) eliminationWorth(victim game.Seat) float64 {
	f, s := &p.f, &p.style
	if f.In.Len() == 2 || f.View.Missions[f.Me].Victim() == victim {
		return victory(f)
	}
	cards := f.Cards[victim]
	if cards > 0 && cards+f.Cards[f.Me] > 5 {
		cards++ // B17: they pay at once
	}
	return float64(s.Loot*f.CardsWorth(cards)) + float64(s.Rival*f.Strength(f.Me))
}

// tryBetrayal breaks Me's pacts for an elimination, if that gains a good part of Me's whole
// strength more than the best plan that keeps them.
func (p *Player) tryBetrayal() {
	const temptation = 0.4
	f := &p.f
	truce, honest := f.Truce, p.aim.profit
	price := honest + float64(temptation*f.Strength(f.Me))
	f.Truce, p.aim.profit = p.AlwaysSpared(f), price
	if p.tryKills(); p.aim.profit == price {
		f.Truce, p.aim.profit = truce, honest
	}
}

func (p *Player) tryContinent(c *board.Continent, bold float64) {
	f, ground := &p.f, p.f.Ground(c)
	missing, holder := ground.Minus(f.Owned[f.Me]), f.Holder(c)
	if missing.Empty() {
		return
	}
	// A bonus is worth less the more borders it has, and more when nobody has a stack to break it with.
	var gates board.Set
	outside := f.Occupied.Minus(ground)
	for t := range ground.All() {
		if f.Inbound[t].Meets(outside) {
			gates = gates.With(t)
		}
	}
	worth := float64((p.style.Continent + bold) * float64(c.Bonus) * 3 / float64(2+gates.Len()))
	near := p.approach.Meets(missing)
	if near && worth > float64(0.4*f.Sum(missing))+float64(missing.Len())/4 && f.Affords(missing) {
		p.try(field.Goal{Targets: missing, ArmyPrice: costlyArmies}, worth)
	}
	if doors := gates.And(f.Targets()); f.In.Has(holder) && !doors.Empty() && p.breakWorth(c) > 2 {
		// Find the nearest weakly held territory of the continent. It may lie beyond a third player's land.
		beyond := f.Links.Around(p.approach.And(f.Targets()))
		doors = cmp.Or(doors.And(p.approach), doors.And(beyond), doors)
		p.try(field.Goal{Targets: board.SetOf(f.Smallest(doors)), Detour: 2, ArmyPrice: cheapArmies}, 0)
	}
}

// dominance is 1 when Me has the only stack on the board, and 0 when another's is as large.
func (p *Player) dominance() float64 {
	f := &p.f
	return max(0, 1-f.Most(f.Hostile().Minus(f.Owned[game.Neutral]))/(f.Most(f.Mine().Or(f.HeldCraters))+float64(f.Builds)))
}

// breakWorth is what it is worth to take a continent's bonus from its holder:
// the more, the further his income is ahead of Me's.
func (p *Player) breakWorth(c *board.Continent) float64 {
	f, holder := &p.f, p.f.Holder(c)
	ahead := field.Clamp(float64(f.Income(holder)-f.Income(f.Me)-3)/8, 0, 1.5)
	return float64(float64(c.Bonus) * (float64(p.style.Break*(0.3+max(0, p.killWorth[holder]))) + float64(p.style.Envy*ahead)))
}

// tryNeighbours routes to the two most promising single conquests.
func (p *Player) tryNeighbours() {
	f := &p.f
	places := f.Mine().Or(f.HeldCraters)
	near, weapons := p.approach.And(f.Targets()), f.TotalWeapons(f.Me)
	var promise [board.Slots]float64
	for t := range near.All() {
		firepower := 0
		if weapons > 0 {
			firepower = f.Firepower(t)
		}
		force := f.Most(f.Inbound[t].And(places)) - 1 + float64(f.Builds+firepower)
		if force < f.Armies[t] && !f.Inbound[t].Meets(f.HeldCraters) {
			near = near.Without(t)
			continue
		}
		promise[t] = p.conquestWorth(board.SetOf(t)) - float64(0.85*f.Armies[t]) + min(force-f.Armies[t], 4)/2
	}
	for tries := 2; tries > 0 && !near.Empty(); tries-- {
		t := field.Best(near, func(t board.Territory) float64 { return promise[t] })
		near = near.Without(t)
		p.try(field.Goal{Targets: board.SetOf(t), ArmyPrice: cheapArmies}, 0)
	}
}

// largeMapBonus is the extra worth of a territory on a map larger than the world. There nobody is
// within reach of an elimination, so without it the bots would only collect cards, until Fallout's
// triples had left nothing to fight over.
func largeMapBonus(f *field.Field) float64 {
	const world, most = 42, 1.5
	return field.Clamp(float64(len(f.Rules().Board.Territories)-world)/56, 0, most)
}

// conquestWorth returns what some conquests are worth in themselves: the land, the armies and
// weapons destroyed, the continents broken, and the progress in Me's home continent.
func (p *Player) conquestWorth(taken board.Set) (worth float64) {
	f, s := &p.f, &p.style
	for t := range taken.All() {
		worth += p.groundWorth(t)
		if p.homeland.Has(t) {
			worth += s.Continent / 8
		}
		if p.wanted.Has(t) {
			worth += wantedWorth
		} else if !f.Allied.Empty() {
			worth -= inTeammatesWay(f, t)
		}
	}
	for _, held := range p.breakable {
		if held.territories.Meets(taken) {
			worth += held.worth
		}
	}
	return worth
}

// groundWorth is what a territory and the forces in it are worth to take.
func (p *Player) groundWorth(t board.Territory) float64 {
	f, killWorth := &p.f, p.killWorth[p.f.Owner[t]]
	return p.land + float64(killWorth*(f.Armies[t]+float64(0.3))) + float64(max(0.5, killWorth)*float64(f.Weapons[t]))
}

// inTeammatesWay is what it costs the side if Me takes a territory in a continent that
// is mostly a teammate's, who could then never have its bonus (S2).
func inTeammatesWay(f *field.Field, t board.Territory) float64 {
	c := f.Rules().Board.ContinentOf(t)
	if ground := f.Ground(c); ground.Meets(f.Owned[f.Me]) || 2*ground.And(f.Allied).Len() < ground.Len() {
		return 0
	}
	return float64(2 * c.Bonus)
}

// try lays a route to a goal that has a worth of its own, and adopts it if it is the best so far.
func (p *Player) try(goal field.Goal, worth float64) bool {
	f, s, r := &p.f, &p.style, &p.route
	if !f.Earned {
		worth += float64(s.Card * max(2, f.CardsWorth(1)))
	}
	if goal.Likely = true; worth+p.mostProfit(goal.Targets) <= p.aim.profit || !r.Plan(f, goal) {
		return false
	}
	loss := r.Loss
	if !f.HeldCraters.Empty() && f.Links.Around(f.HeldCraters).Meets(r.Taken) {
		worth += f.Sum(f.HeldCraters.And(f.Inbound.Around(r.Taken))) / 2 // F8 would take them
	}
	caution := float64(s.Caution * (1 - f.Impatience()))
	profit := float64(r.Chance*(worth+p.conquestWorth(r.Taken))) - float64(loss*(r.Chance+float64((1-r.Chance)*caution))) -
		float64((1-r.Chance)*caution)
	if profit <= p.aim.profit || r.Chance < field.LikelyChance {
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
		mine, theirs := ground.And(f.Mine()), ground.And(f.Hostile())
		if mine.Empty() || theirs.Empty() || ground.Meets(f.Allied) {
			continue
		}
		if ease := (f.Sum(mine) + 3) / (f.Sum(theirs) + float64(theirs.Len()+ground.Len())); ease > top {
			best, top = ground, ease
		}
	}
	return best
}
