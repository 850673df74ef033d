package veteran

import (
	"nukerisk/internal/bot/field"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

// arm returns the weapons to build before anything is planned: many if the
// first strike will be Me's, some to blunt another's, and else a few for cover.
// With no enemy in reach of its armies, weapons are all that can hurt him.
func (p *Player) arm() (field.Order, bool) {
	f, s := &p.f, &p.style
	if !f.MayArm || f.Builds < f.Income(f.Me) || f.View.Round() < f.Rules().Moratorium-3 {
		return field.Order{}, false
	}
	if p.choose(); p.aim.kill {
		return field.Order{}, false
	}
	p.plan = nil
	stock := f.TotalWeapons(f.Me)
	n := int(s.Arms*(f.Sum(f.Mine())+float64(stock+f.Builds))) - stock
	switch striker := f.FirstStriker(f.Me); {
	case f.MayLaunch && !f.Hostile().Empty() && f.Front(f.Hostile()).Empty() && !f.Links.Around(f.Mine()).Meets(f.Wastelands):
		n = f.Builds
	case striker == f.Me:
		n = max(n, f.Rules().Affordable(int(float64(s.Stockpile*float64(f.Builds))+0.5)))
	case striker != game.Nobody:
		n = max(n, min(f.Rules().Affordable(p.aim.unused), f.TotalWeapons(striker)/3-stock))
	}
	if n = min(n, f.Rules().Affordable(f.Builds)); n <= 0 {
		return field.Order{}, false
	}
	return Armament(f, n), true
}

// Armament returns the order to build up to n weapons in the best site: at sea
// if there is none on land out of the enemy's reach (T17, T21).
func Armament(f *field.Field, n int) field.Order {
	silo := f.BestWeaponSite()
	order := field.Order{Kind: field.Arm, Site: game.LandSite(silo), N: n}
	if !f.Rules().Submarines || f.Armies[silo] > 2*f.Most(f.Links[silo].And(f.Hostile()))+4 || !f.Links[silo].Meets(f.Hostile()) {
		return order
	}
	top := 0.0
	for o, ocean := range f.Rules().Board.Oceans {
		room := game.MaxAtSea - int(f.Sea[f.Me][o])
		if reach := f.Sum(ocean.Coast.And(f.Hostile())); room > 0 && reach > top {
			order.Site, order.N, top = game.SeaSite(board.Ocean(o)), min(n, room), reach
		}
	}
	return order
}

// bombard returns a salvo that pays by itself, once the attacks are over: a
// doubled one, one from weapons that would be lost, or one that lays waste
// the territory from which a continent of Me's is threatened.
func (p *Player) bombard() (best field.Order, ok bool) {
	f := &p.f
	if !f.MayLaunch || f.TotalWeapons(f.Me) == 0 {
		return best, false
	}
	keep := min(p.style.Arms, 0.1) * f.Sum(f.Mine())
	walled := f.Front(f.Hostile()).Empty()
	threats, top := f.Links.Around(borders(f)), 0.0
	for t := range f.Hostile().Minus(f.Owned[game.Neutral]).All() {
		cover := f.Cover(t)
		n := min(f.Firepower(t), f.SalvoFor(t, f.Defenders(t)))
		if n == 0 {
			continue
		}
		killed := min(f.Armies[t], float64(f.Kills(n, cover)))
		worth := float64((killed + float64(min(f.InterceptorsToStop(n), cover))) * (0.4 + max(0, p.killWorth[f.Owner[t]])))
		switch {
		case killed == f.Armies[t] && f.Land(f.Owner[t]).Len() == 1:
			worth -= float64(f.TotalWeapons(f.Owner[t]) - cover) // T18
		case killed == f.Armies[t] && threats.Has(t):
			worth += 2 + killed/2
		case f.Links[t].Meets(f.Mine()):
			worth += killed / 8
		}
		price := 1.3
		if f.Power > 1 || walled || float64(f.TotalWeapons(f.Me)) > 2*keep+4 {
			price = 0.3
		}
		if worth -= float64(price * float64(n)); worth > top {
			best, top = field.Order{Kind: field.Launch, To: t, N: n}, worth
		}
	}
	return best, top > 0
}

// intercept spends a weapon when it saves more than an army: against a doubled
// or heavy salvo, to keep a territory, or for a stack that faces the enemy. A player who
// dies whatever he does keeps his weapons for his doomsday.
func (p *Player) intercept() game.Move {
	f, salvo := &p.f, p.f.View.Salvo()
	t := salvo.Target
	most, n := f.View.MostInterceptors(salvo), f.View.FewestToSave(salvo)
	switch {
	case n > most:
		n = 0
	case f.View.Ballistics(salvo).Power > f.Rules().WeaponCost || f.Inbound[t].Meets(f.Land(salvo.Launcher)):
		n = most
	}
	return f.Me.Intercept(f.TakeWeapons(f.InterceptorSites(t), n, p.volleys)...)
}

// doomsday eliminates Me's killer if it can, or else any other player. Failing that, it does the
// killer as much harm as it can (T18).
func (p *Player) doomsday() game.Move {
	f := &p.f
	f.MayLaunch, f.Truce, f.Ballistics = true, field.Truce{}, f.Rules().Ballistics(false)
	var reach board.Set
	for t := range f.Hostile().All() {
		if f.Firepower(t) > 0 {
			reach = reach.With(t)
		}
	}
	if reach.Empty() {
		return f.Me.End()
	}
	killer := f.View.Mover()
	t := field.Best(reach, func(t board.Territory) float64 {
		owner := f.Owner[t]
		worth := min(f.Armies[t], float64(f.Firepower(t)-f.Cover(t)))
		if owner == killer {
			worth += 2 * game.MaxPieces
		}
		needed := int(f.Sum(f.Land(owner))) + f.WeaponsIn(f.Owned[owner])
		if owner != game.Neutral && f.Land(owner).Within(reach) && needed <= f.TotalWeapons(f.Me) {
			worth += 4 * game.MaxPieces
		}
		return worth
	})
	return f.Move(field.Order{Kind: field.Launch, To: t, N: f.SalvoFor(t, f.Defenders(t))}, p.volleys)
}
