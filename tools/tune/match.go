package main

import (
	"context"
	"fmt"
	"strings"

	"nukerisk/internal/bot"
	"nukerisk/internal/bot/general"
	"nukerisk/internal/sim"
)

// matchCmd tries weights that are not yet the program's.
type matchCmd struct {
	Weights string   `arg:"" type:"existingfile"`
	Against []string `default:"veteran" help:"For each match, the bot in the other three seats."`
	Rules   []string `default:"classic,fallout,thermonuclear,armageddon"`
	Games   int      `default:"400"`
	Width   int      `default:"3"`
	Seed    string   `default:"tune"`
}

func (c *matchCmd) Run() error {
	weights, err := readWeights(c.Weights)
	if err != nil {
		return err
	}
	budget := general.Budget{Width: c.Width, Work: general.Standard.Work}
	candidate := bot.Kind{Name: "candidate", New: func(seed uint64) bot.Bot { return general.New(weights, budget, seed) }}
	for _, ruleSet := range c.Rules {
		var results []string
		for _, name := range c.Against {
			share, err := c.match(ruleSet, candidate, name)
			if err != nil {
				return err
			}
			results = append(results, fmt.Sprintf("%s %.1f%% (%.1f to %.1f)", name, 100*share.Mean, 100*share.Low, 100*share.High))
		}
		fmt.Printf("%s: %s\n", ruleSet, strings.Join(results, ", "))
	}
	return nil
}

func (c *matchCmd) match(ruleSet string, candidate bot.Kind, against string) (sim.Estimate, error) {
	rival, err := bot.Find(against)
	if err != nil {
		return sim.Estimate{}, err
	}
	variants, err := sim.Variants(ruleSet, nil, "")
	if err != nil {
		return sim.Estimate{}, err
	}
	cfg := sim.Config{Variants: variants, Bots: []bot.Kind{candidate, rival, rival, rival}, Games: c.Games, Seed: c.Seed, Workers: 1}
	wins := 0
	err = sim.Run(context.Background(), cfg, func(results []sim.Result) error {
		if cfg.WinnerOf(&results[0]) == candidate.Name {
			wins++
		}
		return nil
	})
	return sim.Share(wins, c.Games), err
}
