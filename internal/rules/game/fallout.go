package game

import (
	"slices"

	"nukerisk/internal/rules/board"
)

// fallout is the craters and the armies in them.
//
// The variant meets the base game at Voids, nukeTopCard, takeCraterToll,
// Garrison and checkEnterCrater, and adds the move nuke.
type fallout struct {
	craters board.Set
	held    [Owners]board.Set // the craters in which each has armies
	// Few craters hold armies, so they are a list. Copies of a position share
	// it: it is replaced, and never changed in place.
	occupants []occupant
}

// An occupant is one seat's armies in one crater. Lists of them are in order of place.
type occupant struct {
	place  uint16
	armies int32
}

func placeOf(seat Seat, t board.Territory) uint16 { return uint16(seat)<<8 | uint16(t) }

func (f *fallout) find(seat Seat, t board.Territory) (int, bool) {
	return slices.BinarySearchFunc(f.occupants, placeOf(seat, t), func(o occupant, place uint16) int { return int(o.place) - int(place) })
}

// armiesOf counts seat's armies in a crater that he holds.
func (f *fallout) armiesOf(seat Seat, t board.Territory) int {
	i, _ := f.find(seat, t)
	return int(f.occupants[i].armies)
}

// add puts n of seat's armies in a crater; a negative n removes them.
func (f *fallout) add(seat Seat, t board.Territory, n int) {
	if n == 0 {
		return
	}
	i, held := f.find(seat, t)
	before, after := f.occupants[:i], f.occupants[i:]
	if held {
		n, after = n+int(after[0].armies), after[1:]
	}
	if n == 0 {
		f.occupants, f.held[seat] = slices.Concat(before, after), f.held[seat].Without(t)
		return
	}
	f.occupants, f.held[seat] = slices.Concat(before, []occupant{{placeOf(seat, t), int32(n)}}, after), f.held[seat].With(t)
}

// Craters returns the territories that have been nuked (F3).
func (p *Position) Craters() board.Set { return p.fallout.craters }

// Garrison returns how many armies must stay behind in a place: one, or none in a crater (F6).
func (p *Position) Garrison(t board.Territory) int {
	if p.fallout.craters.Has(t) {
		return 0
	}
	return 1
}

func (g *play) takeCraterToll(seat Seat) {
	for t := range g.fallout.held[seat].All() {
		if lost := g.rules.Toll(g.ArmiesOf(seat, t)); lost > 0 {
			g.fallout.add(seat, t, -lost)
			g.emit(Event{Kind: CraterToll, Seat: seat, To: t, N: int32(lost)})
		}
	}
}

func (p *Position) checkEnterCrater(m *Move) error {
	if m.Weapons > 0 {
		return refuse("A3", "%s is a crater: no weapon can enter it", p.name(m.To))
	}
	return nil
}

// Voids reports whether a roll counts for neither side, and nukes a card instead (F1).
func (r *Rules) Voids(roll *Roll) bool { return r.Fallout && roll.Triple() }

// nukeTopCard nukes the top territory card of the draw pile (F1, F2).
func (g *play) nukeTopCard() {
	if !slices.ContainsFunc(g.pile.list(), func(card Card) bool { return card != Wild }) {
		if g.traded.Territories.Empty() {
			g.emit(Event{Kind: NothingNuked, Seat: g.turn.mover})
			return
		}
		g.reshuffle()
	}
	card := g.pile.draw()
	for ; card == Wild; card = g.pile.draw() {
		g.pile.putUnder(card)
		g.emit(Event{Kind: WildTurned, Seat: g.turn.mover})
	}
	g.nuke(board.Territory(card))
}

// MayNuke reports whether the mover may still play a card in place of his turn (F4).
// A turn that is laid out in combat has built already, unless there was nothing to build (F10).
func (p *Position) MayNuke() bool {
	return p.rules.Fallout && p.AtTurnStart() && (p.step == StepBuild || p.Occupied(p.turn.mover).Empty())
}

func (p *Position) checkNuke(m *Move, hand Cards) error {
	switch card := m.Cards[0]; {
	case !p.rules.Fallout:
		return refuse("F4", "Cards nuke territories only in Fallout and Armageddon")
	case !p.MayNuke():
		return refuse("F4", "A card strike takes the whole turn, so it must be the turn's first move")
	case card == Wild:
		return refuse("F4", "A wild card shows no territory to nuke")
	case !hand.Has(card):
		return p.refuseCard("F4", m.Seat, card)
	}
	return p.checkNotTeammate(m.Seat, board.Territory(m.Cards[0]))
}

// playCard is the card strike (F4). The turn ends with it, so B17 never comes into play.
func (g *play) playCard(t board.Territory) {
	mover := g.turn.mover
	g.setHand(mover, g.hands[mover].minus(CardsOf(Card(t))))
	g.emit(Event{Kind: CardPlayed, Seat: mover, To: t})
	g.nuke(t)
	if g.countTheFallen() {
		g.endTurn()
	}
}

// nuke makes a territory a crater, with nothing left in it (F3, A2).
func (g *play) nuke(t board.Territory) {
	g.emit(Event{Kind: Nuked, Seat: g.turn.mover, Other: g.owner[t], To: t, N: g.armies[t], Weapons: g.arsenal.destroy(t)})
	g.armies[t] = 0
	g.setOwner(t, Nobody)
	g.wastelands.remove(t)
	g.fallout.craters = g.fallout.craters.With(t)
}
