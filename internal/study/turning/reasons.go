package turning

import (
	"fmt"
	"math"
	"slices"

	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/study/threat"
	"nukerisk/internal/text/names"
)

// reasons says why a turn moved a player's chance. Each is a fact of the board or of the dice,
// or is empty, and the first that hold are told.
func (s story) reasons(seat game.Seat, rose bool) (told []string) {
	const mostTold = 2
	if s.after.Over() || !s.after.In(seat) {
		return nil
	}
	reasons := []func(game.Seat) string{s.weaponsAimedAt, s.losses, s.lostIncome, s.rivalsPrey, s.rivalsSet, s.openDoor}
	switch {
	case rose:
		reasons = []func(game.Seat) string{s.loot, s.goodDice, s.gainedIncome}
	case seat == s.mover:
		reasons = []func(game.Seat) string{s.weaponsAimedAt, s.rivalsPrey, s.badDice, s.losses, s.rivalsSet, s.openDoor, s.noCard, s.spentWeapons}
	}
	for _, reason := range reasons {
		if text := reason(seat); text != "" && len(told) < mostTold {
			told = append(told, text)
		}
	}
	// The balance of forces explains a change only if it points the same way.
	if ahead := s.after.Strength(seat) > s.after.Strength(s.strongestRival(seat)); len(told) == 0 || len(told) < mostTold && ahead == rose {
		told = append(told, s.balance(seat))
	}
	if !rose && seat == s.mover && (s.taken > 0 || s.out != 0) {
		told[0] = "But " + told[0]
	}
	return told
}

// rivals are those of a player who are still in.
func (s story) rivals(seat game.Seat) game.Seats {
	return s.after.Survivors() &^ s.after.Rules().Side(seat)
}

func (s story) weaponsAimedAt(seat game.Seat) string {
	for _, t := range threat.All(&game.View{Position: s.after, Viewer: game.Nobody}) {
		if t.Lethal && t.Victim.InGame() == seat {
			text := fmt.Sprintf("%s could now wipe %s out with %s", s.name(t.Hunter.InGame()), s.name(seat), weapons(t.Needed))
			if t.IfSet {
				text += ", given a set of cards"
			}
			return text
		}
	}
	return ""
}

// rivalsPrey names somebody whom the turn has left weak, with cards that another may win.
func (s story) rivalsPrey(seat game.Seat) string {
	const leastCards, odds = 2, 2
	for prey := range s.rivals(seat).All() {
		left, cards := s.after.TotalArmies(prey), s.after.HandSize(prey)
		if cards < leastCards || s.lost[prey] == 0 {
			continue
		}
		for hunter := range s.after.Rules().InOrder(s.rivals(seat) & s.rivals(prey)) {
			if s.after.Strength(hunter) >= odds*left {
				return fmt.Sprintf("%s is left with %s and %d cards, as prey for %s", s.name(prey), armies(left), cards, s.name(hunter))
			}
		}
	}
	return ""
}

// openDoor names the border at which a player is most outnumbered, in a continent of his if he has one.
func (s story) openDoor(seat game.Seat) (text string) {
	const leastExcess = 4
	p, b, worst := s.after, s.teller.Board, leastExcess-1
	for rival := range s.rivals(seat).All() {
		for from := range p.Occupied(rival).All() {
			for to := range p.Rules().Ways.Out[from].And(p.Occupied(seat)).All() {
				if excess := p.Armies(from) - 2*p.Armies(to); excess > 0 && excess+s.bonusAt(seat, to) > worst {
					worst = excess + s.bonusAt(seat, to)
					text = fmt.Sprintf("%s has only %s in %s, facing %d of %s's", s.name(seat), armies(p.Armies(to)), b.Name(to), p.Armies(from), s.name(rival))
				}
			}
		}
	}
	return text
}

// bonusAt prices, in armies, the continent that a player would lose with a territory.
func (s story) bonusAt(seat game.Seat, t board.Territory) int {
	const turns = 3
	if c := s.teller.Board.ContinentOf(t); s.after.OwnsContinent(seat, c) {
		return turns * c.Bonus
	}
	return 0
}

// rivalsSet names the rival who is likeliest to trade cards, if a set is worth much beside a player's armies.
func (s story) rivalsSet(seat game.Seat) string {
	const leastCards = 3
	p := s.after
	rival := slices.MaxFunc(slices.Collect(s.rivals(seat).All()), func(a, b game.Seat) int { return p.HandSize(a) - p.HandSize(b) })
	worth := p.Rules().EscalatingValue(p.SetsTraded())
	if p.Rules().FixedCards || p.HandSize(rival) < leastCards || 3*worth < p.TotalArmies(seat) {
		return ""
	}
	return fmt.Sprintf("%s holds %d cards, and the next set is worth %d builds", s.name(rival), p.HandSize(rival), worth)
}

func (s story) noCard(seat game.Seat) string {
	if s.drew || s.cardsWon > 0 {
		return ""
	}
	return s.name(seat) + " earns no card"
}

func (s story) losses(seat game.Seat) string {
	if was, now := s.before.TotalArmies(seat), s.after.TotalArmies(seat); 4*now <= 3*was {
		return fmt.Sprintf("%s is down from %d armies to %d", s.name(seat), was, now)
	}
	return ""
}

func (s story) spentWeapons(seat game.Seat) string {
	if s.fired >= manyWeapons && s.after.TotalWeapons(seat) == 0 {
		return s.name(seat) + " has no weapon left"
	}
	return ""
}

// leastLuck is in armies saved. Each is also an army killed.
const leastLuck = 3

func (s story) badDice(game.Seat) string {
	if s.luck > -leastLuck {
		return ""
	}
	return fmt.Sprintf("%s loses %.0f more armies than average dice would have cost", s.name(s.mover), math.Round(-s.luck))
}

func (s story) goodDice(game.Seat) string {
	if s.luck < leastLuck {
		return ""
	}
	return fmt.Sprintf("%s loses %.0f fewer armies than average dice would have cost", s.name(s.mover), math.Round(s.luck))
}

func (s story) loot(game.Seat) string {
	if s.cardsWon == 0 {
		return ""
	}
	return s.name(s.mover) + " wins " + names.Count(s.cardsWon, "card", "cards")
}

func (s story) gainedIncome(seat game.Seat) string { return s.income(seat, 1, "rise") }
func (s story) lostIncome(seat game.Seat) string   { return s.income(seat, -1, "fall") }

func (s story) income(seat game.Seat, sign int, change string) string {
	const leastChange = 3
	if was, now := s.before.Income(seat).Total, s.after.Income(seat).Total; sign*(now-was) >= leastChange {
		return fmt.Sprintf("%s's builds %s from %d a turn to %d", s.name(seat), change, was, now)
	}
	return ""
}

func (s story) strongestRival(seat game.Seat) game.Seat {
	return slices.MaxFunc(slices.Collect(s.rivals(seat).All()), func(a, b game.Seat) int { return s.after.Strength(a) - s.after.Strength(b) })
}

// balance compares a player with his strongest rival.
func (s story) balance(seat game.Seat) string {
	p, rival := s.after, s.strongestRival(seat)
	force := armies(p.Strength(seat))
	if p.TotalWeapons(seat)+p.TotalWeapons(rival) > 0 {
		force = fmt.Sprint(p.Strength(seat), " in armies and weapons")
	}
	return fmt.Sprintf("%s now has %s to %s's %d", s.name(seat), force, s.name(rival), p.Strength(rival))
}
