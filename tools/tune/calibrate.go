package main

import (
	"fmt"
	"math/rand/v2"

	"nukerisk/internal/bot/eval"
	"nukerisk/internal/rules/game"
)

// calibrateCmd compares the winning chances, before every turn of fresh games, with who went on to win.
type calibrateCmd struct {
	Field   []string `default:"veteran" help:"The players, drawn alike."`
	Varied  float64  `default:"0" help:"The share of games with any map, options, players and teams."`
	Games   int      `default:"2000"`
	Seed    uint64   `default:"1"`
	Weights string   `type:"existingfile" help:"A file of weights or a checkpoint, to judge by in place of general's."`
}

// A bin is the forecasts that fell in one tenth of the range.
type bin struct {
	forecasts  int
	said, came float64
}

// A calibration adds up forecasts.
type calibration struct {
	bins               [10]bin
	games, positions   int
	brier, evenlyBrier float64 // the second for giving everyone who is in the same chance
}

// A prediction is the chances of winning given to the players who were still in.
type prediction struct {
	chances [game.MaxPlayers]float64
	in      game.Seats
}

func (c *calibrateCmd) Run() (err error) {
	net := eval.Learnt()
	if c.Weights != "" {
		if net, err = readWeights(c.Weights); err != nil {
			return err
		}
	}
	var total calibration
	rng := rand.New(rand.NewPCG(c.Seed, 1))
	for range c.Games {
		if err := c.forecastGame(rng, net, &total); err != nil {
			return err
		}
	}
	total.print()
	return nil
}

// forecastGame plays a game and, if it is won, adds its forecasts to the total.
func (c *calibrateCmd) forecastGame(rng *rand.Rand, judge eval.Evaluator, total *calibration) error {
	rules, err := anyRules(rng, c.Varied)
	if err != nil {
		return err
	}
	players, err := drawPlayers(rules, c.Field, rng, nil)
	if err != nil {
		return err
	}
	var forecasts []prediction
	end, err := play(rules, players, rng.Uint64(), fullGame, func(s *game.State) bool {
		forecasts = append(forecasts, prediction{eval.Chances(judge, &s.Position), s.Survivors()})
		return true
	})
	if err == nil && end.Winners() != 0 {
		total.add(rules, forecasts, end.Winners())
	}
	return err
}

// add counts a game's forecasts, one for each side that was in.
func (c *calibration) add(rules *game.Rules, forecasts []prediction, winners game.Seats) {
	c.games++
	for _, f := range forecasts {
		c.positions++
		for seat := range f.in.All() {
			side := rules.Side(seat) & f.in
			if seat != side.First() {
				continue
			}
			said, came, even := 0.0, 0.0, float64(side.Len())/float64(f.in.Len())
			for member := range side.All() {
				said += f.chances[member]
			}
			if winners.Has(seat) {
				came = 1
			}
			b := &c.bins[min(len(c.bins)-1, int(said*float64(len(c.bins))))]
			b.forecasts, b.said, b.came = b.forecasts+1, b.said+said, b.came+came
			c.brier += (said - came) * (said - came)
			c.evenlyBrier += (even - came) * (even - came)
		}
	}
}

func (c *calibration) print() {
	fmt.Println("| chance given | forecasts | on average | won |\n|---|--:|--:|--:|")
	gap, forecasts := 0.0, 0
	for i, b := range c.bins {
		n := float64(max(1, b.forecasts))
		fmt.Printf("| %d to %d%% | %d | %.1f%% | %.1f%% |\n", 10*i, 10*i+10, b.forecasts, 100*b.said/n, 100*b.came/n)
		gap, forecasts = gap+max(b.said-b.came, b.came-b.said), forecasts+b.forecasts
	}
	n := float64(c.positions)
	fmt.Printf("\n%d games, %d positions; mean gap %.1f points; Brier score %.3f, against %.3f for even chances\n",
		c.games, c.positions, 100*gap/float64(forecasts), c.brier/n, c.evenlyBrier/n)
}
