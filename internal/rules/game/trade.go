package game

import (
	"iter"

	"nukerisk/internal/rules/board"
)

// The hands that force a trade.
const (
	FullHand     = 5 // B7
	OverfullHand = 6 // B17: at once, after winning cards
)

const mixedValue = 10

var (
	escalatingValues = [...]int{4, 6, 8, 10, 12, 15}
	fixedValues      = [...]int{board.Infantry: 4, board.Cavalry: 6, board.Artillery: 8}
)

// SetsTraded counts the sets traded in the whole game.
func (p *Position) SetsTraded() int { return p.sets }

// EscalatingValue returns what a set is worth under cards=escalating when
// that many have been traded before it (B8, H1).
func (r *Rules) EscalatingValue(traded int) int {
	last := len(escalatingValues) - 1
	return r.capSet(escalatingValues[min(traded, last)] + 5*max(0, traded-last))
}

// FixedSetValue returns what three of a symbol are worth under cards=fixed (B8, H1).
func (d *Dials) FixedSetValue(symbol board.Symbol) int { return d.capSet(fixedValues[symbol]) }

// MixedSetValue returns what one of each symbol is worth under cards=fixed (B8, H1).
func (d *Dials) MixedSetValue() int { return d.capSet(mixedValue) }

// SetValue returns the builds that three cards would bring now (B8, H1), or 0 if
// they are no set (B7).
func (p *Position) SetValue(set [3]Card) int {
	var shown [len(fixedValues)]bool
	symbols, wilds, last := 0, 0, board.Infantry
	for _, card := range set {
		if card == Wild {
			wilds++
			continue
		}
		if last = p.rules.Board.Territories[card].Symbol; !shown[last] {
			shown[last] = true
			symbols++
		}
	}
	mixed := symbols+wilds == len(set)
	switch {
	case !mixed && symbols > 1:
		return 0
	case !p.rules.FixedCards:
		return p.rules.EscalatingValue(p.sets)
	case mixed:
		return p.rules.MixedSetValue()
	}
	return p.rules.FixedSetValue(last)
}

// Sets yields each different set in a hand.
func (p *Position) Sets(hand Cards) iter.Seq[[3]Card] {
	return func(yield func([3]Card) bool) {
		var buffer [2 * OverfullHand]Card
		cards := hand.AppendTo(buffer[:0])
		for i := range cards {
			for j := i + 1; j < len(cards); j++ {
				for k := j + 1; k < len(cards); k++ {
					if k > j+1 && cards[k] == cards[k-1] {
						continue // the second wild, in place of the first
					}
					if set := [3]Card{cards[i], cards[j], cards[k]}; p.SetValue(set) > 0 && !yield(set) {
						return
					}
				}
			}
		}
	}
}

// BonusTerritories returns the territories whose card would land two armies
// if the mover traded it now (B9).
func (p *Position) BonusTerritories() board.Set {
	if p.turn.hadCardBonus {
		return board.Set{}
	}
	return p.Occupied(p.turn.mover)
}

// MustTrade reports whether the mover has to trade before he spends (B7, B17).
func (p *Position) MustTrade() bool {
	return p.step == StepBuild && p.handSize[p.turn.mover] >= FullHand
}

// MayTrade reports whether the mover may trade now, if he has a set (B7, B17).
func (p *Position) MayTrade() bool {
	return p.step == StepBuild && (!p.turn.tradingDown || p.MustTrade())
}

// handOverflows reports whether the mover, having won cards, has to trade at once (B17, F10).
func (p *Position) handOverflows() bool {
	return p.handSize[p.turn.mover] >= OverfullHand && !p.Occupied(p.turn.mover).Empty()
}

// TradingDown reports whether combat is, or is about to be, interrupted by B17.
func (p *Position) TradingDown() bool { return p.turn.tradingDown }

func (p *Position) checkTrade(m *Move, hand Cards) error {
	if !p.MayTrade() {
		return refuse("B17", "In combat, trading stops at four cards or fewer")
	}
	for _, card := range m.Cards {
		if !hand.Has(card) {
			return p.refuseCard("B7", m.Seat, card)
		}
		hand = hand.minus(CardsOf(card))
	}
	if p.SetValue(m.Cards) == 0 {
		return refuse("B7", "Those cards are no set: a set is three of a symbol, one of each, or any three with a wild")
	}
	return nil
}

func (p *Position) refuseCard(rule string, seat Seat, card Card) error {
	if !p.rules.Board.All.Has(board.Territory(card)) && card != Wild {
		return refuse(rule, "That card is not in the deck")
	}
	return refuse(rule, "%s has no %s card to play", seat, CardName(p.rules.Board, card))
}

func (g *play) trade(set [3]Card) {
	mover, cards, value := g.turn.mover, CardsOf(set[:]...), g.SetValue(set)
	g.setHand(mover, g.hands[mover].minus(cards))
	g.traded = g.traded.plus(cards)
	g.sets++
	g.turn.builds += value
	g.emit(Event{Kind: Traded, Seat: mover, Cards: set, N: int32(value)})

	for _, card := range set {
		if t := board.Territory(card); card != Wild && g.BonusTerritories().Has(t) {
			g.turn.hadCardBonus = true
			g.addArmies(mover, t, CardBonusArmies)
			g.emit(Event{Kind: CardBonus, Seat: mover, To: t, N: CardBonusArmies})
		}
	}
	g.winByGoal()
}
