package character

import (
	"nukerisk/internal/board"
	"nukerisk/internal/bot/diplomacy"
	"nukerisk/internal/bot/field"
	"nukerisk/internal/bot/veteran"
	"nukerisk/internal/game"
)

var scorcher = Character{
	ID:      "scorcher",
	Summary: "Lays the land waste, and walks in afterwards.",
	Style:   restyled(func(s *veteran.Style) { s.Break, s.Land, s.Guard, s.Strike, s.Rival = 1, 0.3, 0.45, 1, 0.15 }),
	temper:  diplomacy.Temper{Demand: 3},
	doctrine: doctrine{
		builds:  []tactic{makeACrater, armToWaste},
		opening: []tactic{wipeOut},
		closing: []tactic{wasteTheBorder, overrun, walkIn},
	},
	remarks: map[Occasion][]string{
		StrikesFirst: {"It will be easier to cross when it is flat.", "I only want the ground."},
		StruckFirst:  {"More ash. I can use that.", "You call that a fire?"},
		Betrays:      {"Paper burns too.", "You were standing on something that I want."},
		Betrayed:     {"Then nothing of yours needs to stay standing.", "I will leave you the ashes."},
		Doomsday:     {"Let nobody have it.", "I leave it as I like it: empty."},
	},
}

func makeACrater(p *Player) (field.Order, bool) {
	return p.bestCard(p.rivalLand(), 0.7*p.turnWorth())
}

// armToWaste builds what would wipe a player out, if it can, and else a steady share.
func armToWaste(p *Player) (field.Order, bool) {
	f := &p.f
	if !f.MayArm || !p.moratoriumEndsSoon() {
		return field.Order{}, false
	}
	for rival := range f.Rivals {
		lacking := p.weaponsToWipe(f.Land(rival)) - f.Stock(f.Me)
		if f.MayLaunch && f.InCraters[rival] == 0 && lacking > 0 && lacking <= f.Rules().Affordable(p.spendable()) && !f.Land(rival).Meets(f.Truce.Nukes) {
			return field.Order{Kind: field.Arm, Site: game.LandSite(f.Silo()), N: lacking}, true
		}
	}
	return p.arm(0.4)
}

// weaponsToWipe counts the weapons that waste all of a player's land, each of his interceptors being used once.
func (p *Player) weaponsToWipe(land board.Set) (weapons int) {
	f := &p.f
	var shelters board.Set
	for t := range land.All() {
		weapons += f.WeaponsToKill(f.Defenders(t), 0)
		shelters = shelters.Or(f.Shelter(t))
	}
	return weapons + f.Shield*f.Silos(shelters)
}

// wipeOut puts a player out by weapons alone, and lets his doomsday come (T18).
func wipeOut(p *Player) (field.Order, bool) {
	f := &p.f
	for rival := range f.Rivals {
		land := f.Land(rival)
		needed, reached := p.weaponsToWipe(land), !land.Empty() && f.InCraters[rival] == 0
		for t := range land.All() {
			reached = reached && f.Firepower(t) >= needed
		}
		if reached {
			t := f.Smallest(land)
			return field.Order{Kind: field.Launch, To: t, N: f.SalvoFor(t, f.Defenders(t))}, true
		}
	}
	return field.Order{}, false
}

// wasteTheBorder lays waste a neighbour that it could then enter. It wastes
// few at a time, since a turn has one strategic move (T14).
func wasteTheBorder(p *Player) (best field.Order, ok bool) {
	const backlog = 2
	f, top := &p.f, 0.0
	near := f.Links.Around(f.Mine())
	if near.And(f.Wastelands).Len() >= backlog && f.Power == f.Rules().Ballistics(false).Power {
		return best, false
	}
	for t := range near.And(p.rivalLand()).All() {
		n := f.SalvoFor(t, f.Defenders(t))
		if worth := (f.Armies[t] + p.prize(t) + 1) / float64(n); n <= f.Firepower(t) && worth > top {
			best, top, ok = field.Order{Kind: field.Launch, To: t, N: n}, worth, true
		}
	}
	return best, ok
}

// overrun stands in for that where there are no weapons: it takes lone armies' land while it has the force.
func overrun(p *Player) (field.Order, bool) {
	thin := p.rivalLand()
	for t := range thin.All() {
		if p.f.Armies[t] > 1 || !p.unarmed() {
			thin = thin.Without(t)
		}
	}
	return p.bestAttack(thin, 0.98)
}

// walkIn enters the open wasteland that brings most, with a part of a stack (T14).
func walkIn(p *Player) (best field.Order, ok bool) {
	f, top := &p.f, 0.0
	open := f.View.OpenWastelands().Minus(f.Truce.Dice).Minus(f.Allied)
	for from := range f.Front(open).All() {
		for to := range f.View.MoveTargets(f.Me, from).And(open).All() {
			spare := f.Spare(from)
			if worth := 1 + p.prize(to) - 1/(2+spare); spare >= 1 && worth > top {
				best, top, ok = field.Order{Kind: field.March, From: from, To: to, N: int(spare+3) / 4}, worth, true
			}
		}
	}
	return best, ok
}
