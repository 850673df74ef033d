package main

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"

	"nukerisk/internal/bot"
	"nukerisk/internal/bot/eval"
	"nukerisk/internal/bot/general"
	"nukerisk/internal/game"
)

// nudgeCmd corrects what temporal differences get wrong, by results alone. Each
// game shifts a few direct weights up or down at random; at the end each is
// moved the way that won more, as far as that stands out from the noise.
type nudgeCmd struct {
	mix
	From  string `type:"existingfile" required:""`
	Out   string `required:"" help:"Where the weights are written, every 500 games."`
	Games int    `default:"5000"`
}

var nudges = []struct {
	feature string
	by      float32
}{
	{"force", 0.5}, {"stack", 0.4}, {"idle", 0.4}, {"lands", 0.2}, {"bonus", 0.12}, {"prospect", 0.1}, {"cards", 0.25},
	{"easy-card", 0.2}, {"pieces", 0.1}, {"survival", 0.3}, {"frailty", 0.3}, {"loot", 0.8}, {"loot-in-sight", 0.8},
}

func (c *nudgeCmd) Run() error {
	weights, err := readWeights(c.From)
	if err != nil {
		return err
	}
	rng := rand.New(rand.NewPCG(c.Seed, 2))
	signs, lead := make([]float64, len(nudges)), make([]float64, len(nudges))
	for n := 1; n <= c.Games; n++ {
		for i := range signs {
			signs[i] = float64(2*rng.IntN(2) - 1)
		}
		result, err := c.result(nudged(weights, signs), weights, rng)
		if err != nil {
			return err
		}
		for i, sign := range signs {
			lead[i] += sign * result
		}
		if n%500 == 0 {
			if err := os.WriteFile(c.Out, []byte(nudged(weights, steps(lead, n)).Format()), 0o644); err != nil {
				return err
			}
		}
	}
	return nil
}

// result is 1 if the candidate wins a game, and else -1.
func (c *nudgeCmd) result(candidate, current *eval.Weights, rng *rand.Rand) (float64, error) {
	rules, players, err := c.table(rng, func() bot.Bot { return general.New(current, hasty, 0) })
	if err != nil {
		return 0, err
	}
	seat := game.Seat(rng.IntN(len(players)))
	players[seat] = general.New(candidate, hasty, 0)
	winner, err := play(rules, players, rng.Uint64(), fullGame, nil)
	if winner != seat {
		return -1, err
	}
	return 1, err
}

// steps prints each nudge's lead in standard errors, and returns how much of it to take.
func steps(lead []float64, games int) (list []float64) {
	fmt.Printf("%d games:", games)
	for i, sum := range lead {
		z := sum / math.Sqrt(float64(games))
		fmt.Printf(" %s %+.1f", nudges[i].feature, z)
		list = append(list, math.Copysign(min(1, max(0, math.Abs(z)-0.7)/2.5), z))
	}
	fmt.Println()
	return list
}

func nudged(weights *eval.Weights, amounts []float64) *eval.Weights {
	w := *weights
	for i, nudge := range nudges {
		input := eval.Input(nudge.feature)
		w.Conventional.Direct[input] += nudge.by * float32(amounts[i])
		w.Nuclear.Direct[input] += nudge.by * float32(amounts[i])
	}
	return &w
}
