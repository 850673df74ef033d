package summary

import (
	"slices"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/table/journal"
	"nukerisk/internal/table/tally"
)

// Players lists a finished game's seats for a tally. Older summaries have no identities.
func Players(seats []api.Sitter, identities []string, winners []wire.Seat) []tally.Player {
	players := make([]tally.Player, len(seats))
	for i, s := range seats {
		players[i] = tally.Player{Name: s.Name, Bot: s.Bot, Won: !s.Resigned && slices.Contains(winners, s.Seat)}
		if i < len(identities) {
			players[i].Who = identities[i]
		}
	}
	return players
}

// Outcome returns a finished game as its member had it. It does not count if it
// was abandoned or from a file, as a scenario is, or if he played several sides or none.
func Outcome(m journal.Membership) (g tally.Game, finished bool) {
	s, whole := read(m)
	if !whole || s.Phase != api.PhaseFinished {
		return g, false
	}
	g = tally.Game{RuleSet: s.Rules.Set, Title: s.Title, Standings: s.Standings, Ended: s.Ended}
	own := s.seatsOf(m.Person)
	forfeited, wasReplaced := s.Forfeits[m.Person]
	if wasReplaced {
		own = append(own, forfeited)
	}
	if len(own) == 0 {
		return g, false
	}
	side := own[:1]
	if i := slices.IndexFunc(s.Rules.Teams, func(team []wire.Seat) bool { return slices.Contains(team, own[0]) }); i >= 0 {
		side = s.Rules.Teams[i]
	}
	isOneSide := !slices.ContainsFunc(own, func(seat wire.Seat) bool { return !slices.Contains(side, seat) })
	g.Counts = isOneSide && !s.Abandoned && !s.FromFile
	resigned := wasReplaced
	for i, p := range Players(s.Seats, s.Identities, s.Winners) {
		if !slices.Contains(side, s.Seats[i].Seat) {
			g.Rivals = append(g.Rivals, p)
		} else if s.People[i] == m.Person {
			g.Won, resigned = g.Won || p.Won, resigned || s.Seats[i].Resigned
		}
	}
	g.Lost = !g.Won && (resigned || len(s.Winners) > 0)
	return g, true
}
