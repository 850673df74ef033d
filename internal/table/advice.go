package table

import (
	"nukerisk/internal/bot"
	"nukerisk/internal/game"
	"nukerisk/internal/pact"
)

type diplomatBot interface {
	Brief(pact.Standing)
	Consider(*game.View, pact.Terms) bool
	Propose(*game.View) (pact.Terms, bool)
}

// suggest is the strongest bot's move.
func suggest(v *game.View, _ pact.Standing) (game.Move, string) {
	kind := bot.Kinds[len(bot.Kinds)-1]
	return kind.New(0).Move(v), "This is what the " + kind.Name + " would do."
}

// chances is each player's share of all the forces.
func chances(p *game.Position) (shares [game.MaxPlayers]float64) {
	total := 0
	for _, seat := range p.Rules().Players {
		total += p.Strength(seat)
	}
	for _, seat := range p.Rules().Players {
		shares[seat] = float64(p.Strength(seat)) / float64(max(1, total))
	}
	return shares
}
