package game

import (
	"errors"
	"fmt"

	"nukerisk/internal/rules/board"
	"nukerisk/internal/text/names"
)

// name records that a territory has been described, which may happen once.
func (l *Layout) name(t board.Territory) error {
	if l.named.Has(t) {
		return fmt.Errorf("%s is named twice in the position", l.s.rules.Board.ID(t))
	}
	l.named = l.named.With(t)
	return nil
}

// nameCards records that cards have been put somewhere.
func (l *Layout) nameCards(cards []Card) error {
	for _, card := range cards {
		switch t := board.Territory(card); {
		case card == Wild:
			if l.cards.Wilds == wildsInDeck {
				return errors.New("the deck has only two wild cards (B4)")
			}
		case l.cards.Has(card):
			return fmt.Errorf("the card %s is named twice in the position", l.s.rules.Board.ID(t))
		}
		l.cards = l.cards.With(card)
	}
	return l.checkCardsLeft()
}

// checkCardsLeft refuses a card that is named though it is out of the game, or is out of it twice over.
func (l *Layout) checkCardsLeft() error {
	b, named, craters, capitals := l.s.rules.Board, l.cards.Territories, l.s.fallout.craters, l.s.capitals
	switch {
	case named.Meets(craters):
		return fmt.Errorf("%s is a crater, so its card is out of the game (F3)", b.Name(named.And(craters).First()))
	case named.Meets(capitals):
		return fmt.Errorf("%s is a capital, so its card is out of the game (G3)", b.Name(named.And(capitals).First()))
	case capitals.Meets(craters):
		return fmt.Errorf("%s is a capital, so it cannot be a crater (G3)", b.Name(capitals.And(craters).First()))
	}
	return nil
}

func (l *Layout) lacks(pieces string) error {
	return fmt.Errorf("the %s rules have no %s", names.Capitalised(l.s.rules.ID), pieces)
}

func (l *Layout) checkPlayer(seat Seat) error {
	if !l.s.rules.Seated(seat) {
		return refuse("B1", "%s is not one of the players", seat)
	}
	return nil
}

func (l *Layout) checkOwner(seat Seat) error {
	switch {
	case seat != Neutral:
		return l.checkPlayer(seat)
	case !l.s.rules.HasNeutral():
		return errors.New("only a two-player game has neutral armies (B3)")
	}
	return nil
}

func (l *Layout) checkWeapons(owner Seat, n int) error {
	switch {
	case n == 0:
		return nil
	case !l.s.rules.Weapons:
		return l.lacks("weapons")
	case owner >= Neutral:
		return fmt.Errorf("only players own weapons, and %s is no player (B3, T19)", owner)
	}
	return checkRange("the number of weapons in a place", n, 0, MaxLayoutPieces)
}

func checkArmies(n int) error {
	return checkRange("the number of armies in a place", n, 1, MaxLayoutPieces)
}

func checkRange(what string, n, least, most int) error {
	if n < least || n > most {
		return fmt.Errorf("%s must be from %d to %d, not %d", what, least, most, n)
	}
	return nil
}
