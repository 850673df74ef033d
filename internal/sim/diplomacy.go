package sim

import (
	"slices"

	"nukerisk/internal/bot"
	"nukerisk/internal/game"
	"nukerisk/internal/pact"
)

// parley lets the mover, as his turn starts, propose one pact (T24).
func (m *match) parley() {
	m.pacts.Active = slices.DeleteFunc(m.pacts.Active, func(p pact.Pact) bool { return p.Lapsed(&m.state.Position) })
	proposer, ok := m.brief(m.state.Mover())
	if !ok {
		return
	}
	terms, ok := proposer.Propose(&m.view)
	if !ok || terms.Check(&m.state.Position) != nil || slices.ContainsFunc(m.pacts.Active, func(p pact.Pact) bool { return p.Repeats(terms) }) {
		return
	}
	if partner, ok := m.brief(terms.To); ok && partner.Consider(&m.view, terms) {
		m.pacts.Active = append(m.pacts.Active, terms.Agree(&m.state.Position))
		m.result.Pacts++
	}
}

// brief tells a seat's bot, if it makes pacts, of those that it may know, and turns the view to it.
func (m *match) brief(seat game.Seat) (bot.Diplomat, bool) {
	diplomat, ok := m.players[seat].(bot.Diplomat)
	if !ok {
		return nil, false
	}
	hidden := func(t pact.Terms) bool { return t.Secret && !t.Binds(seat) }
	diplomat.Brief(pact.Standing{
		Active:    slices.DeleteFunc(slices.Clone(m.pacts.Active), func(p pact.Pact) bool { return hidden(p.Terms) }),
		Betrayals: slices.DeleteFunc(slices.Clone(m.pacts.Betrayals), func(b pact.Betrayal) bool { return hidden(b.Terms) }),
	})
	m.state.View(seat, &m.view)
	return diplomat, true
}

// noteBetrayals ends the pacts that a move, not yet made, breaks.
func (m *match) noteBetrayals(move game.Move) {
	m.pacts.Active = slices.DeleteFunc(m.pacts.Active, func(p pact.Pact) bool {
		broken := p.BrokenBy(&m.state.Position, move)
		if broken {
			m.pacts.Betrayals = append(m.pacts.Betrayals, pact.Betrayal{Terms: p.Terms, Traitor: move.Seat})
			m.result.Betrayals++
		}
		return broken
	})
}
