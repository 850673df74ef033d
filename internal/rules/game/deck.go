package game

import (
	"slices"

	"nukerisk/internal/rules/board"
)

// A Card is a territory's card, with the territory's number, or Wild.
type Card uint8

// Wild is either of the deck's two wild cards.
const Wild Card = board.MaxTerritories

const wildsInDeck = 2 // B4

// Cards is a hand or a pile whose order does not matter.
type Cards struct {
	Territories board.Set
	Wilds       int
}

// CardsOf collects cards. A territory's card counts once however often it is named.
func CardsOf(cards ...Card) Cards {
	var c Cards
	for _, card := range cards {
		c = c.With(card)
	}
	return c
}

// Len counts the cards.
func (c Cards) Len() int { return c.Territories.Len() + c.Wilds }

// Has reports whether card is among the cards.
func (c Cards) Has(card Card) bool {
	if card == Wild {
		return c.Wilds > 0
	}
	return c.Territories.Has(board.Territory(card))
}

// With returns the cards with one more.
func (c Cards) With(card Card) Cards {
	if card == Wild {
		return Cards{c.Territories, c.Wilds + 1}
	}
	return Cards{c.Territories.With(board.Territory(card)), c.Wilds}
}

// AppendTo appends the cards to list in board order, wilds last.
func (c Cards) AppendTo(list []Card) []Card {
	for t := range c.Territories.All() {
		list = append(list, Card(t))
	}
	for range c.Wilds {
		list = append(list, Wild)
	}
	return list
}

func (c Cards) plus(d Cards) Cards { return Cards{c.Territories.Or(d.Territories), c.Wilds + d.Wilds} }
func (c Cards) minus(d Cards) Cards {
	return Cards{c.Territories.Minus(d.Territories), c.Wilds - d.Wilds}
}

// CardName returns a card's name as players read it.
func CardName(b *board.Board, card Card) string {
	if card == Wild {
		return "wild"
	}
	return b.Name(board.Territory(card))
}

const maxCards = board.MaxTerritories + wildsInDeck

// A drawPile keeps its cards top first, and zeros after them.
type drawPile struct {
	cards [maxCards]Card
	size  int
}

func (d *drawPile) list() []Card { return d.cards[:d.size] }

// stack replaces the pile with top, and then rest in board order.
func (d *drawPile) stack(top []Card, rest Cards) {
	*d = drawPile{}
	d.size = len(rest.AppendTo(append(d.cards[:0], top...)))
}

func (d *drawPile) shuffle(cards Cards, chance Chance) {
	d.stack(nil, cards)
	chance.Shuffle(d.list())
}

func (d *drawPile) draw() Card {
	top := d.cards[0]
	d.size = len(slices.Delete(d.list(), 0, 1))
	return top
}

func (d *drawPile) putUnder(card Card) {
	d.cards[d.size] = card
	d.size++
}

// DrawPile returns a copy of the draw pile, top first.
func (s *State) DrawPile() []Card { return slices.Clone(s.pile.list()) }

// HandSize counts a player's cards.
func (p *Position) HandSize(seat Seat) int { return p.handSize[seat] }

// TradedPile returns the cards traded since the last shuffle.
func (p *Position) TradedPile() Cards { return p.traded }

// DrawPileSize counts the cards in the draw pile.
func (p *Position) DrawPileSize() int {
	size := p.cardsInGame().Len() - p.traded.Len()
	for _, n := range p.handSize {
		size -= n
	}
	return size
}

// cardsInGame is the whole deck but the cards of craters and capitals (F3, G3).
func (p *Position) cardsInGame() Cards {
	return Cards{p.Ground().Minus(p.capitals), wildsInDeck}
}

func (s *State) setHand(seat Seat, hand Cards) {
	s.hands[seat], s.handSize[seat] = hand, hand.Len()
}

// reshuffle shuffles the traded pile together with what is left of the draw pile.
func (g *play) reshuffle() {
	g.pile.shuffle(g.traded.plus(CardsOf(g.pile.list()...)), g.chance)
	g.traded = Cards{}
	g.emit(Event{Kind: Reshuffled, N: int32(g.pile.size)})
}

// drawCard gives the mover the card that his turn has earned, if there is one (B13).
func (g *play) drawCard() {
	if g.pile.size == 0 {
		if g.traded.Len() == 0 {
			return
		}
		g.reshuffle()
	}
	mover := g.turn.mover
	g.setHand(mover, g.hands[mover].With(g.pile.draw()))
	g.emit(Event{Kind: CardDrawn, Seat: mover})
}
