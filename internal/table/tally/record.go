package tally

import (
	"cmp"
	"slices"
	"strings"

	"nukerisk/internal/protocol/api"
)

// A Game is a finished game, as one of its players had it.
type Game struct {
	// Counts is false if it is there only for its standings.
	Counts    bool
	RuleSet   string
	Won, Lost bool
	// Rivals are the players of the other sides.
	Rivals    []Player
	Title     string
	Standings Standings
	Ended     int64
}

// Record sums up a player's games.
func Record(games []Game) api.PlayerRecord {
	games = slices.SortedStableFunc(slices.Values(games), func(a, b Game) int {
		return cmp.Or(cmp.Compare(a.Ended, b.Ended), a.Standings.Games-b.Standings.Games)
	})
	var total Row
	var ruleSets, people, bots []Row
	for _, g := range games {
		if !g.Counts {
			continue
		}
		total.count(g.Won, g.Lost)
		place := rowsOf(&ruleSets, []Player{{Name: g.RuleSet}})[0]
		ruleSets[place].count(g.Won, g.Lost)
		g.countAgainst(&people, peopleAmong(g.Rivals))
		g.countAgainst(&bots, levelsOf(g.Rivals))
	}
	return api.PlayerRecord{
		Total: total.score(), RuleSets: mostPlayed(ruleSets), People: mostPlayed(people), Bots: mostPlayed(bots), Groups: groups(games),
	}
}

func (g Game) countAgainst(rows *[]Row, rivals []Player) {
	for i, place := range rowsOf(rows, rivals) {
		(*rows)[place].count(g.Won, rivals[i].Won)
	}
}

// levelsOf makes one rival of all the bots of a level.
func levelsOf(rivals []Player) (levels []Player) {
	for _, p := range rivals {
		level, _, _ := strings.Cut(p.Bot, "/")
		if i := slices.IndexFunc(levels, func(l Player) bool { return l.Name == level }); i >= 0 {
			levels[i].Won = levels[i].Won || p.Won
		} else if level != "" {
			levels = append(levels, Player{Name: level, Won: p.Won})
		}
	}
	return levels
}

func mostPlayed(rows []Row) []api.Score {
	slices.SortStableFunc(rows, func(a, b Row) int { return b.Played - a.Played })
	return scores(rows)
}

// groups returns the last standings of each series that has more than one game.
func groups(games []Game) []api.Group {
	all, seen := []api.Group{}, map[string]bool{}
	for _, g := range slices.Backward(games) {
		if s := g.Standings; s.Games > 1 && !seen[s.Series] {
			all, seen[s.Series] = append(all, s.Group(g.Title)), true
		}
	}
	return all
}
