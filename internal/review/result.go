package review

import (
	"cmp"
	"slices"

	"nukerisk/internal/api"
	"nukerisk/internal/game"
	"nukerisk/internal/narrate"
	"nukerisk/internal/notation"
	"nukerisk/internal/plain"
	"nukerisk/internal/wire"
)

// A Stop is how a game was ended early. Unless it was abandoned or claimed, B19 names the winner.
type Stop struct {
	Why                string
	Abandoned, Claimed bool
	// By are those who abandoned or claimed it.
	By []game.Seat
}

// Result tells how a game ended: by the rules, or with a stop.
func Result(record *notation.Record, progress *Progress, stop *Stop, teller narrate.Teller) *api.Result {
	p := &record.State().Position
	result := &api.Result{Stopped: !p.Over(), Standings: Standings(p, progress), Seed: record.Seed()}
	winner := p.Winner()
	var enders []string
	if result.Stopped {
		winner, result.Abandoned = p.Rules().FirstOf(p.Leaders()), stop.Abandoned
		for _, seat := range stop.By {
			result.EndedBy, enders = append(result.EndedBy, wire.SeatOf(seat)), append(enders, teller.Names[seat])
		}
	}
	switch {
	case result.Abandoned && enders == nil:
		winner, result.Text = game.Nobody, "Nobody was left to play on, so nobody wins"
	case result.Abandoned:
		winner, result.Text = game.Nobody, plain.List(enders)+" ended the game without everybody's consent, so nobody wins"
	case result.Stopped && stop.Claimed:
		winner, result.Text = stop.By[0], enders[0]+" wins, since every rival has resigned"
	default:
		result.Text = howItEnded(p, teller.Names[winner])
	}
	if result.Winner = wire.SeatOf(winner); winner != game.Nobody {
		result.Winners = []wire.Seat{result.Winner}
	}
	// A claim or a goal can win from behind.
	if i := slices.IndexFunc(result.Standings, func(r api.Rank) bool { return slices.Contains(r.Seats, result.Winner) }); i > 0 {
		won := result.Standings[i]
		result.Standings = slices.Insert(slices.Delete(result.Standings, i, i+1), 0, won)
	}
	for _, rank := range result.Standings {
		result.Ranking = append(result.Ranking, rank.Seats...)
	}
	return result
}

// Standings ranks those still in as B19 does, and then the fallen, the last to fall first.
func Standings(p *game.Position, progress *Progress) (ranks []api.Rank) {
	lasted := func(s game.Seat) int {
		if p.In(s) {
			return game.MaxPlayers
		}
		return slices.Index(progress.Fallen, s)
	}
	for _, s := range slices.SortedStableFunc(slices.Values(p.Rules().Players), func(a, b game.Seat) int {
		return cmp.Or(lasted(b)-lasted(a), p.Occupied(b).Len()-p.Occupied(a).Len(), p.Strength(b)-p.Strength(a))
	}) {
		ranks = append(ranks, api.Rank{Seats: []wire.Seat{wire.SeatOf(s)}, Occupied: p.Occupied(s).Len(), Forces: p.Strength(s), Out: !p.In(s)})
	}
	return ranks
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
		return !p.Leaders().Has(s) && p.SideOccupied(s).Len() == p.SideOccupied(p.Leaders().First()).Len()
	}) {
		return winner + " is level in territories, and has the greater forces " + when
	}
	return winner + " occupies the most territories " + when
}
