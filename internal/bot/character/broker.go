package character

import (
	"nukerisk/internal/bot/diplomacy"
	"nukerisk/internal/bot/field"
	"nukerisk/internal/bot/veteran"
	"nukerisk/internal/game"
)

var broker = Character{
	ID:      "broker",
	Summary: "Makes pacts, and raises the table against the leader.",
	Style:   restyled(func(s *veteran.Style) { s.Lean, s.Envy = 0.9, 1 }),
	temper:  diplomacy.Temper{Demand: -2, Eager: true},
	doctrine: doctrine{
		builds:  []tactic{armALittle},
		closing: []tactic{needleTheLeader},
	},
	remarks: map[Occasion][]string{
		StrikesFirst: {"Nothing personal. Somebody had to restore the balance.", "I trust that we can all still do business."},
		StruckFirst:  {"You all saw that. Who is next?", "I am now taking offers for a coalition."},
		Betrays:      {"Circumstances have changed.", "I had a better offer."},
		Betrayed:     {"Your word is now worth what it cost you.", "And I gave you such good terms."},
		Doomsday:     {"Time to settle all accounts.", "There was a clause about this."},
	},
}

// armALittle keeps a few weapons to bargain with.
func armALittle(p *Player) (field.Order, bool) {
	const enough = 3
	if !p.moratoriumEndsSoon() || p.f.Stock(p.f.Me) >= enough {
		return field.Order{}, false
	}
	return p.arm(0.2)
}

// needleTheLeader deals a blow in each round to a rival who is the strongest at the table.
func needleTheLeader(p *Player) (field.Order, bool) {
	f, leader := &p.f, p.leader()
	if leader == game.Nobody || p.hitThisRound().Has(leader) || f.Strength(leader) <= f.Strength(f.Me) {
		return field.Order{}, false
	}
	return p.bestAttack(f.Land(leader), 0.85)
}
