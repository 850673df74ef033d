package character

import (
	"nukerisk/internal/bot/diplomacy"
	"nukerisk/internal/bot/field"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

// stack is the fewest armies that are more than a garrison. One roll cannot kill so many.
const stack = 3

// landOf returns what some rivals occupy.
func (p *Player) landOf(rivals game.Seats) (land board.Set) {
	for rival := range (rivals & p.f.In).Without(p.f.Me).All() {
		land = land.Or(p.f.Land(rival))
	}
	return land
}

// rivalLand is all that rivals occupy, which leaves out neutral.
func (p *Player) rivalLand() board.Set { return p.landOf(p.f.In) }

// hitThisRound returns the players whom Me has dealt a blow in this round.
func (p *Player) hitThisRound() (hit game.Seats) {
	for _, blow := range p.Standing().Blows {
		if blow.By == p.f.Me && blow.Round == p.f.View.Round() {
			hit = hit.With(blow.On)
		}
	}
	return hit
}

// arm spends a share of the builds on weapons: at sea while no more than half are there (T20), else where they give most cover.
func (p *Player) arm(share float64) (field.Order, bool) {
	f := &p.f
	if !f.MayArm {
		return field.Order{}, false
	}
	wanted := f.Rules().Affordable(int(p.scaled(share*float64(f.Builds)) + 0.5))
	if f.TotalWeapons(f.Me) == 0 {
		wanted = max(1, wanted)
	}
	order := field.Order{Kind: field.Arm, Site: game.LandSite(f.BestWeaponSite()), N: min(wanted, f.Rules().Affordable(p.spendable()))}
	if ashore := f.WeaponsIn(f.Owned[f.Me]); f.Rules().Submarines && f.TotalWeapons(f.Me)-ashore <= ashore {
		top, n := 0.0, order.N
		for o, ocean := range f.Rules().Board.Oceans {
			if room, reach := f.View.RoomAtSea(f.Me, board.Ocean(o)), f.Sum(ocean.Coast.And(f.Hostile())); room > 0 && reach > top {
				order.Site, order.N, top = game.SeaSite(board.Ocean(o)), min(n, room), reach
			}
		}
	}
	return order, order.N > 0
}

// moratoriumEndsSoon reports whether weapons built now could fly within a few rounds (T4).
func (p *Player) moratoriumEndsSoon() bool {
	const soon = 3
	return p.f.View.Round() >= p.f.Rules().Moratorium-soon
}

// prize is what it is worth to take or to waste a territory, besides its armies.
func (p *Player) prize(t board.Territory) float64 {
	f := &p.f
	worth := float64(f.Weapons[t])
	if c := f.Rules().Board.ContinentOf(t); f.Holder(c) == f.Owner[t] {
		worth += float64(c.Bonus)
	}
	if p.Traitors(f.Me).Has(f.Owner[t]) {
		worth += 2
	}
	return worth
}

// bestAttack returns the attack on one of targets that brings most, of those that are likely enough.
func (p *Player) bestAttack(targets board.Set, likely float64) (best field.Order, ok bool) {
	f, top := &p.f, 0.0
	for t := range targets.And(f.Targets()).And(f.Links.Around(f.Mine())).All() {
		from := f.Largest(f.Inbound[t].And(f.Mine()))
		if f.Spare(from) < 1 {
			continue
		}
		win := f.Outlook(from, t).Win
		if worth := win * (f.Armies[t] + p.prize(t)); win >= likely && worth > top {
			best, top, ok = field.Order{Kind: field.Attack, From: from, To: t}, worth, true
		}
	}
	return best, ok
}

// bestSalvo returns the salvo of up to so many weapons at one of targets that does most for each.
func (p *Player) bestSalvo(targets board.Set, weapons int) (best field.Order, ok bool) {
	f, top := &p.f, 0.0
	leader := diplomacy.Leader(f)
	for t := range targets.All() {
		n := min(weapons, f.Firepower(t), f.SalvoFor(t, f.Defenders(t)))
		if n <= 0 {
			continue
		}
		cover := f.Cover(t)
		killed := min(f.Armies[t], float64(f.Kills(n, cover)))
		worth := killed + float64(2*min(f.InterceptorsToStop(n), cover))
		if f.Links[t].Meets(f.Mine()) {
			worth += worth / 2
		}
		if f.Owner[t] == leader {
			worth += worth / 2
		}
		if worth /= float64(n + 2); worth > top {
			best, top, ok = field.Order{Kind: field.Launch, To: t, N: n}, worth, true
		}
	}
	return best, ok
}

// bestCard returns a card strike on the largest of targets, if that kills enough (F4).
func (p *Player) bestCard(targets board.Set, enough float64) (field.Order, bool) {
	f := &p.f
	targets = targets.And(f.Hand.Territories).Minus(f.Truce.Nukes)
	if !f.View.MayNuke() || targets.Empty() {
		return field.Order{}, false
	}
	t := f.Largest(targets)
	return field.Order{Kind: field.Strike, To: t}, f.Armies[t]+p.prize(t) >= enough
}

// turnWorth is the armies that a card strike forgoes: the builds, the card played and the one not earned.
func (p *Player) turnWorth() float64 { return float64(p.f.Builds) + p.f.CardsWorth(2) }

// unarmed reports whether the rules have no weapons, so that a doctrine must show in its dice.
func (p *Player) unarmed() bool { return !p.f.Rules().Weapons }

// interceptAll shoots down all that it can, unless it dies whatever it does: then the weapons are for its doomsday (T18).
func interceptAll(v *game.View) int {
	most := v.MostInterceptors(v.Salvo())
	if v.Impact(v.Salvo(), most).Eliminates {
		return 0
	}
	return most
}
