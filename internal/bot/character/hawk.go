package character

import (
	"nukerisk/internal/bot/diplomacy"
	"nukerisk/internal/bot/field"
	"nukerisk/internal/bot/veteran"
)

var hawk = Character{
	ID:      "hawk",
	Summary: "Arms early, strikes first and keeps firing.",
	Style:   restyled(func(s *veteran.Style) { s.Damage, s.Rival, s.Caution, s.Strike, s.Stockpile = 0.2, 0.15, 0.5, 1.3, 0.5 }),
	temper:  diplomacy.Temper{Demand: 6, Fearless: true},
	doctrine: doctrine{
		builds:  []tactic{cardAtAStack, armHeavily},
		closing: []tactic{fireEverything, fallOnAStack},
	},
	remarks: map[Occasion][]string{
		StrikesFirst: {"Somebody had to go first.", "I did not build them to look at.", "The waiting is over."},
		StruckFirst:  {"You beat me to it. You will not do it twice.", "Good. Now I need no excuse."},
		Betrays:      {"It was only paper.", "You should have watched my armies, not my signature."},
		Betrayed:     {"At last, an honest war.", "I never liked that pact."},
		Doomsday:     {"Fire everything.", "No sense in saving these."},
	},
}

func cardAtAStack(p *Player) (field.Order, bool) { return p.bestCard(p.rivalLand(), 1.2*p.turnWorth()) }

func armHeavily(p *Player) (field.Order, bool) {
	if !p.moratoriumEndsSoon() {
		return field.Order{}, false
	}
	if p.f.Launched {
		return p.arm(0.3)
	}
	return p.arm(0.6)
}

func fireEverything(p *Player) (field.Order, bool) {
	return p.bestSalvo(p.rivalLand(), p.f.Stock(p.f.Me))
}

// fallOnAStack attacks any stack that it is sure to beat.
func fallOnAStack(p *Player) (field.Order, bool) {
	const stack = 3
	targets := p.rivalLand()
	for t := range targets.All() {
		if p.f.Armies[t] < stack {
			targets = targets.Without(t)
		}
	}
	return p.bestAttack(targets, 0.85)
}
