package search

import (
	"slices"

	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

// salvos lists the mover's launches. One that only thins a territory waits until he can attack
// it, and comes with that attack, which spares the search every other order of the same moves.
func (th *theatre) salvos() (list []option) {
	if !th.MayLaunch() || th.TotalWeapons(th.me) == 0 {
		return nil
	}
	var attackable board.Set
	for from := range th.columns.All() {
		attackable = attackable.Or(th.ahead(from, th.Spare(th.me, from)))
	}
	aims := attackable
	if th.columns == th.Held(th.me) {
		aims = aims.Or(th.within[0])
	}
	if th.outlasts {
		aims = aims.Or(th.exposed().Or(th.expendable).And(th.Occupied(th.me))) // a dead zone on his own ground
		list = th.spoilFirstStrike()
	}
	for t := range aims.All() {
		stocks, weapons := th.stocks(t)
		for _, stock := range stocks {
			for _, n := range th.salvoSizes(t, weapons) {
				launch := th.me.Launch(t, game.FirstWeapons(n, slices.Clone(stock))...)
				isLethal := n == th.lethal(t)
				switch {
				case th.Owner(t) == th.me, th.Cover(t) > 0:
					list = append(list, option{launch})
				case isLethal:
					if _, conquers := th.SalvoConquest(t); conquers || th.outlasts || th.targets.Has(t) {
						list = append(list, option{launch})
					}
					list = append(list, th.lastUndoubled(launch)...)
				default:
					list = append(list, th.followUps(t, option{launch})...)
					if n == weapons && (th.outlasts || th.helped) && th.targets.Has(t) {
						list = append(list, option{launch})
					}
				}
			}
		}
	}
	return list
}

// salvoSizes lists how many of his weapons he might fire at a territory. A rival, who has
// the whole board to try, thins what is merely in his way as far as he can or not at all.
func (th *theatre) salvoSizes(t board.Territory, weapons int) []int {
	lethal := th.lethal(t)
	switch {
	case th.Owner(t) == th.me:
		return amounts(lethal, min(weapons, lethal))
	case th.isRival && !th.targets.Has(t):
		return amounts(max(1, min(weapons, lethal-1)), min(weapons, lethal))
	}
	return amounts(1, min(weapons, lethal))
}

// spoilFirstStrike lists one weapon fired at anything, if that would keep the others from doubling (T9).
func (th *theatre) spoilFirstStrike() []option {
	if th.Launched() || !th.Rules().FirstStrike {
		return nil
	}
	for t := range th.Hostile(th.me).All() {
		if sites := th.LaunchSites(th.me, t, nil); len(sites) > 0 {
			return []option{{th.me.Launch(t, game.FirstWeapons(1, sites)...)}}
		}
	}
	return nil
}

// followUps lists some salvos that their target survives, with each attack that could follow them.
func (th *theatre) followUps(target board.Territory, salvos option) (list []option) {
	for from := range th.Rules().Ways.In[target].And(th.columns).All() {
		if th.ahead(from, th.Spare(th.me, from)).Has(target) {
			list = append(list, append(slices.Clip(salvos), th.me.Blitz(from, target)))
		}
	}
	return list
}

// lastUndoubled is followUps for a lethal first strike whose last weapon, fired undoubled, spares a defender (T9).
func (th *theatre) lastUndoubled(launch game.Move) []option {
	doubled, plain := th.Rules().Ballistics(true), th.Rules().Ballistics(false)
	if !th.MayDouble() || doubled.Kills(launch.Fired()-1, 0)+plain.Kills(1, 0) >= th.Armies(launch.To) {
		return nil
	}
	last := th.me.Launch(launch.To, game.Volley{Site: launch.Volleys[len(launch.Volleys)-1].Site, Weapons: 1})
	last.Undoubled = true
	if launch.Volleys = game.FirstWeapons(launch.Fired()-1, slices.Clone(launch.Volleys)); len(launch.Volleys) == 0 {
		return th.followUps(launch.To, option{last})
	}
	return th.followUps(launch.To, option{launch, last})
}

// lethal counts the weapons that would empty a territory, whatever is shot down.
func (th *theatre) lethal(t board.Territory) int {
	cover := th.Cover(t)
	if th.Owner(t) == th.me {
		cover = 0
	}
	return th.Rules().Ballistics(th.MayDouble()).WeaponsToKill(th.Armies(t), cover)
}

// stocks lists the orders in which to draw on his weapons for a target, and counts them.
// Those at sea mostly go first, since they reach less and cannot intercept. Which sea goes first may matter.
func (th *theatre) stocks(t board.Territory) (orders [][]game.Volley, weapons int) {
	var sea, rear, guards []game.Volley
	for _, v := range th.LaunchSites(th.me, t, nil) {
		switch weapons += v.Weapons; {
		case v.Site.AtSea():
			sea = append(sea, v)
		case th.outlasts && th.Rules().InterceptionRange(v.Site.Territory()).Meets(th.keeps):
			guards = append(guards, v)
		default:
			rear = append(rear, v)
		}
	}
	for first := range max(1, len(sea)) {
		orders = append(orders, slices.Concat(sea[first:], sea[:first], rear, guards))
	}
	if len(sea) > 0 && len(rear) > 0 {
		orders = append(orders, slices.Concat(rear, guards, sea))
	}
	return orders, weapons
}

// interceptions lists every number that he may spend, from each site first.
func (th *theatre) interceptions() (list []option) {
	salvo := th.Salvo()
	sites := th.InterceptorSites(salvo.Target, nil)
	for _, n := range amounts(1, th.MostInterceptors(salvo)) {
		for first := range min(len(sites), mostSites) {
			list = append(list, option{th.me.Intercept(game.FirstWeapons(n, slices.Concat(sites[first:], sites[:first]))...)})
		}
	}
	return append(list, option{th.me.Intercept()})
}

// doomsdaySalvos lists his last salvos: at his targets, and at the largest stacks of his killer.
func (th *theatre) doomsdaySalvos() (list []option) {
	aims := th.largest(th.within[0], mostSites).Or(th.largest(th.Occupied(th.Mover()).And(th.Hostile(th.me)), 3))
	for t := range aims.All() {
		stocks, most := th.stocks(t)
		for _, stock := range stocks {
			if n := min(most, th.lethal(t)); n > 0 {
				list = append(list, option{th.me.Launch(t, game.FirstWeapons(n, stock)...)})
			}
		}
	}
	slices.SortStableFunc(list, func(a, b option) int { return b[0].Fired() - a[0].Fired() })
	return list
}
