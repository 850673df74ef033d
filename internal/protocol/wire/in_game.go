package wire

import (
	"cmp"
	"fmt"
	"slices"

	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/text/names"
)

// InGame returns the rules that are described, for these players on this map.
// Options that this release does not know are passed over.
func (r Rules) InGame(described Board, players []Seat) (*game.Rules, error) {
	set, err := names.Find("rule set", r.Set, names.Of(game.RuleSets, func(s game.RuleSet) string { return s.ID }))
	if err != nil {
		return nil, err
	}
	options := game.RuleSets[set].Defaults()
	for _, option := range game.AllOptions {
		if value, given := r.Options[option.Name]; given {
			err = cmp.Or(err, option.Set(&options, value))
		}
	}
	b, mapErr := described.InGame()
	if err := cmp.Or(err, mapErr); err != nil {
		return nil, err
	}
	var teams []game.Seats
	for _, team := range r.Teams {
		teams = append(teams, game.SeatsOf(seatsInGame(team)...))
	}
	return game.NewRules(b, options, seatsInGame(players), teams...)
}

func seatsInGame(seats []Seat) (list []game.Seat) {
	for _, seat := range seats {
		list = append(list, seat.InGame())
	}
	return list
}

// InGame builds the map that is described.
func (b Board) InGame() (*board.Board, error) {
	m, err := board.NewBuilder(cmp.Or(b.ID, "world"))
	add := func(keyword, text string, words ...string) {
		err = cmp.Or(err, m.Add(board.Statement{Keyword: keyword, Words: words, Text: text}))
	}
	exits := map[string][]string{}
	for _, c := range b.Continents {
		add("continent", c.Name, c.ID, fmt.Sprint(c.Bonus))
	}
	for _, t := range b.Territories {
		add("territory", t.Name, t.ID, t.Continent, string(t.Symbol))
		exits[t.ID] = slices.Concat(t.Land, t.Sea, t.Lanes)
	}
	for _, t := range b.Territories {
		for kind, others := range map[board.Border][]string{board.Land: t.Land, board.Lane: t.Sea, board.Extra: t.Lanes} {
			for _, other := range others {
				add(kind.String(), "", t.ID, other)
				if !slices.Contains(exits[other], t.ID) {
					add("oneway", "", t.ID, other)
				}
			}
		}
	}
	for _, o := range b.Oceans {
		add("ocean", "", append([]string{o.ID}, o.Coasts...)...)
	}
	for _, mission := range b.Missions {
		add("missions", "", mission)
	}
	if err != nil {
		return nil, err
	}
	return m.Build()
}
