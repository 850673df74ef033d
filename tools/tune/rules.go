package main

import (
	"fmt"
	"math/rand/v2"

	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/testkit/boardtest"
)

// A ruleMix says under which rules the training games are played.
type ruleMix struct {
	Drills float64 `default:"0.5" help:"The share of games with just one of the changes that are hardest to learn: fog, a small map or a goal."`
	Varied float64 `default:"0.25" help:"The share of the other games with any map, options, players and teams."`
}

// rules draws the rules of a game. Some games change just one setting, because among fully random
// games too few have any given setting for it to be learnt well.
func (s ruleMix) rules(rng *rand.Rand) (*game.Rules, error) {
	if rng.Float64() >= s.Drills {
		return anyRules(rng, s.Varied)
	}
	b, options := board.World(), anyDefaults(rng)
	var err error
	switch n := rng.IntN(100); {
	case n < 58:
		options.Fog = true
	case n < 65:
		b, err = board.BuiltIn("caribbean")
	case n < 70:
		b = smallBoard(rng)
	case n < 92:
		options.Goal = game.GoalMissions
	default:
		options.Goal = game.GoalCapitals
	}
	if err != nil {
		return nil, err
	}
	return game.NewRules(b, options, game.FirstSeats(4))
}

func anyDefaults(rng *rand.Rand) game.Options {
	return game.RuleSets[rng.IntN(len(game.RuleSets))].Defaults()
}

func smallBoard(rng *rand.Rand) *board.Board { return boardtest.Random(12+rng.IntN(22), rng.Uint64()) }

// anyRules draws the rules of a game: four players on the world with the defaults or, in so large a share of games, anything.
func anyRules(rng *rand.Rand, varied float64) (*game.Rules, error) {
	options := anyDefaults(rng)
	if rng.Float64() >= varied {
		return game.NewRules(board.World(), options, game.FirstSeats(4))
	}
	for _, setting := range settings {
		for _, option := range game.AllOptions {
			if option.Name == setting.option && option.AppliesTo(options.RuleSet) && rng.IntN(setting.oneIn) == 0 {
				if err := option.Set(&options, setting.values[rng.IntN(len(setting.values))]); err != nil {
					return nil, fmt.Errorf("%s: %w", option.Name, err)
				}
			}
		}
	}
	players := game.FirstSeats([]int{2, 3, 4, 4, 4, 4, 4, 4, 5, 6}[rng.IntN(10)])
	b, err := anyBoard(rng)
	if err != nil {
		return nil, err
	}
	options.Submarines = options.Submarines && len(b.Oceans) > 0
	var teams []game.Seats
	if len(players) > 3 && options.Goal != game.GoalMissions && rng.IntN(8) == 0 {
		teams = alternating(players)
	}
	return game.NewRules(b, options, players, teams...)
}

// anyBoard draws the world, another built-in map or a made-up one. A large one costs as much as dozens of games.
func anyBoard(rng *rand.Rand) (*board.Board, error) {
	switch n := rng.IntN(200); {
	case n < 1:
		return boardtest.Random(100+rng.IntN(60), rng.Uint64()), nil
	case n < 2:
		return board.BuiltIn("world-large")
	case n < 7:
		return boardtest.Random(45+rng.IntN(35), rng.Uint64()), nil
	case n < 17:
		return board.BuiltIn([]string{"europe", "usa", "arctic"}[rng.IntN(3)])
	case n < 42:
		return board.BuiltIn("caribbean")
	case n < 92:
		return smallBoard(rng), nil
	}
	return board.World(), nil
}

// alternating makes two teams, whose turns alternate.
func alternating(players []game.Seat) []game.Seats {
	teams := make([]game.Seats, 2)
	for i, seat := range players {
		teams[i%2] = teams[i%2].With(seat)
	}
	return teams
}

// settings are what a varied game may have in place of each default.
var settings = []struct {
	option string
	oneIn  int
	values []string
}{
	{"setup", 16, []string{"claim"}},
	{"cards", 12, []string{"fixed"}},
	{"fortify", 10, []string{"path"}},
	{"round-limit", 20, []string{"6", "10", "15"}},
	{"lanes", 10, []string{"on", "off"}},
	{"moratorium", 6, []string{"0", "1", "5"}},
	{"first-strike", 10, []string{"off"}},
	{"finish", 10, []string{"wasteland"}},
	{"submarines", 6, []string{"on"}},
	{"initiative", 10, []string{"on"}},
	{"weapon-cost", 8, []string{"2", "2", "3"}},
	{"yield", 3, []string{"2", "2", "3", "3", "3", "5"}},
	{"shield", 10, []string{"2", "3"}},
	{"toll", 8, []string{"10", "25", "75"}},
	{"set-cap", 20, []string{"10", "15", "25"}},
	{"goal", 2, []string{"share", "capitals", "capitals", "missions", "missions"}},
	{"fog", 3, []string{"on"}},
}
