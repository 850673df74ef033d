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
	for from := range th.Held(th.me).All() {
		attackable = attackable.Or(th.ahead(from, th.Spare(th.me, from)))
	}
	aims := th.within[0].Or(attackable).Or(th.decoys())
	if th.outlasts {
		aims = aims.Or(th.exposed().And(th.Occupied(th.me))) // a dead zone on his own ground
	}
	for t := range aims.All() {
		stocks, most := th.stocks(t)
		lethal := th.lethal(t)
		for _, stock := range stocks {
			for _, n := range amounts(1, min(most, lethal)) {
				launch := th.me.Launch(t, game.FirstWeapons(n, slices.Clone(stock))...)
				switch {
				case th.Owner(t) == th.me:
					if n == lethal {
						list = append(list, option{launch})
					}
				case th.Cover(t) > 0:
					list = append(list, option{launch})
				case n == lethal:
					if list = append(list, option{launch}); th.MayDouble() && th.Armies(t)%2 == 0 {
						launch.Undoubled = true // it may then leave one army to be conquered
						list = append(list, th.followUps(launch)...)
					}
				default:
					if list = append(list, th.followUps(launch)...); n == most && (th.outlasts || th.Rules().Side(th.me).Len() < th.Survivors().Len()-1 && !th.needsAll) {
						list = append(list, option{launch})
					}
				}
			}
		}
	}
	return list
}

// followUps lists a salvo that its target survives, with each attack that could follow it.
func (th *theatre) followUps(launch game.Move) (list []option) {
	if th.Impact(th.SalvoOf(&launch), 0).Survivors == 0 {
		return nil
	}
	for from := range th.Rules().Ways.In[launch.To].And(th.Held(th.me)).All() {
		if th.ahead(from, th.Spare(th.me, from)).Has(launch.To) {
			list = append(list, option{launch, th.me.Blitz(from, launch.To)})
		}
	}
	return list
}

// decoys returns the territories that share their interceptors with a target.
func (th *theatre) decoys() (shared board.Set) {
	for t := range th.within[0].All() {
		for site := range th.Interceptors(t).All() {
			shared = shared.Or(th.Rules().InterceptionRange(site).And(th.Occupied(th.Owner(t))))
		}
	}
	return shared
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
// Those at sea go first, since they reach less and cannot intercept; which sea goes first may matter.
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
