package botgame

import (
	"strconv"

	"nukerisk/internal/bot"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/pact"
)

// moveWithPacts is Move for a game in which some bot reads the book of pacts.
func (g *Game) moveWithPacts(seat game.Seat) (game.Move, error) {
	if g.setup.Pacts && g.state.AtTurnStart() {
		g.negotiate(seat)
	}
	move := bot.Move(g.players[seat], g.viewOf(seat), g.pacts.Standing(seat))
	deals, err := g.pacts.Play(g.state, move, func() ([]game.Event, error) {
		err := g.apply(&move)
		return g.events, err
	})
	for _, deal := range deals {
		if deal.Status == pact.Broken {
			g.Broken++
		}
	}
	return move, err
}

// negotiate lets the mover, as his turn starts, propose or declare one thing (T24).
func (g *Game) negotiate(seat game.Seat) {
	terms, wanted := bot.Propose(g.players[seat], g.viewOf(seat), g.pacts.Standing(seat))
	if !wanted || g.pacts.Check(terms, g.view.Position) != nil {
		return
	}
	id := strconv.Itoa(len(g.pacts.Deals()))
	if g.pacts.Put(id, terms, &g.state.Position); terms.Kind.IsDeclared() {
		return
	}
	accepted := bot.Consider(g.players[terms.To], g.viewOf(terms.To), g.pacts.Standing(terms.To), terms)
	if g.pacts.Answer(id, terms.To, accepted, &g.state.Position); accepted {
		g.Agreed++
	}
}
