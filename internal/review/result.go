package review

import (
	"cmp"
	"slices"

	"nukerisk/internal/api"
	"nukerisk/internal/game"
	"nukerisk/internal/narrate"
	"nukerisk/internal/wire"
)

// Result ranks those still in as B19 does, and then the fallen, the last to fall first.
func Result(p *game.Position, fallen []game.Seat, teller narrate.Teller) *api.Result {
	winner := p.Winner()
	if !p.Over() {
		winner = p.Leader()
	}
	result := &api.Result{Winner: wire.SeatOf(winner), Stopped: !p.Over(), Text: howItEnded(p, teller.Names[winner])}
	lasted := func(s game.Seat) int {
		if p.In(s) {
			return game.MaxPlayers
		}
		return slices.Index(fallen, s)
	}
	for _, s := range slices.SortedStableFunc(slices.Values(p.Rules().Players), func(a, b game.Seat) int {
		return cmp.Or(lasted(b)-lasted(a), p.Occupied(b).Len()-p.Occupied(a).Len(), p.Strength(b)-p.Strength(a))
	}) {
		result.Ranking = append(result.Ranking, wire.SeatOf(s))
	}
	return result
}

// howItEnded takes the winner's name, or none for a draw.
func howItEnded(p *game.Position, winner string) string {
	when := "as the last round ends"
	switch {
	case p.Ending() == game.ByElimination && winner == "":
		return "Nobody has an army left"
	case p.Ending() == game.ByElimination:
		return winner + " is the last with armies"
	case !p.Over():
		when = "as the game is stopped"
	}
	if winner == "" {
		return "The leaders are level in territories and in forces " + when
	}
	if slices.ContainsFunc(p.Rules().Players, func(s game.Seat) bool {
		return s != p.Leader() && p.Occupied(s).Len() == p.Occupied(p.Leader()).Len()
	}) {
		return winner + " is level in territories, and has the greater forces " + when
	}
	return winner + " occupies the most territories " + when
}
