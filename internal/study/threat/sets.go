package threat

import (
	"slices"

	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

const setSize = 3

// sets are the builds that a hand is sure to bring, and the most that it may.
type sets struct{ sure, most int }

func (s survey) setsOf(seat game.Seat) sets {
	if seat == s.Viewer {
		return s.setsIn(s.Hand)
	}
	for _, shown := range s.Teammates {
		if shown.Seat == seat {
			return s.setsIn(shown.Hand)
		}
	}
	rules, worth := s.Rules(), sets{}
	for cards, traded := s.HandSize(seat), s.SetsTraded(); cards >= setSize; cards, traded = cards-setSize, traded+1 {
		least, most := rules.EscalatingValue(traded), rules.EscalatingValue(traded)
		if rules.FixedCards {
			least, most = rules.FixedSetValue(board.Infantry), rules.MixedSetValue()
		}
		if worth.most += most; cards >= game.FullHand { // any five cards hold a set
			worth.sure += least
		}
	}
	return worth
}

// setsIn trades a hand that is known, always taking the set that is worth most and, of those, has the fewest wilds.
func (s survey) setsIn(hand game.Cards) sets {
	cards, builds := hand.AppendTo(nil), 0
	for traded := s.SetsTraded(); ; traded++ {
		var best [setSize]game.Card
		top := 0
		// Only a written position has a larger hand, and sets are found in cubic time. Wilds come last.
		for set := range s.Sets(game.CardsOf(cards[:min(len(cards), 2*game.OverfullHand)]...)) {
			if rank := setSize*s.SetValue(set) - game.CardsOf(set[:]...).Wilds; rank > top {
				best, top = set, rank
			}
		}
		switch {
		case top == 0:
			return sets{builds, builds}
		case s.Rules().FixedCards:
			builds += s.SetValue(best)
		default:
			builds += s.Rules().EscalatingValue(traded)
		}
		for _, card := range best {
			i := slices.Index(cards, card)
			cards = slices.Delete(cards, i, i+1)
		}
	}
}
