package main

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"nukerisk/internal/bot"
	"nukerisk/internal/bot/general"
	"nukerisk/internal/bot/roster"
	"nukerisk/internal/sim"
)

// ladderCmd prints a row of docs/bots.md for each pairing. A cell is what
// `nukerisk sim --bots A,B,B,B --seed ladder` gives under one rule set.
type ladderCmd struct {
	Pairings []string `arg:"" help:"A:B is one A against three of B; A:A counts the games that end."`
	Rules    []string `default:"classic,fallout,thermonuclear,armageddon"`
	Games    int      `default:"1000" help:"Games in a cell."`
	Seed     string   `default:"ladder"`
	Workers  int      `default:"1"`
	Weights  string   `type:"existingfile" help:"A file of weights, to play under the name candidate."`
}

func (c *ladderCmd) Run() error {
	for _, pairing := range c.Pairings {
		upper, lower, _ := strings.Cut(pairing, ":")
		one, err := c.find(upper)
		if err != nil {
			return err
		}
		three, err := c.find(lower)
		if err != nil {
			return err
		}
		fmt.Printf("| `%s` | `%s` |", one.Name, three.Name)
		for _, ruleSet := range c.Rules {
			share, err := c.match(ruleSet, one, three)
			if err != nil {
				return err
			}
			fmt.Printf(" %.1f (%.1f–%.1f) |", 100*share.Mean, 100*share.Low, 100*share.High)
		}
		fmt.Println()
	}
	return nil
}

func (c *ladderCmd) find(name string) (bot.Kind, error) {
	if name != "candidate" {
		return roster.Find(name)
	}
	weights, err := readWeights(c.Weights)
	return bot.Kind{Name: name, New: func(seed uint64) bot.Bot { return general.New(weights, general.Standard, seed) }}, err
}

func (c *ladderCmd) match(ruleSet string, one, three bot.Kind) (sim.Estimate, error) {
	variants, err := sim.Variants(ruleSet, nil, "")
	if err != nil {
		return sim.Estimate{}, err
	}
	cfg := sim.Config{Variants: variants, Bots: []bot.Kind{one, three, three, three}, Games: c.Games, Seed: c.Seed, Workers: c.Workers}
	hits := 0
	err = sim.Run(context.Background(), cfg, func(results []sim.Result) error {
		r := &results[0]
		if slices.Contains(cfg.WinnersOf(r), one.Name) || one.Name == three.Name && r.Outcome == sim.AllDead {
			hits++
		}
		return nil
	})
	return sim.Share(hits, c.Games), err
}
