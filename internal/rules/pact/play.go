package pact

import (
	"slices"

	"nukerisk/internal/rules/game"
)

// Put and Play are all that a game with pacts has to call, at a table or in the simulator.

// Put enters terms that have passed Check, under an id of their own, and returns
// the deals that it has changed. A warning or a notice is in force at once.
// Anything else waits for [Book.Answer].
func (b *Book) Put(id string, terms Terms, p *game.Position) []Deal {
	// In fog, the end of an open pact would tell the others what they did not see (V4).
	terms.Secret = terms.Secret || terms.Kind.AlwaysSecret(p.Rules())
	if terms.Kind.IsDeclared() {
		return b.declare(id, terms, p)
	}
	return []Deal{b.propose(id, terms)}
}

// Play has apply make a move in state, and returns the deals that the move has
// broken or ended. If apply fails, the book is as it was.
func (b *Book) Play(state *game.State, move game.Move, apply func() ([]game.Event, error)) (changed []Deal, err error) {
	var before *game.Position
	if _, hostile := targetOf(move); hostile && slices.ContainsFunc(b.deals, func(d Deal) bool { return d.open() && d.Binds(move.Seat) }) {
		before = knownToMover(state, move)
	}
	events, err := apply()
	if err != nil {
		return nil, err
	}
	b.Blows.Witness(events, &state.Position)
	if before != nil {
		changed = b.breakBy(before, move)
	}
	return append(changed, b.lapse(&state.Position)...), nil
}

// knownToMover copies the position by which a move is judged. A player betrays
// only by what he sees, but a salvo shows everybody whose its target is (V3).
func knownToMover(state *game.State, move game.Move) *game.Position {
	if move.Kind == game.MoveLaunch || !state.Foggy() {
		return new(state.Position)
	}
	var view game.View
	state.View(move.Seat, &view)
	return view.Position
}
