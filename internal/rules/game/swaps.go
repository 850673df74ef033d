package game

import "nukerisk/internal/rules/board"

const maxSwapLaps = 3 // T23

// swaps is the progress of the trade in territories before placing (T23).
type swaps struct {
	laps         uint8 // completed
	offeredInLap bool
	mine, theirs board.Territory // the offer that awaits its answer
}

// SwapOffer returns, at StepAnswer, the territory offered and the one asked for.
func (p *Position) SwapOffer() (offered, asked board.Territory) {
	return p.setup.swaps.mine, p.setup.swaps.theirs
}

// SwapTargets returns the territories that seat may ask for (T23).
func (p *Position) SwapTargets(seat Seat) board.Set {
	return p.OccupiedByAnyone().Minus(p.owned[seat]).Minus(p.owned[Neutral])
}

// beginSwaps follows the last territory's first army.
func (g *play) beginSwaps() {
	if !g.rules.Swaps {
		g.awaitDeploy()
		return
	}
	g.await(g.rules.Players[0], StepOffer)
}

func (p *Position) checkOffer(m *Move) error {
	switch {
	case p.owner[m.From] != m.Seat:
		return refuse("T23", "%s is not %s's to offer", p.name(m.From), m.Seat)
	case !p.SwapTargets(m.Seat).Has(m.To):
		return refuse("T23", "%s is not another player's, so it cannot be asked for", p.name(m.To))
	}
	return nil
}

func (g *play) offer(mine, theirs board.Territory) {
	s := &g.setup.swaps
	s.offeredInLap, s.mine, s.theirs = true, mine, theirs
	g.emit(Event{Kind: Offered, Seat: g.owner[mine], Other: g.owner[theirs], From: mine, To: theirs})
	g.await(g.owner[theirs], StepAnswer)
}

func (g *play) pass(seat Seat) {
	g.emit(Event{Kind: Passed, Seat: seat})
	g.awaitOfferAfter(seat)
}

func (g *play) answer(accepted bool) {
	mine, theirs := g.SwapOffer()
	e := Event{Kind: Declined, Seat: g.owner[mine], Other: g.owner[theirs], From: mine, To: theirs}
	if accepted {
		e.Kind = Swapped
		g.setOwner(mine, e.Other)
		g.setOwner(theirs, e.Seat)
	}
	g.emit(e)
	g.awaitOfferAfter(e.Seat)
}

func (g *play) awaitOfferAfter(seat Seat) {
	next, s := g.rules.After(seat), &g.setup.swaps
	if next == g.rules.Players[0] {
		if s.laps++; !s.offeredInLap || s.laps == maxSwapLaps {
			g.awaitDeploy()
			return
		}
		s.offeredInLap = false
	}
	g.await(next, StepOffer)
}
