package character

import (
	"nukerisk/internal/bot/diplomacy"
	"nukerisk/internal/bot/field"
	"nukerisk/internal/bot/spread"
	"nukerisk/internal/bot/veteran"
)

var broker = Character{
	ID:          "broker",
	CallSign:    "Ledger",
	Summary:     "Makes pacts, and raises the table against the leader.",
	Style:       restyled(func(s *veteran.Style) { s.Lean, s.Envy, s.Rival = 0.9, 1, 0.25 }),
	personality: diplomacy.Personality{Demand: -2, Eager: true, Restraint: diplomacy.TheLeader},
	doctrine: doctrine{
		// Stacks that face few rivals, so that one pact makes them safe.
		deployment: spread.Doctrine{Shares: []int{9, 6, 4, 3}, Home: 4, Gate: 10, Threat: -2},
		builds:     []tactic{keepADeterrent},
		closing:    []tactic{atFullIntensity(attackLeader)},
		intercept:  interceptAll,
	},
	remarks: map[Occasion][]string{
		StrikesFirst: {"Nothing personal. Somebody had to restore the balance.", "I trust that we can all still do business."},
		StruckFirst:  {"You all saw that. Who is next?", "I am now taking offers for a coalition."},
		Betrays:      {"Circumstances have changed.", "I had a better offer."},
		Betrayed:     {"Your word is now worth what it cost you.", "And I gave you such good terms."},
		Doomsday:     {"Time to settle all accounts.", "There was a clause about this."},
	},
}

// keepADeterrent builds weapons to bargain with.
func keepADeterrent(p *Player) (field.Order, bool) {
	const enough = 10
	if !p.moratoriumEndsSoon() || p.f.TotalWeapons(p.f.Me) >= int(p.scaled(enough)) {
		return field.Order{}, false
	}
	return p.arm(0.5)
}

// attackLeader deals a blow in each round to a rival who is the strongest at the table.
func attackLeader(p *Player) (field.Order, bool) {
	f, leader := &p.f, diplomacy.Leader(&p.f)
	if p.hitThisRound().Has(leader) || f.Strength(leader) <= f.Strength(f.Me) {
		return field.Order{}, false
	}
	return p.bestAttack(f.Land(leader), 0.85)
}
