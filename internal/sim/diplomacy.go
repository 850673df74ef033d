package sim

import (
	"strconv"

	"nukerisk/internal/bot"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/pact"
)

// parley lets the mover, as his turn starts, propose or declare one thing (T24).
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
	id := strconv.Itoa(len(m.pacts.Deals()))
	if terms.Kind.IsDeclared() {
		m.pacts.Declare(id, terms, &m.state.Position)
		return
	}
	m.pacts.Propose(id, terms)
	partner, ok := m.brief(terms.To)
	accepted := ok && partner.Consider(&m.view, terms)
	m.pacts.Answer(id, terms.To, accepted, &m.state.Position)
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

// noteBetrayals ends the pacts that a move, not yet made, breaks.
func (m *match) noteBetrayals(move game.Move) {
	for _, deal := range m.pacts.Break(&m.state.Position, move) {
		if deal.Status == pact.Broken {
			m.result.Betrayals++
		}
	}
}
