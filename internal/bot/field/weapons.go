package field

import (
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

// WeaponsIn counts the weapons in some territories.
func (f *Field) WeaponsIn(territories board.Set) int { return territories.Sum(&f.Weapons) }

// TotalWeapons counts seat's weapons, on land and at sea.
func (f *Field) TotalWeapons(seat game.Seat) int {
	if !f.Rules().Weapons {
		return 0
	}
	stock := f.WeaponsIn(f.Owned[seat])
	for _, n := range f.Sea[seat] {
		stock += int(n)
	}
	return stock
}

// InterceptorSites returns the territories from which weapons could defend a target (T7, S4).
func (f *Field) InterceptorSites(target board.Territory) board.Set {
	if f.Owner[target] == game.Nobody {
		return board.Set{}
	}
	return f.Rules().InterceptionRange(target).And(f.SideOwned(f.Owner[target]))
}

// Cover counts the weapons that can defend a target (T7).
func (f *Field) Cover(target board.Territory) int { return f.WeaponsIn(f.InterceptorSites(target)) }

// Firepower counts the weapons that Me could launch at a target now (T4, T21).
func (f *Field) Firepower(target board.Territory) int {
	if !f.MayLaunch || f.Truce.Nukes.Has(target) {
		return 0
	}
	return f.WeaponsIn(f.Owned[f.Me]) + f.firepowerAtSea(target)
}

func (f *Field) firepowerAtSea(target board.Territory) (weapons int) {
	if !f.Rules().Submarines {
		return 0
	}
	for o, n := range f.Sea[f.Me] {
		if n > 0 && f.Rules().RangeFromSea(board.Ocean(o)).Has(target) {
			weapons += int(n)
		}
	}
	return weapons
}

// SalvoFor returns the weapons that kill so many armies in a target, however many are shot down.
func (f *Field) SalvoFor(target board.Territory, armies int) int {
	return f.WeaponsToKill(armies, f.Cover(target))
}

// Support returns how many weapons to launch so that an attack becomes safe, or as safe as Me's
// weapons can make it. The salvo may soften the target, rescue a battle or finish it (T10, T11). It
// returns 0 if no salvo is needed, or none would help.
func (f *Field) Support(from, to board.Territory) int {
	const safe = 0.85
	firepower := f.Firepower(to)
	if firepower == 0 {
		return 0
	}
	defenders, spare := f.Defenders(to), f.Spare(from)
	most := min(f.Kills(firepower, f.Cover(to)), defenders)
	if most == defenders && !f.salvoConquers.Has(to) {
		most = f.Kills(f.Bearable(defenders), 0) // the last is left for the dice
	}
	kill := 0
	for step := 1 + defenders/32; kill < most && outlook(spare, defenders-kill).Win < safe; {
		kill = min(most, kill+step)
	}
	if kill == 0 || kill < defenders && outlook(spare, defenders-kill).Win < 0.5 {
		return 0
	}
	return f.SalvoFor(to, kill)
}

// TakeForSalvo takes up to n of Me's weapons that can reach a target, and appends
// them to volleys: first those at sea, which cannot intercept.
func (f *Field) TakeForSalvo(target board.Territory, n int, volleys []game.Volley) []game.Volley {
	for o, stock := range f.Sea[f.Me] {
		if take := min(n, int(stock)); take > 0 && f.Rules().RangeFromSea(board.Ocean(o)).Has(target) {
			volleys = append(volleys, game.Volley{Site: game.SeaSite(board.Ocean(o)), Weapons: take})
			f.Sea[f.Me][o] -= uint8(take)
			n -= take
		}
	}
	return f.TakeWeapons(f.Owned[f.Me], n, volleys)
}

// TakeWeapons takes up to n weapons from some territories, the worst guarded first, and appends them to volleys.
func (f *Field) TakeWeapons(sites board.Set, n int, volleys []game.Volley) []game.Volley {
	var armed board.Set
	for t := range sites.All() {
		if f.Weapons[t] > 0 {
			armed = armed.With(t)
		}
	}
	for n > 0 && !armed.Empty() {
		t := Best(armed, func(t board.Territory) float64 { return f.Most(f.Links[t].And(f.Hostile())) - f.Armies[t] })
		take := min(n, int(f.Weapons[t]))
		volleys = append(volleys, game.Volley{Site: game.LandSite(t), Weapons: take})
		f.Weapons[t] -= int32(take)
		n, armed = n-take, armed.Without(t)
	}
	return volleys
}

// BestWeaponSite returns where to build weapons: where they cover most armies on the
// front, and are not easily overrun (T7, T17). Me occupies something.
func (f *Field) BestWeaponSite() board.Territory {
	hostile := f.Hostile()
	front := f.Front(hostile)
	return Best(f.Mine(), func(t board.Territory) float64 {
		worth := f.Sum(f.InterceptorSites(t).And(front)) + f.Armies[t]/8
		if front.Has(t) {
			worth *= min(0.9, f.Armies[t]/(f.Most(f.Links[t].And(hostile))+6))
		}
		return worth
	})
}

// FirstStriker returns who can expect the first strike (T9): the first player
// to move once launching is allowed. It is Nobody if the strike is gone, or dice will decide.
func (f *Field) FirstStriker(next game.Seat) game.Seat {
	rules, v := f.Rules(), f.View
	if !rules.FirstStrike || f.Launched {
		return game.Nobody
	}
	if v.InMoratorium() {
		if rules.Initiative {
			return game.Nobody
		}
		next = v.Lead()
	}
	for !f.In.Has(next) {
		next = rules.After(next)
	}
	return next
}

// launch lands a salvo, against all the interception that the target's owner has.
func (f *Field) launch(target board.Territory, weapons int) {
	var scratch [8]game.Volley
	weapons = min(weapons, f.Firepower(target))
	interceptors := f.MostInterceptors(weapons, f.Cover(target))
	f.TakeForSalvo(target, weapons, scratch[:0])
	f.TakeWeapons(f.InterceptorSites(target), interceptors, scratch[:0])
	f.Launched = f.Launched || weapons > 0

	victim := f.Owner[target]
	if f.Armies[target] -= float64(f.Kills(weapons, interceptors)); f.Armies[target] >= 0.5 {
		return
	}
	if from, _ := f.View.SalvoConquest(target); f.salvoConquers.Has(target) && f.Spare(from) >= 1 {
		f.conquer(from, target, f.Spare(from))
		return
	}
	f.layWaste(target)
	if f.wipedOut(victim) && !f.LostToDice.Has(victim) {
		f.sufferDoomsday(f.TotalWeapons(victim))
	}
	f.countFallen(victim)
}

// nextSalvo returns the weapons to fire next for an order to raze. It adds none for the interceptors: their owner
// could let a larger salvo through, and keep them for the next target. Where each would stop several, it fires one (H5).
func (f *Field) nextSalvo(o Order) int {
	if f.Shield > 1 && f.Cover(o.To) > 0 {
		return 1
	}
	return f.WeaponsToKill(f.Defenders(o.To)-o.N, 0)
}

// raze lands all the salvos of such an order, in which each interceptor stops one weapon.
func (f *Field) raze(o Order) {
	shield := f.Shield
	f.Shield = 1
	f.launch(o.To, f.SalvoFor(o.To, f.Defenders(o.To)-o.N))
	f.Shield = shield
}

func (f *Field) layWaste(t board.Territory) {
	f.Armies[t] = 0
	f.Occupied, f.Wastelands = f.Occupied.Without(t), f.Wastelands.With(t)
}

// Intercept meets the salvo that is in the air with so many of Me's side's weapons, and lands the rest (T6).
func (f *Field) Intercept(interceptors int) {
	var scratch [8]game.Volley
	salvo := f.View.Salvo()
	impact, t := f.View.Impact(salvo, interceptors), salvo.Target
	f.TakeWeapons(f.InterceptorSites(t), interceptors, scratch[:0])
	f.Armies[t] = float64(impact.Survivors)
	switch {
	case impact.Wasteland:
		f.layWaste(t)
	case impact.Conquest:
		from, _ := f.View.SalvoConquest(t)
		f.Armies[from]--
		f.Armies[t], f.Weapons[t] = 1, 0
		f.setOwner(t, salvo.Launcher)
	}
}

// sufferDoomsday has a dying player's weapons fall on Me's largest stacks (T18).
func (f *Field) sufferDoomsday(weapons int) {
	for left := float64(f.Rules().Ballistics(false).Kills(weapons, 0)); left > 0 && !f.Mine().Empty(); {
		t := f.Largest(f.Mine())
		killed := min(left, f.Armies[t])
		left -= killed
		if f.Armies[t] -= killed; f.Armies[t] < 1 {
			f.layWaste(t)
		}
	}
}
