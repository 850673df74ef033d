package advice

import (
	"cmp"
	"slices"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

// Reserves are the weapons that each seat keeps back from interception.
type Reserves [game.MaxPlayers]int

// Intercept answers the salvo in the air as an order says. Weapons in the
// target go first, since they are the ones in danger.
func Intercept(v *game.View, order api.Order, reserves Reserves) game.Move {
	salvo := v.Salvo()
	sites := v.InterceptorSites(salvo.Target, nil)
	if i := slices.IndexFunc(sites, func(s game.Volley) bool { return s.Site == game.LandSite(salvo.Target) }); i > 0 {
		sites = slices.Concat(sites[i:i+1], sites[:i], sites[i+1:])
	}
	sites = beyondReserves(v, sites, reserves)
	most, wanted := min(v.MostInterceptors(salvo), weaponsIn(sites)), 0
	if saves := v.FewestToSave(salvo); order == api.OrderSave && saves <= most {
		wanted = saves
	} else if order == api.OrderAlways {
		wanted = most
	}
	return v.Awaited().Intercept(game.FirstWeapons(wanted, sites)...)
}

// beyondReserves cuts sites down to what their owners can spare. A teammate's reserve holds too (S4).
func beyondReserves(v *game.View, sites []game.Volley, reserves Reserves) (spare []game.Volley) {
	var spent Reserves
	for _, site := range sites {
		owner := v.Owner(site.Site.Territory())
		if site.Weapons = min(site.Weapons, v.TotalWeapons(owner)-reserves[owner]-spent[owner]); site.Weapons > 0 {
			spent[owner] += site.Weapons
			spare = append(spare, site)
		}
	}
	return spare
}

func weaponsIn(sites []game.Volley) (n int) {
	for _, site := range sites {
		n += site.Weapons
	}
	return n
}

// Doomsday fires the next salvo of a doomsday (T18) at the first of some seats
// that it can hit, or else at the strongest rival. In fog, with no rival in
// sight, it fires blind.
func Doomsday(v *game.View, preferred ...game.Seat) game.Move {
	seat := v.Awaited()
	rivals := slices.DeleteFunc(slices.Clone(v.Rules().Players), v.Rules().Side(seat).Has)
	slices.SortStableFunc(rivals, func(a, b game.Seat) int { return v.Strength(b) - v.Strength(a) })
	for _, victim := range slices.Concat(preferred, rivals) {
		if !slices.Contains(rivals, victim) {
			continue
		}
		if move, found := bestSalvo(v, v.Occupied(victim)); found {
			return move
		}
	}
	for target := range v.Hidden().All() {
		if sites := v.LaunchSites(seat, target, nil); len(sites) > 0 {
			return seat.Launch(target, sites...)
		}
	}
	return seat.End()
}

// bestSalvo lays waste the cheapest of some territories, past all its cover. If
// none can be, it fires everything where most would land.
func bestSalvo(v *game.View, targets board.Set) (best game.Move, found bool) {
	seat, ballistics := v.Awaited(), v.Rules().Ballistics(false)
	var bestRank [2]int
	for target := range targets.All() {
		sites := v.LaunchSites(seat, target, nil)
		// Weapons at sea reach less, so they go first.
		slices.Reverse(sites)
		stock, needed := weaponsIn(sites), ballistics.WeaponsToKill(v.Armies(target), v.Cover(target))
		rank := [2]int{0, needed}
		if needed > stock {
			rank = [2]int{1, -ballistics.Kills(stock, v.Cover(target))}
		}
		if stock > 0 && (!found || cmp.Or(rank[0]-bestRank[0], rank[1]-bestRank[1]) < 0) {
			best, bestRank, found = seat.Launch(target, game.FirstWeapons(needed, sites)...), rank, true
		}
	}
	return best, found
}
