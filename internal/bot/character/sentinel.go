package character

import (
	"nukerisk/internal/bot/diplomacy"
	"nukerisk/internal/bot/field"
	"nukerisk/internal/bot/veteran"
	"nukerisk/internal/game"
	"nukerisk/internal/pact"
)

var sentinel = Character{
	ID:      "sentinel",
	Summary: "Keeps its guard up, never fires first, and always answers.",
	Style:   restyled(func(s *veteran.Style) { s.Guard, s.Caution, s.Arms, s.Stockpile = 0.9, 0.8, 0, 0 }),
	temper:  diplomacy.Temper{Stern: true, NeverFirst: true},
	doctrine: doctrine{
		builds:    []tactic{answerByCard, keepCover, garrison},
		opening:   []tactic{answerBySalvo},
		closing:   []tactic{answerByDice},
		intercept: interceptAll,
	},
	remarks: map[Occasion][]string{
		StrikesFirst: {"You were warned.", "I did not begin this."},
		StruckFirst:  {"That will be answered.", "I did not fire first. I shall fire last."},
		Betrays:      {"I take no pleasure in this."},
		Betrayed:     {"I kept my word. Now I will keep my other promise.", "Noted. I do not forget."},
		Doomsday:     {"I said that there would be an answer.", "The last watch has its orders."},
	},
}

// doomsdayReserve is the weapons that a sentinel keeps back from an answer (T18).
const doomsdayReserve = 3

// keepCover builds weapons until it has its reserve, and a match for much of the largest arsenal.
func keepCover(p *Player) (field.Order, bool) {
	f, largest := &p.f, 0
	for rival := range f.Rivals {
		largest = max(largest, f.Stock(rival))
	}
	if !p.moratoriumEndsSoon() || f.Stock(f.Me) >= doomsdayReserve+1+largest/2 {
		return field.Order{}, false
	}
	return p.arm(0.4)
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

// owed returns the rivals whose last blow of these harms Me has not answered in kind.
func (p *Player) owed(harms ...pact.Harm) (rivals game.Seats) {
	for rival := range p.f.Rivals {
		if _, unanswered := p.Standing().Blows.Unanswered(rival, p.f.Me, harms...); unanswered {
			rivals = rivals.With(rival)
		}
	}
	return rivals
}

func answerByCard(p *Player) (field.Order, bool) {
	return p.bestCard(p.landOf(p.owed(pact.Salvo, pact.Strike)), p.turnWorth()/2)
}

func answerBySalvo(p *Player) (field.Order, bool) {
	owed := p.owed(pact.Salvo, pact.Strike)
	return p.bestSalvo(p.landOf(owed), max(1, (p.f.Stock(p.f.Me)-doomsdayReserve)/max(1, owed.Len())))
}

func answerByDice(p *Player) (field.Order, bool) {
	return p.bestAttack(p.landOf(p.owed(pact.Conquest, pact.Salvo, pact.Strike)), 0.75)
}

// interceptAll shoots down all that it can, unless it dies whatever it does: then the weapons are for its doomsday.
func interceptAll(v *game.View) int {
	salvo := v.Salvo()
	most := v.MostInterceptors(salvo)
	if v.Impact(salvo, most).Eliminates {
		return 0
	}
	return most
}
