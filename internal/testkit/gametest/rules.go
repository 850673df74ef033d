// Package gametest draws rules at random, for tests that must hold under all of them.
package gametest

import (
	"math/rand/v2"
	"strconv"

	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/testkit/boardtest"
)

// AnyRules draws a map, a rule set, its options, the players and their teams.
// Settings, such as "fog", "on", then replace what was drawn.
func AnyRules(rng *rand.Rand, settings ...string) *game.Rules {
	options := game.RuleSets[rng.IntN(len(game.RuleSets))].Defaults()
	for _, option := range game.AllOptions {
		value := anyValue(rng, option, option.Get(options))
		for i := 0; i < len(settings); i += 2 {
			if settings[i] == option.Name {
				value = settings[i+1]
			}
		}
		if option.AppliesTo(options.RuleSet) {
			must(option.Set(&options, value))
		}
	}
	players := game.FirstSeats(game.MaxPlayers)
	rng.Shuffle(len(players), func(i, j int) { players[i], players[j] = players[j], players[i] })
	players = players[:game.MinPlayers+rng.IntN(game.MaxPlayers-1)]
	var teams []game.Seats
	if options.Goal != game.GoalMissions {
		teams = anyTeams(rng, players)
	}
	rules, err := game.NewRules(anyBoard(rng), options, players, teams...)
	must(err)
	return rules
}

// anyValue leaves a number at its default half of the time, and tries the ends of a short range.
func anyValue(rng *rand.Rand, option game.Option, usual string) string {
	const longestRange, longGame = 100, 9
	switch {
	case option.Values != nil:
		return option.Values[rng.IntN(len(option.Values))]
	case rng.IntN(2) == 0:
		return usual
	case option.Most > longestRange:
		return strconv.Itoa(rng.IntN(longGame + 1))
	}
	between := option.Least + rng.IntN(option.Most-option.Least+1)
	return strconv.Itoa([]int{option.Least, option.Least + 1, between, option.Most}[rng.IntN(4)])
}

// anyBoard favours small maps, on which games come to an end.
func anyBoard(rng *rand.Rand) *board.Board {
	sizes := []int{0, 0, 6, 7, 10, 12, 16, 20, 25, 65, 130, board.MaxTerritories}
	if size := sizes[rng.IntN(len(sizes))]; size > 0 {
		return boardtest.Random(size, rng.Uint64())
	}
	return board.World()
}

func anyTeams(rng *rand.Rand, players []game.Seat) (teams []game.Seats) {
	sides := make([]game.Seats, 2+rng.IntN(len(players)-1))
	for i, place := range rng.Perm(len(players)) {
		sides[i%len(sides)] = sides[i%len(sides)].With(players[place])
	}
	for _, side := range sides {
		if side.Len() > 1 {
			teams = append(teams, side)
		}
	}
	return teams
}

func must(err error) {
	if err != nil {
		panic(err)
	}
}
