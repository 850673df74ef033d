package sim

import (
	"strconv"

	"nukerisk/internal/bot"
	"nukerisk/internal/game"
)

// parley lets the mover, as his turn starts, propose one pact (T24).
func (m *match) parley() {
	m.pacts.Lapse(&m.state.Position)
	proposer, ok := m.brief(m.state.Mover())
	if !ok {
		return
	}
	terms, ok := proposer.Propose(&m.view)
	if !ok || m.pacts.Check(terms, m.view.Position) != nil {
		return
	}
	deal := m.pacts.Propose(strconv.Itoa(len(m.pacts.Deals())), terms)
	partner, ok := m.brief(terms.To)
	accepted := ok && partner.Consider(&m.view, terms)
	m.pacts.Answer(deal.ID, terms.To, accepted, &m.state.Position)
	if accepted {
		m.result.Pacts++
	}
}

// brief tells a seat's bot, if it makes pacts, of those that it may know, and turns the view to it.
func (m *match) brief(seat game.Seat) (bot.Diplomat, bool) {
	diplomat, ok := m.players[seat].(bot.Diplomat)
	if !ok {
		return nil, false
	}
	diplomat.Brief(m.pacts.Standing(seat))
	m.state.Glance(seat, &m.view)
	return diplomat, true
}

// noteBetrayals ends the pacts that a move, not yet made, breaks. Here every
// proposal is answered at once, so it changes no other deal.
func (m *match) noteBetrayals(move game.Move) {
	m.result.Betrayals += len(m.pacts.Break(&m.state.Position, move))
}
