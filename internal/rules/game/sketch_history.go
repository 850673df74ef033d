package game

import "slices"

// A History is the part of a [Sketch] that cannot be read off the board, and so
// is gathered from the events that the viewer is told.
type History struct {
	acted       bool
	wonCards    bool // in this turn
	hadBonus    bool
	firstStrike bool
	battles     battles

	launched     bool
	firstStriker Seat

	traded     []Card // oldest first; those that have been shuffled back are dropped by draw
	justTraded Cards  // since the last view
}

// Note takes in an event. It reads the kinds below, and passes over the others.
func (h *History) Note(e Event) {
	switch e.Kind {
	case TurnBegan:
		*h = History{launched: h.launched, firstStriker: h.firstStriker, traded: h.traded}
	case Traded:
		h.acted, h.traded, h.justTraded = true, append(h.traded, e.Cards[:]...), h.justTraded.plus(CardsOf(e.Cards[:]...))
	case Placed, Armed:
		h.acted = true
	case Rolled:
		h.acted = true
		h.battles.note(&e)
	case Launched:
		if h.acted = true; !h.launched {
			h.launched, h.firstStriker, h.firstStrike = true, e.Seat, true
		}
	case CardsWon:
		h.wonCards = true
	}
}

// NoteEarlierLaunch records that the game's first weapon has been launched,
// even if that was before the first event that the viewer was told.
func (h *History) NoteEarlierLaunch() {
	if !h.launched {
		h.launched, h.firstStriker = true, Nobody
	}
}

// draw completes a position that has everything else in place.
func (h *History) draw(p *Position, drawPileSize int) {
	p.turn.acted, p.turn.battles, p.turn.firstStrike = h.acted, h.battles, h.firstStrike
	if h.launched {
		p.arsenal.launched, p.arsenal.firstStriker = true, h.firstStriker
	}
	// Once the mover has won cards, he is at the build step only to trade down.
	p.turn.tradingDown = h.wonCards && (p.step == StepBuild || p.handOverflows())

	// The mover gets a view after each trade, so his land is still as it was then.
	h.hadBonus = h.hadBonus || h.justTraded.Territories.Meets(p.BonusTerritories())
	p.turn.hadCardBonus, h.justTraded = h.hadBonus, Cards{}

	// A shuffle takes the whole traded pile, so the cards that are in no hand and
	// not in the draw pile are the ones traded last.
	inTradedPile := min(len(h.traded), max(0, p.DrawPileSize()-drawPileSize))
	h.traded = slices.Delete(h.traded, 0, len(h.traded)-inTradedPile)
	p.traded = CardsOf(h.traded...)
}
