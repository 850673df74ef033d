package character

import (
	"nukerisk/internal/bot/diplomacy"
	"nukerisk/internal/bot/field"
	"nukerisk/internal/bot/spread"
	"nukerisk/internal/bot/veteran"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/pact"
)

var sentinel = Character{
	ID:          "sentinel",
	CallSign:    "Bastion",
	Summary:     "Keeps its guard up, never fires first, and always answers.",
	Style:       restyled(func(s *veteran.Style) { s.Guard, s.Rival, s.Arms, s.Stockpile = 0.75, 0.25, 0, 0 }),
	personality: diplomacy.Personality{Stern: true, Restraint: diplomacy.Nobody},
	doctrine: doctrine{
		// An even line of garrisons, first where most rivals can attack.
		deployment: spread.Doctrine{Shares: []int{6, 6, 5, 4, 3}, Home: 6, Gate: 20, Threat: 1},
		builds:     []tactic{answerByCard, keepCover, garrison},
		opening:    []tactic{answerBySalvo},
		closing:    []tactic{atFullIntensity(answerByDice)},
		intercept:  interceptWithSurplus,
	},
	remarks: map[Occasion][]string{
		StrikesFirst: {"You were warned.", "I did not begin this."},
		StruckFirst:  {"That will be answered.", "I did not fire first. I shall fire last."},
		Betrays:      {"I take no pleasure in this."},
		Betrayed:     {"I kept my word. Now I will keep my other promise.", "Noted. I do not forget."},
		Doomsday:     {"I said that there would be an answer.", "The last watch has its orders."},
	},
}

// reserve is the weapons that a sentinel keeps for its doomsday: more, once its end may be near (T18).
func reserve(v *game.View) int {
	const near = 3 // territories
	if v.Occupied(v.Viewer).Len() <= near {
		return 3
	}
	return 1
}

// keepCover builds weapons until it has enough, and half of the largest arsenal more.
func keepCover(p *Player) (field.Order, bool) {
	const enough = 7
	f, largest := &p.f, 0
	for rival := range f.Rivals {
		largest = max(largest, f.TotalWeapons(rival))
	}
	if !p.moratoriumEndsSoon() || f.TotalWeapons(f.Me) >= int(p.scaled(float64(enough+largest/2))) {
		return field.Order{}, false
	}
	return p.arm(0.5)
}

// garrison spends a part of the builds on the most threatened border of a continent that is mostly its own.
func garrison(p *Player) (field.Order, bool) {
	f := &p.f
	posts := f.Front(p.rivalLand())
	for t := range posts.All() {
		if ground := f.Ground(f.Rules().Board.ContinentOf(t)); 2*ground.And(f.Mine()).Len() <= ground.Len() {
			posts = posts.Without(t)
		}
	}
	if !p.unarmed() || posts.Empty() {
		return field.Order{}, false
	}
	t := field.Best(posts, p.shortfall)
	n := min(p.spendable(), int(p.shortfall(t)), (f.Builds+2)/3)
	return field.Order{Kind: field.Place, To: t, N: n}, n > 0
}

// unanswered returns the rivals who have done Me one of these harms since Me last did the same to
// them.
func (p *Player) unanswered(harms ...pact.Harm) (rivals game.Seats) {
	for rival := range p.f.Rivals {
		if _, unanswered := p.Standing().Blows.Unanswered(rival, p.f.Me, harms...); unanswered {
			rivals = rivals.With(rival)
		}
	}
	return rivals
}

func answerByCard(p *Player) (field.Order, bool) {
	return p.bestCard(p.landOf(p.unanswered(pact.Salvo, pact.Strike)), p.turnWorth()/2)
}

// answerBySalvo fires a third of what it can spare, and one weapon in any case.
func answerBySalvo(p *Player) (field.Order, bool) {
	spare := p.f.TotalWeapons(p.f.Me) - reserve(p.f.View)
	return p.bestSalvo(p.landOf(p.unanswered(pact.Salvo, pact.Strike)), max(1, spare/3))
}

func answerByDice(p *Player) (field.Order, bool) {
	return p.bestAttack(p.landOf(p.unanswered(pact.Conquest, pact.Salvo, pact.Strike)), 0.75)
}

// interceptWithSurplus spends its reserve only if that saves the territory.
func interceptWithSurplus(v *game.View) int {
	most, saves := interceptAll(v), v.FewestToSave(v.Salvo())
	surplus := min(most, max(0, v.TotalWeapons(v.Viewer)-reserve(v)))
	if saves > most {
		return surplus
	}
	return max(surplus, saves)
}
