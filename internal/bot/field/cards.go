package field

import (
	"cmp"
	"math"

	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

const (
	setSize      = 3
	meanFixedSet = 8 // B8
)

// SetValue returns what the next set will bring (B8).
func (f *Field) SetValue() int {
	if f.Rules().FixedCards {
		return min(meanFixedSet, cmp.Or(f.Rules().SetCap, meanFixedSet))
	}
	return f.Rules().EscalatingValue(f.Sets)
}

// CardsWorth returns what so many cards are worth in armies, at the next set's value.
func (f *Field) CardsWorth(cards int) float64 { return float64(cards*f.SetValue()) / setSize }

// MustTrade reports whether Me's hand is too full to build without trading (B7).
func (f *Field) MustTrade() bool { return f.Cards[f.Me] >= game.FullHand }

// SetChance returns the chance that seat will hold a set when his next turn begins.
func (f *Field) SetChance(seat game.Seat) float64 {
	cards := f.Cards[seat]
	if seat == f.Me && f.Earned {
		cards++
	}
	unknown := cards
	if seat == f.Me {
		unknown -= f.Hand.Len()
	}
	switch {
	case cards < setSize:
		return 0
	case cards >= game.FullHand || seat == f.Me && (f.HasSet || f.Hand.Wilds > 0):
		return 1
	case unknown == 0:
		return 0
	case cards == setSize:
		return 0.42
	case unknown == 1:
		return 0.68
	}
	return 0.81
}

func (f *Field) holdsSet() bool {
	if f.Hand.Len() >= setSize {
		for range f.View.Sets(f.Hand) {
			return true
		}
	}
	return false
}

// BestSet returns the set to trade, of a hand that has one. It keeps wilds and,
// in Fallout, the card of any stack: one's own is safe while it is held, and
// another's is a strike in hand. The card for B9's armies comes first.
func (f *Field) BestSet() (best [setSize]game.Card) {
	const wild = 1.5
	pictured, top := f.View.BonusTerritories(), math.Inf(-1)
	for set := range f.View.Sets(f.Hand) {
		cards := game.CardsOf(set[:]...)
		worth := float64(f.View.SetValue(set)) - float64(wild*float64(cards.Wilds))
		if f.Rules().Fallout {
			worth -= f.Sum(cards.Territories) / 5
		}
		if mine := cards.Territories.And(pictured); !mine.Empty() {
			worth += game.CardBonusArmies
			first := game.Card(f.Largest(mine))
			for i := range set {
				if set[i] == first {
					set[0], set[i] = set[i], set[0]
				}
			}
		}
		if worth > top {
			best, top = set, worth
		}
	}
	return best
}

// trade cashes the best set in Hand or, if none has been seen, three cards of some kind.
func (f *Field) trade() {
	value := f.SetValue()
	if f.HasSet {
		set := f.BestSet()
		cards := game.CardsOf(set[:]...)
		if f.Rules().FixedCards {
			value = f.View.SetValue(set)
		}
		if first := board.Territory(set[0]); f.Sets == f.View.SetsTraded() && f.View.BonusTerritories().Has(first) {
			f.Armies[first] += game.CardBonusArmies
		}
		f.Hand = game.Cards{Territories: f.Hand.Territories.Minus(cards.Territories), Wilds: f.Hand.Wilds - cards.Wilds}
	} else {
		f.Hand = game.Cards{}
	}
	f.HasSet = f.holdsSet()
	f.Builds += value
	f.Cards[f.Me] -= setSize
	f.Sets++
}

// Exposed returns the territories whose cards a triple could turn over, or
// another player could hold, as far as Me knows (F1, F4).
func (f *Field) Exposed() board.Set {
	if !f.Rules().Fallout {
		return board.Set{}
	}
	return f.View.Unseen().Territories.Minus(f.Craters)
}

// Dice returns how many dice to roll. Three, unless a triple (F1) stands to
// cost Me more than the third die gains.
func (f *Field) Dice(from, to board.Territory) int {
	const triple = 1.0 / 36
	most, exposed := min(game.MaxAttackDice, int(f.Spare(from))), f.Exposed()
	if most < game.MaxAttackDice || exposed.Empty() {
		return most
	}
	thirdDie := 0.16 // armies gained in a roll against one die
	if f.Defenders(to) > 1 {
		thirdDie = 0.6
	}
	harm := f.Sum(exposed.And(f.Mine())) - f.Sum(exposed.And(f.Hostile()))/float64(f.In.Len()-1)
	if harm*triple > 2*thirdDie*float64(exposed.Len()) {
		return most - 1
	}
	return most
}
