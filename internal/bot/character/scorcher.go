package character

import (
	"nukerisk/internal/bot/diplomacy"
	"nukerisk/internal/bot/field"
	"nukerisk/internal/bot/spread"
	"nukerisk/internal/bot/veteran"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

var scorcher = Character{
	ID:          "scorcher",
	CallSign:    "Cinder",
	Summary:     "Lays the land waste, and walks in afterwards.",
	Style:       restyled(func(s *veteran.Style) { s.Break, s.Land, s.Guard, s.Strike, s.Rival = 1, 0.3, 0.45, 1, 0.25 }),
	personality: diplomacy.Personality{Demand: 3},
	doctrine: doctrine{
		// Three like stacks, each with many neighbours to burn.
		deployment: spread.Doctrine{Shares: []int{9, 7, 5}, Home: 4, Gate: 10, Target: 2},
		builds:     []tactic{makeACrater, atFullIntensity(tradeToWipeOut), atFullIntensity(armToWipeOut), buildBesideWasteland, armToWaste},
		opening:    []tactic{atFullIntensity(wipeOut), atFullIntensity(wasteTheBorder), weakenNeighbour},
		closing:    []tactic{wasteTheBorder, enterWasteland},
		intercept:  interceptAll,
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

func armToWaste(p *Player) (field.Order, bool) {
	if !p.moratoriumEndsSoon() {
		return field.Order{}, false
	}
	return p.arm(0.45)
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

// weakenNeighbour replaces wasteTheBorder in rules without weapons. It attacks a neighbour roll by
// roll from a far larger stack, and stops short of conquering it.
func weakenNeighbour(p *Player) (field.Order, bool) {
	const odds = 2
	f := &p.f
	if !p.unarmed() {
		return field.Order{}, false
	}
	for t := range p.rivalLand().And(f.Targets()).And(f.Links.Around(f.Mine())).All() {
		if from := f.Largest(f.Inbound[t].And(f.Mine())); f.Armies[t] >= stack && f.Spare(from) >= odds*f.Armies[t] {
			return field.Order{Kind: field.Attack, From: from, To: t, N: game.MaxAttackDice}, true
		}
	}
	return field.Order{}, false
}

// buildBesideWasteland builds one army with which to enter an open wasteland, if no territory
// beside one has an army to spare.
func buildBesideWasteland(p *Player) (field.Order, bool) {
	f := &p.f
	beside := f.Front(p.enterable())
	if beside.Empty() || f.Most(beside) > 1 {
		return field.Order{}, false
	}
	return field.Order{Kind: field.Place, To: beside.First(), N: 1}, p.spendable() > 0
}

func (p *Player) enterable() board.Set {
	return p.f.View.OpenWastelands().Minus(p.f.Truce.Dice).Minus(p.f.Allied)
}

// enterWasteland enters the open wasteland that brings most, with a part of a stack (T14).
func enterWasteland(p *Player) (best field.Order, ok bool) {
	f, top := &p.f, 0.0
	open := p.enterable()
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
