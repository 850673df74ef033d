package character

import (
	"nukerisk/internal/bot/diplomacy"
	"nukerisk/internal/bot/field"
	"nukerisk/internal/bot/spread"
	"nukerisk/internal/bot/veteran"
	"nukerisk/internal/rules/board"
)

var hawk = Character{
	ID:          "hawk",
	CallSign:    "Talon",
	Summary:     "Arms early, strikes first and keeps firing.",
	Style:       restyled(func(s *veteran.Style) { s.Damage, s.Rival, s.Caution, s.Strike, s.Stockpile = 0.3, 0.25, 0.5, 1.3, 0.5 }),
	personality: diplomacy.Personality{Demand: 6, Fearless: true},
	doctrine: doctrine{
		// A spearhead, where there is most to attack.
		deployment: spread.Doctrine{Shares: []int{12, 7, 3}, Home: 6, Gate: 10, Target: 2},
		builds:     []tactic{cardAtAStack, atFullIntensity(tradeToWipeOut), atFullIntensity(armToWipeOut), armHeavily},
		opening:    []tactic{atFullIntensity(wipeOut), atFullIntensity(strikeInterceptors)},
		closing:    []tactic{fireEverything, atFullIntensity(attackWeakerStack)},
		intercept:  interceptAll,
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
		return p.arm(0.4)
	}
	return p.arm(0.6)
}

// strikeInterceptors fires first at the target with most interceptors, because each weapon that
// intercepts is one that cannot be fired back.
func strikeInterceptors(p *Player) (field.Order, bool) {
	f := &p.f
	targets := p.rivalLand().Minus(f.Truce.Nukes)
	if !f.MayLaunch || targets.Empty() {
		return field.Order{}, false
	}
	exchange := func(t board.Territory) float64 {
		n := min(f.Firepower(t), f.SalvoFor(t, f.Defenders(t)))
		return float64(f.MostInterceptors(n, f.Cover(t))) + min(f.Armies[t], float64(n))/64
	}
	t := field.Best(targets, exchange)
	return field.Order{Kind: field.Launch, To: t, N: min(f.Firepower(t), f.WeaponsToKill(f.Defenders(t), 0))}, exchange(t) >= 1 && f.Armies[t] >= stack
}

func fireEverything(p *Player) (field.Order, bool) {
	return p.bestSalvo(p.rivalLand(), p.f.TotalWeapons(p.f.Me))
}

// attackWeakerStack attacks any stack that it is sure to beat.
func attackWeakerStack(p *Player) (field.Order, bool) {
	targets := p.rivalLand()
	for t := range targets.All() {
		if p.f.Armies[t] < stack {
			targets = targets.Without(t)
		}
	}
	return p.bestAttack(targets, 0.85)
}
