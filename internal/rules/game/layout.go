package game

import (
	"cmp"
	"errors"
	"fmt"

	"nukerisk/internal/rules/board"
)

// MaxLayoutPieces is the most armies, or weapons, that a [Layout] may put in
// one place. It leaves play room to grow below [MaxPieces].
const MaxLayoutPieces = 100_000

// MaxLayoutSets is the most sets that a [Layout] may count as traded.
const MaxLayoutSets = 10_000

// A Layout puts together a game that starts from a position instead of from
// set-up. Each method refuses what no game could hold. Describe the pieces in
// any order, then call [Layout.Turn] and [Layout.Start].
type Layout struct {
	s *State

	named      board.Set
	restOwner  Seat
	restArmies int

	cards      Cards // named so far
	top        []Card
	restTraded bool

	inCombat bool
}

// NewLayout returns an empty layout.
func NewLayout(rules *Rules) *Layout {
	l := &Layout{s: newState(rules), restOwner: Nobody}
	l.s.round = 1
	return l
}

// Occupy puts armies, and perhaps weapons, on a territory.
func (l *Layout) Occupy(t board.Territory, owner Seat, armies, weapons int) error {
	if err := cmp.Or(l.name(t), l.checkOwner(owner), checkArmies(armies), l.checkWeapons(owner, weapons)); err != nil {
		return err
	}
	l.s.setOwner(t, owner)
	l.s.addArmies(owner, t, armies)
	l.s.arsenal.add(owner, LandSite(t), weapons)
	return nil
}

// OccupyRest puts armies on every territory that is not described otherwise.
func (l *Layout) OccupyRest(owner Seat, armies int) error {
	l.restOwner, l.restArmies = owner, armies
	return cmp.Or(l.checkOwner(owner), checkArmies(armies))
}

// Crater makes a territory a crater, and takes its card out of the game.
func (l *Layout) Crater(t board.Territory) error {
	if !l.s.rules.Fallout {
		return l.lacks("craters")
	}
	l.s.fallout.craters = l.s.fallout.craters.With(t)
	return cmp.Or(l.checkCardsLeft(), l.name(t))
}

// Shelter puts a player's armies in a crater.
func (l *Layout) Shelter(t board.Territory, seat Seat, armies int) error {
	if err := cmp.Or(l.checkPlayer(seat), checkArmies(armies)); err != nil {
		return err
	}
	if l.s.Held(seat).Has(t) {
		return fmt.Errorf("%s is named twice in this crater", seat)
	}
	l.s.addArmies(seat, t, armies)
	return nil
}

// Wasteland makes a territory a wasteland: an open one if sealedUntil is Nobody.
func (l *Layout) Wasteland(t board.Territory, owner, sealedUntil Seat, weapons int) error {
	if !l.s.rules.Weapons {
		return l.lacks("wastelands")
	}
	if err := cmp.Or(l.name(t), l.checkWeapons(owner, weapons)); err != nil {
		return err
	}
	if err := l.checkOwner(owner); err != nil && owner != Nobody {
		return err
	}
	l.s.setOwner(t, owner)
	l.s.arsenal.add(owner, LandSite(t), weapons)
	l.s.wastelands.all = l.s.wastelands.all.With(t)
	if sealedUntil == Nobody {
		return nil
	}
	if err := l.checkPlayer(sealedUntil); err != nil {
		return err
	}
	l.s.wastelands.seal(t, sealedUntil)
	return nil
}

// Sea puts a player's weapons in an ocean.
func (l *Layout) Sea(o board.Ocean, seat Seat, weapons int) error {
	switch {
	case !l.s.rules.Submarines:
		return errors.New("weapons at sea need submarines=on (T20)")
	case weapons > l.s.RoomAtSea(seat, o):
		return fmt.Errorf("an ocean holds at most %d weapons for each player (T20)", MaxAtSea)
	}
	l.s.arsenal.add(seat, SeaSite(o), weapons)
	return l.checkPlayer(seat)
}

// Hand gives a player his cards.
func (l *Layout) Hand(seat Seat, cards []Card) error {
	if err := cmp.Or(l.checkPlayer(seat), l.nameCards(cards)); err != nil {
		return err
	}
	l.s.setHand(seat, CardsOf(cards...))
	return nil
}

// Deck sets the top of the draw pile. Cards named nowhere lie under it.
func (l *Layout) Deck(top []Card) error {
	l.top = top
	return l.nameCards(top)
}

// Traded sets the traded pile.
func (l *Layout) Traded(cards []Card) error {
	l.s.traded = CardsOf(cards...)
	return l.nameCards(cards)
}

// TradeRest puts the cards named nowhere on the traded pile.
func (l *Layout) TradeRest() { l.restTraded = true }

// Sets says how many sets have been traded.
func (l *Layout) Sets(n int) error {
	l.s.sets = n
	return checkRange("the number of sets", n, 0, MaxLayoutSets)
}

// Round says which round it is.
func (l *Layout) Round(n int) error {
	l.s.round = n
	return checkRange("the round", n, 1, MaxRounds)
}

// Lead says who leads the round.
func (l *Layout) Lead(seat Seat) error {
	l.s.lead = seat
	return l.checkPlayer(seat)
}

// Launched says that the first strike is gone.
func (l *Layout) Launched() error {
	if !l.s.rules.Weapons {
		return l.lacks("weapons")
	}
	l.s.arsenal.launched = true
	return nil
}

// Turn completes the layout, with a turn of mover's about to begin, or in its combat.
func (l *Layout) Turn(mover Seat, inCombat bool) error {
	if err := cmp.Or(l.checkPlayer(mover), l.fillRest(), l.putOutTheEmpty(), l.checkGoal()); err != nil {
		return err
	}
	if !l.s.In(mover) {
		return refuse("B16", "%s has no army and is out, so it cannot be %[1]s's turn", mover)
	}
	rest := l.s.cardsInGame().minus(l.cards)
	if l.restTraded {
		l.s.traded, rest = l.s.traded.plus(rest), Cards{}
	}
	l.s.pile.stack(l.top, rest)
	l.s.turn.mover, l.inCombat = mover, inCombat
	return nil
}

// Start begins play from a complete layout, and appends what happens to events.
func (l *Layout) Start(chance Chance, events []Event) (*State, []Event) {
	s := *l.s
	g, mover := play{&s, chance, events}, s.turn.mover
	switch side, over := s.lastSide(); {
	case over:
		g.endGame(side, ByElimination)
	case l.inCombat:
		s.await(mover, StepCombat)
	default:
		g.beginTurn(mover)
	}
	return g.State, g.events
}

func (l *Layout) fillRest() error {
	for t := range l.s.rules.Board.All.Minus(l.named).All() {
		if l.restOwner == Nobody {
			return fmt.Errorf("the position does not say what is in %s: name it, or add a rest line", l.s.rules.Board.ID(t))
		}
		if err := l.Occupy(t, l.restOwner, l.restArmies, 0); err != nil {
			return err
		}
	}
	return nil
}

func (l *Layout) putOutTheEmpty() error {
	s := l.s
	for _, seat := range s.rules.Players {
		if !s.Held(seat).Empty() {
			continue
		}
		s.in = s.in.Without(seat)
		const out = "%s has no army and is out, so cannot hold %s"
		switch {
		case s.handSize[seat] > 0:
			return refuse("B16", out, seat, "cards")
		case !s.owned[seat].Empty():
			return refuse("T19", out, seat, "a wasteland")
		case s.TotalWeapons(seat) > 0:
			return refuse("T19", out, seat, "weapons")
		}
	}
	return nil
}
