package search

import (
	"slices"

	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

// mostSites is how many territories are tried for armies, of those that attack and again of those that defend.
const mostSites = 5

// builds lists ways to spend all his builds: some on weapons at one site, and the rest on armies at one or two.
func (th *theatre) builds() (list []option) {
	var v game.View
	th.Glance(th.me, &v)
	if th.MayTrade() {
		if trades := v.Legal().Trades; len(trades) > 0 {
			for _, trade := range trades[:min(2, len(trades))] {
				list = append(list, option{th.me.Trade(trade.Set)})
			}
			return list // more builds never hurt
		}
	}
	builds, sites := th.BuildsLeft(), th.armySites()
	list = append(th.levelled(builds), th.placings(nil, sites, builds)...)
	if !th.MayArm() || th.Rules().InMoratorium(th.Round()+bit(th.outlasts)) {
		return list
	}
	for _, silo := range th.weaponSites() {
		most := th.Rules().Affordable(builds)
		if silo.AtSea() {
			most = min(most, th.RoomAtSea(th.me, silo.Ocean()))
		}
		least := 1
		if th.isRival {
			least = max(1, most-game.MaxAttackDice) // he mixes the two only to have dice to roll
		}
		for _, weapons := range amounts(least, most) {
			list = append(list, th.placings(option{th.me.Arm(silo, weapons)}, sites, builds-weapons*th.Rules().WeaponCost)...)
		}
	}
	return list
}

// levelled lists the placing that leaves the weakest of his exposed keeps as strong as can be, if he has several.
func (th *theatre) levelled(armies int) []option {
	walls := slices.Collect(th.exposed().And(th.Occupied(th.me)).All())
	if !th.outlasts || len(walls) < 2 {
		return nil
	}
	var added [board.Slots]int
	for range armies {
		added[slices.MinFunc(walls, func(a, b board.Territory) int { return th.Armies(a) + added[a] - th.Armies(b) - added[b] })]++
	}
	var o option
	for _, t := range walls {
		if added[t] > 0 {
			o = append(o, th.me.Place(t, added[t]))
		}
	}
	return []option{o}
}

// placings lists the ways to go on from some moves by placing so many armies.
func (th *theatre) placings(before option, sites []board.Territory, armies int) (list []option) {
	if armies == 0 {
		return []option{before}
	}
	for _, t := range sites {
		list = append(list, append(slices.Clip(before), th.me.Place(t, armies)))
	}
	if !th.needsAll || th.targets.Or(th.keeps).Len() < 2 {
		return list
	}
	sites = sites[:min(len(sites), mostSites+1)]
	for i, first := range sites {
		for _, second := range sites[i+1:] {
			for _, n := range amounts(1, armies-1) {
				list = append(list, append(slices.Clip(before), th.me.Place(first, n), th.me.Place(second, armies-n)))
			}
		}
	}
	return list
}

// armySites lists where new armies could matter: what he defends, and then what could attack, the nearest first.
func (th *theatre) armySites() []board.Territory {
	mine := th.Occupied(th.me)
	var guards, fronts board.Set
	if th.outlasts {
		guards = th.largest(th.exposed().And(mine), mostSites)
	}
	sites := slices.Collect(guards.All())
	for distance, ring := range th.within {
		near := th.Rules().Ways.In.Around(ring.Or(th.targets.And(th.Wastelands()))).And(mine).Minus(fronts).Minus(guards)
		if distance > 0 && !fronts.Empty() {
			near = near.And(th.Stacks(th.me, 3)) // else the nearer front is the better place
		}
		for t := range near.All() {
			// A build kills two at most: as a doubled weapon.
			if !th.outlasts && th.ahead(t, th.Spare(th.me, t)+th.BuildsLeft()*(1+bit(th.Rules().Weapons && th.MayDouble()))).Empty() && !th.around(board.SetOf(t)).Meets(th.OpenWastelands()) {
				near = near.Without(t)
			}
		}
		near = th.largest(near, mostSites-fronts.Len())
		sites, fronts = slices.AppendSeq(sites, near.All()), fronts.Or(near)
	}
	if th.outlasts {
		beside := th.Rules().Ways.In.Around(th.Craters()).And(mine).Minus(fronts).Minus(guards)
		sites = slices.AppendSeq(sites, th.largest(beside, 2).All())
	}
	if len(sites) == 0 {
		return []board.Territory{th.largest(mine, 1).First()}
	}
	return sites
}

// weaponSites lists where new weapons could stand. To fire them this turn, any land will do.
func (th *theatre) weaponSites() (sites []game.Site) {
	mine := th.Occupied(th.me)
	if th.outlasts {
		for t := range th.largest(th.exposed().And(mine), 2).All() {
			sites = append(sites, game.LandSite(t))
		}
	}
	if len(sites) == 0 {
		sites = append(sites, game.LandSite(th.largest(mine, 1).First()))
	}
	if th.outlasts && th.Rules().Submarines {
		for o := range board.Ocean(len(th.Rules().Board.Oceans)) {
			sites = append(sites, game.SeaSite(o))
		}
	}
	return sites
}
