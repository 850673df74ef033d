package game

import "nukerisk/internal/rules/board"

// wastelands is the territories that weapons have emptied (T11).
type wastelands struct {
	all      board.Set
	sealed   board.Set
	sealedBy [MaxPlayers]board.Set // those that open at each seat's next turn
}

func (w *wastelands) seal(t board.Territory, until Seat) {
	w.all, w.sealed = w.all.With(t), w.sealed.With(t)
	w.sealedBy[until] = w.sealedBy[until].With(t)
}

func (w *wastelands) remove(t board.Territory) {
	w.all, w.sealed = w.all.Without(t), w.sealed.Without(t)
	for seat := range w.sealedBy {
		w.sealedBy[seat] = w.sealedBy[seat].Without(t)
	}
}

// Wastelands returns the wastelands, sealed and open.
func (p *Position) Wastelands() board.Set { return p.wastelands.all }

// OpenWastelands returns the wastelands that armies may enter (T14).
func (p *Position) OpenWastelands() board.Set { return p.wastelands.all.Minus(p.wastelands.sealed) }

// SealedUntil returns the seat at whose next turn a territory opens, or Nobody
// if it is no sealed wasteland, or fog hides it (T13).
func (p *Position) SealedUntil(t board.Territory) Seat {
	for seat, sealed := range p.wastelands.sealedBy {
		if sealed.Has(t) {
			return Seat(seat)
		}
	}
	return Nobody
}

// layWaste seals a territory until the mover's next turn, whoever fired (T13).
func (g *play) layWaste(t board.Territory) {
	g.wastelands.seal(t, g.turn.mover)
	g.emit(Event{Kind: Wasted, Seat: g.turn.mover, Other: g.owner[t], To: t})
}

// openWastelands unseals what waited for play to come round to seat (T13).
func (g *play) openWastelands(seat Seat) {
	opening := g.wastelands.sealedBy[seat]
	g.wastelands.sealed = g.wastelands.sealed.Minus(opening)
	g.wastelands.sealedBy[seat] = board.Set{}
	for t := range opening.All() {
		g.emit(Event{Kind: WastelandOpened, To: t})
	}
}

func (p *Position) checkEnterWasteland(m *Move) error {
	switch {
	case p.wastelands.sealed.Has(m.To) && !p.SightOf(m.Seat).Sees(m.To):
		return refuse("T13", "%s is a sealed wasteland: nothing enters it", p.name(m.To))
	case p.wastelands.sealed.Has(m.To):
		return refuse("T13", "%s is a sealed wasteland: nothing enters it until %s's next turn", p.name(m.To), p.SealedUntil(m.To))
	case m.N == 0:
		return refuse("T14", "%s is a wasteland: weapons cannot enter it without an army", p.name(m.To))
	}
	return nil
}

// enterWasteland makes t, if it is a wasteland, an ordinary territory of the mover's (T14, T15, T16).
func (g *play) enterWasteland(t board.Territory) {
	if !g.wastelands.all.Has(t) {
		return
	}
	e := Event{Kind: WastelandEntered, Seat: g.turn.mover, Other: g.owner[t], To: t}
	if e.Other != e.Seat {
		e.Weapons = g.arsenal.destroy(t)
	}
	g.emit(e)
	g.wastelands.remove(t)
	g.setOwner(t, e.Seat)
	g.turn.earnedCard = true
}
