package goal

import (
	"fmt"
	"slices"

	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/text/names"
)

// Words says the goal as an order, in lower case and with no time: "take Africa".
func (g Goal) Words(b *board.Board) string {
	switch g.Kind {
	case Win:
		return "win the game"
	case Out:
		return "put " + g.Seat.Name() + " out"
	case Take:
		return "take " + Named(b, g.Places)
	case TakeContinent:
		return "take all of " + g.Continent.Name
	case Deny:
		return fmt.Sprintf("cut %s's income to %d or less", g.Seat.Name(), g.N)
	case Card:
		return "earn a card"
	case Hold:
		return "have armies in " + Named(b, g.Places)
	case HoldContinent:
		return "own all of " + g.Continent.Name
	case Builds:
		return fmt.Sprintf("have an income of %d or more", g.N)
	}
	return "still be in the game"
}

// Shortfall says in a clause how a position falls short of the goal.
func (g Goal) Shortfall(p *game.Position, seat game.Seat) string {
	b := p.Rules().Board
	switch g.Kind {
	case Win:
		return "the game is not won"
	case Out:
		return g.Seat.Name() + " is still in"
	case Take, Hold:
		return "you have no army in " + Named(b, g.Places.Minus(p.Occupied(seat)))
	case TakeContinent, HoldContinent:
		if missing := g.Ground(p).Minus(p.Owned(seat)); !missing.Empty() {
			return "you do not own " + Named(b, missing)
		}
		return g.Continent.Name + " is all craters"
	case Deny:
		return fmt.Sprintf("%s's income is still %d", g.Seat.Name(), p.Income(g.Seat).Total)
	case Card:
		return "you have earned no card"
	case Builds:
		return fmt.Sprintf("your income is only %d", p.Income(seat).Total)
	}
	return "you are out"
}

// Named lists territories as a sentence does.
func Named(b *board.Board, places board.Set) string {
	return names.List(names.Of(slices.Collect(places.All()), b.Name))
}
