package main

import (
	"fmt"
	"math"
	"math/rand/v2"

	"nukerisk/internal/bot/eval"
	"nukerisk/internal/rules/game"
)

// calibrateCmd compares the winning chances, before every turn of fresh games, with who went on to win.
type calibrateCmd struct {
	Equals equals `embed:""`
	Seed   uint64 `default:"1"`
}

// A bin is the forecasts that fell in one tenth of the range.
type bin struct {
	forecasts  int
	said, came float64
}

// A drift is how the chance of the side that moves changes over its own turn. An honest one does not, on average.
type drift struct {
	turns     int
	sum, size float64
}

// A calibration adds up forecasts.
type calibration struct {
	bins               [10]bin
	games              int
	brier, evenlyBrier float64 // the second for giving everyone who is in the same chance
	all, twoLeft       drift
}

func (c *calibrateCmd) Run() error {
	var total calibration
	if err := c.Equals.play(rand.New(rand.NewPCG(c.Seed, 1)), func(h *history) { total.add(h, eval.Fitted()) }); err != nil {
		return err
	}
	total.print()
	return nil
}

// add counts a game's forecasts, one for each side that was in.
func (c *calibration) add(h *history, f *eval.Forecaster) {
	c.games++
	forecasts := h.forecasts(f)
	for i, turn := range h.turns {
		change := h.chanceOf(turn.mover, &forecasts[i+1]) - h.chanceOf(turn.mover, &forecasts[i])
		if c.all.add(change); len(turn.seats) == 2 {
			c.twoLeft.add(change)
		}
		in := game.SeatsOf(turn.seats...)
		for seat := range in.All() {
			side := h.rules.Side(seat) & in
			if seat != side.First() {
				continue
			}
			said, came := h.chanceOf(seat, &forecasts[i]), h.chanceOf(seat, &forecasts[len(h.turns)])
			even := float64(side.Len()) / float64(in.Len())
			b := &c.bins[min(len(c.bins)-1, int(said*float64(len(c.bins))))]
			b.forecasts, b.said, b.came = b.forecasts+1, b.said+said, b.came+came
			c.brier += (said - came) * (said - came)
			c.evenlyBrier += (even - came) * (even - came)
		}
	}
}

func (d *drift) add(change float64) {
	d.turns, d.sum, d.size = d.turns+1, d.sum+change, d.size+math.Abs(change)
}

// points returns the mean change.
func (d *drift) points() float64 { return 100 * d.sum / float64(max(1, d.turns)) }

// gaps returns, in points, the mean gap between what was said and what came, and that of the worst bin.
func (c *calibration) gaps() (mean, worst float64) {
	forecasts := 0
	for _, b := range c.bins {
		gap := 100 * math.Abs(b.said-b.came)
		mean, worst, forecasts = mean+gap, max(worst, gap/float64(max(1, b.forecasts))), forecasts+b.forecasts
	}
	return mean / float64(forecasts), worst
}

func (c *calibration) print() {
	fmt.Println("| chance given | forecasts | on average | won |\n|---|--:|--:|--:|")
	for i, b := range c.bins {
		n := float64(max(1, b.forecasts))
		fmt.Printf("| %d to %d%% | %d | %.1f%% | %.1f%% |\n", 10*i, 10*i+10, b.forecasts, 100*b.said/n, 100*b.came/n)
	}
	fmt.Printf("\n%v\n", c)
}

func (c *calibration) String() string {
	n := float64(c.all.turns)
	mean, worst := c.gaps()
	return fmt.Sprintf("%d games, %d turns; mean gap %.1f points, and %.1f at worst; Brier score %.3f, against %.3f for even chances; "+
		"over its own turn a side's chance moves by %.1f points, and drifts by %+.1f, or %+.1f with two players left",
		c.games, c.all.turns, mean, worst, c.brier/n, c.evenlyBrier/n, 100*c.all.size/n, c.all.points(), c.twoLeft.points())
}
