package sim

import (
	"strconv"

	"nukerisk/internal/bot"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/pact"
)

// moveWithPacts is move for a game in which some bot reads the book of pacts.
func (m *match) moveWithPacts(seat game.Seat) (game.Move, error) {
	if m.cfg.Pacts && m.state.AtTurnStart() {
		m.negotiate(seat)
	}
	move := bot.Move(m.players[seat], m.viewOf(seat), m.pacts.Standing(seat))
	deals, err := m.pacts.Play(m.state, move, func() ([]game.Event, error) {
		err := m.apply(&move)
		return m.events, err
	})
	for _, deal := range deals {
		if deal.Status == pact.Broken {
			m.result.Betrayals++
		}
	}
	return move, err
}

// negotiate lets the mover, as his turn starts, propose or declare one thing (T24).
func (m *match) negotiate(seat game.Seat) {
	terms, wanted := bot.Propose(m.players[seat], m.viewOf(seat), m.pacts.Standing(seat))
	if !wanted || m.pacts.Check(terms, m.view.Position) != nil {
		return
	}
	id := strconv.Itoa(len(m.pacts.Deals()))
	if m.pacts.Put(id, terms, &m.state.Position); terms.Kind.IsDeclared() {
		return
	}
	accepted := bot.Consider(m.players[terms.To], m.viewOf(terms.To), m.pacts.Standing(terms.To), terms)
	if m.pacts.Answer(id, terms.To, accepted, &m.state.Position); accepted {
		m.result.Pacts++
	}
}
