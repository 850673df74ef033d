// Package tally counts finished games: a player's record, and the standings of
// a group over its rematches.
package tally

import (
	"cmp"
	"slices"
	"strings"

	"nukerisk/internal/protocol/api"
)

// A Player is one seat of a finished game.
type Player struct {
	Name string
	// Who is the same in all a person's games, until he loses his devices. It may be empty.
	Who string
	// Bot is the id of a bot, or empty for a person.
	Bot string
	// Won is false for one who resigned, whatever his bot did.
	Won bool
}

func peopleAmong(players []Player) []Player {
	return slices.DeleteFunc(slices.Clone(players), func(p Player) bool { return p.Bot != "" })
}

// A Row is one player's games. Its JSON is stored: add fields, and change none.
type Row struct {
	Name   string `json:"name"`
	Who    string `json:"who,omitempty"`
	Played int    `json:"played"`
	Won    int    `json:"won,omitempty"`
	Lost   int    `json:"lost,omitempty"`
}

func (r *Row) count(won, lost bool) {
	r.Played++
	if won {
		r.Won++
	} else if lost {
		r.Lost++
	}
}

func (r Row) score() api.Score {
	return api.Score{Name: r.Name, Played: r.Played, Won: r.Won, Lost: r.Lost}
}

// rowsOf returns the place of each player of one game, adding those who are new. With no
// accounts, a person is known by his devices. His name counts only where those are not known.
func rowsOf(rows *[]Row, players []Player) []int {
	places := slices.Repeat([]int{-1}, len(players))
	for _, same := range []func(Row, Player) bool{
		func(r Row, p Player) bool { return p.Who != "" && r.Who == p.Who },
		func(r Row, p Player) bool { return (p.Who == "" || r.Who == "") && strings.EqualFold(r.Name, p.Name) },
	} {
		for i, p := range players {
			if place := slices.IndexFunc(*rows, func(r Row) bool { return same(r, p) }); places[i] < 0 && !slices.Contains(places, place) {
				places[i] = place
			}
		}
	}
	for i, p := range players {
		if places[i] < 0 {
			places[i], *rows = len(*rows), append(*rows, Row{})
		}
		row := &(*rows)[places[i]]
		row.Name, row.Who = p.Name, cmp.Or(p.Who, row.Who)
	}
	return places
}

// Standings are a group's games so far. Their JSON is stored: add fields, and change none.
type Standings struct {
	// Series is the same for a game and all its rematches.
	Series string `json:"series"`
	Games  int    `json:"games,omitempty"`
	Rows   []Row  `json:"rows,omitempty"`
}

// maxRows bounds a group that many pass through. Those with the fewest wins give way.
const maxRows = 24

// With returns the standings after one more game, which is decided unless it was drawn. Bots have none.
func (s Standings) With(players []Player, decided bool) Standings {
	s.Games, s.Rows, players = s.Games+1, slices.Clone(s.Rows), peopleAmong(players)
	for i, place := range rowsOf(&s.Rows, players) {
		s.Rows[place].count(players[i].Won, decided)
	}
	slices.SortStableFunc(s.Rows, func(a, b Row) int { return cmp.Or(b.Won-a.Won, a.Lost-b.Lost) })
	s.Rows = s.Rows[:min(len(s.Rows), maxRows)]
	return s
}

// Group returns the standings as they are shown.
func (s Standings) Group(title string) api.Group {
	return api.Group{Title: title, Games: s.Games, Scores: scores(s.Rows)}
}

func scores(rows []Row) []api.Score {
	all := []api.Score{}
	for _, r := range rows {
		all = append(all, r.score())
	}
	return all
}
