package main

import (
	"fmt"
	"math/rand/v2"

	"nukerisk/internal/bot"
	"nukerisk/internal/bot/eval"
	"nukerisk/internal/bot/roster"
	"nukerisk/internal/game"
)

// calibrateCmd compares the winning chances, before every turn of fresh games, with who went on to win.
type calibrateCmd struct {
	mix
	Games   int    `default:"2000"`
	Weights string `type:"existingfile" help:"A file of weights or a checkpoint to judge by, in place of the chances that games show."`
}

// A bin is the forecasts that fell in one tenth of the range.
type bin struct {
	forecasts  int
	said, came float64
}

// A calibration adds up forecasts.
type calibration struct {
	bins               [10]bin
	positions          int
	brier, evenlyBrier float64 // the second for giving everyone who is in the same chance
}

// A forecast is the chances given to the players who were in.
type forecast struct {
	chances [game.MaxPlayers]float64
	in      []game.Seat
}

func (c *calibrateCmd) Run() error {
	rng := rand.New(rand.NewPCG(c.Seed, 1))
	self, err := roster.Find("general")
	if err != nil {
		return err
	}
	chances := roster.Chances
	if c.Weights != "" {
		net, err := readWeights(c.Weights)
		if err != nil {
			return err
		}
		chances = func(p *game.Position) [game.MaxPlayers]float64 { return eval.Chances(net, p) }
	}
	var total calibration
	for range c.Games {
		rules, players, err := c.table(rng, func() bot.Bot { return self.New(0) })
		if err != nil {
			return err
		}
		var forecasts []forecast
		end, err := play(rules, players, rng.Uint64(), fullGame, func(s *game.State, _ game.Seat) {
			f := forecast{chances: chances(&s.Position)}
			for _, seat := range rules.Players {
				if s.In(seat) {
					f.in = append(f.in, seat)
				}
			}
			forecasts = append(forecasts, f)
		})
		if err != nil {
			return err
		}
		if winner := end.Winner(); winner != game.Nobody {
			total.add(forecasts, winner)
		}
	}
	total.print()
	return nil
}

func (c *calibration) add(forecasts []forecast, winner game.Seat) {
	for _, f := range forecasts {
		c.positions++
		for _, seat := range f.in {
			said, came, even := f.chances[seat], 0.0, 1/float64(len(f.in))
			if seat == winner {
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
	fmt.Printf("\n%d positions; mean gap %.1f points; Brier score %.3f, against %.3f for even chances\n",
		c.positions, 100*gap/float64(forecasts), c.brier/n, c.evenlyBrier/n)
}
