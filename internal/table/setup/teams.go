package setup

import (
	"math/rand/v2"
	"slices"

	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/table/journal"
)

func (s *Setup) teams() (teams []game.Seats) {
	for _, team := range s.opening.Teams {
		teams = append(teams, journal.SetOf(team...))
	}
	return teams
}

func teamsOf(asked [][]wire.Seat) (teams [][]journal.Colour) {
	for _, team := range asked {
		var colours []journal.Colour
		for _, seat := range team {
			colours = append(colours, journal.Colour(seat))
		}
		teams = append(teams, colours)
	}
	return teams
}

// teamsWithout takes a seat out of its team. One who is left alone is in none.
func teamsWithout(teams [][]journal.Colour, removed journal.Colour) (rest [][]journal.Colour) {
	for _, team := range teams {
		if team = slices.DeleteFunc(slices.Clone(team), func(c journal.Colour) bool { return c == removed }); len(team) > 1 {
			rest = append(rest, team)
		}
	}
	return rest
}

// DrawOrder draws an order of play in which teammates follow each other as seldom as they can.
func DrawOrder(rules *game.Rules, random *rand.Rand) []game.Seat {
	drawn := slices.Clone(rules.Players)
	random.Shuffle(len(drawn), func(i, j int) { drawn[i], drawn[j] = drawn[j], drawn[i] })
	var sides [][]game.Seat
	for _, seat := range drawn {
		if i := slices.IndexFunc(sides, func(side []game.Seat) bool { return rules.Side(seat).Has(side[0]) }); i >= 0 {
			sides[i] = append(sides[i], seat)
		} else {
			sides = append(sides, []game.Seat{seat})
		}
	}
	slices.SortStableFunc(sides, func(a, b []game.Seat) int { return len(b) - len(a) })
	// Equal sides take turns in rotation. Otherwise the largest takes every other turn.
	stride := 2
	if len(sides[0]) == len(sides[len(sides)-1]) {
		stride = len(sides)
	}
	order, waiting := make([]game.Seat, len(drawn)), slices.Concat(sides...)
	for offset := range stride {
		for place := offset; place < len(order); place += stride {
			order[place], waiting = waiting[0], waiting[1:]
		}
	}
	lead := random.IntN(len(order))
	return slices.Concat(order[lead:], order[:lead])
}
