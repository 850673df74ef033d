package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"nukerisk/internal/bot"
	"nukerisk/internal/bot/eval"
	"nukerisk/internal/bot/field"
	"nukerisk/internal/bot/general"
	"nukerisk/internal/bot/roster"
	"nukerisk/internal/game"
	"nukerisk/internal/sim"
)

// ladderCmd prints a row of docs/bots.md for each pairing. A cell is what
// `nukerisk sim --bots A,B,B,B --seed ladder` gives under one rule set.
type ladderCmd struct {
	Pairings []string `arg:"" help:"A:B is one A against three of B; A:A tells how long its games last."`
	Rules    []string `default:"classic,fallout,thermonuclear,armageddon"`
	Games    int      `default:"1000" help:"Games in a cell."`
	Seed     string   `default:"ladder"`
	Workers  int      `default:"1"`
	Set      []string `placeholder:"OPTION=VALUE" help:"Options, as in sim."`
	Pacts    bool     `help:"Let the bots make pacts."`
	Hasty    bool     `help:"Give candidate the small search of training."`
	Patient  bool     `help:"Make waiting free for candidate."`
	Weights  string   `type:"existingfile" help:"A file of weights or a checkpoint, to play under the name candidate."`
}

func (c *ladderCmd) Run() error {
	if c.Games < 1 {
		return errors.New("a cell needs a game or more")
	}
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
			cell, err := c.match(ruleSet, one, three)
			if err != nil {
				return err
			}
			fmt.Printf(" %s |", cell)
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
	judge := eval.Judge(weights)
	if c.Patient {
		judge = patient{weights}
	}
	budget := general.Standard
	if c.Hasty {
		budget = hasty
	}
	return bot.Kind{Name: name, New: func(seed uint64) bot.Bot { return general.New(judge, budget, seed) }}, err
}

// patient is a network without its pace.
type patient struct{ *eval.Net }

func (p patient) Judge(s *eval.Survey, f *field.Field, next game.Seat) eval.Verdict {
	return eval.Verdict{Chances: p.Net.Judge(s, f, next).Chances, Pace: 1}
}

// match returns a cell of the table.
func (c *ladderCmd) match(ruleSet string, one, three bot.Kind) (string, error) {
	variants, err := sim.Variants(ruleSet, c.Set, "")
	if err != nil {
		return "", err
	}
	cfg := sim.Config{Variants: variants, Bots: []bot.Kind{one, three, three, three}, Games: c.Games, Seed: c.Seed, Workers: c.Workers, Pacts: c.Pacts}
	var results []sim.Result
	wins := 0
	err = sim.Run(context.Background(), cfg, func(games []sim.Result) error {
		if results = append(results, games[0]); slices.Contains(cfg.WinnersOf(&games[0]), one.Name) {
			wins++
		}
		return nil
	})
	if err != nil || one.Name != three.Name {
		return percent(wins, c.Games), err
	}
	return lengths(results), nil
}

func percent(hits, games int) string {
	share := sim.Share(hits, games)
	return fmt.Sprintf("%.1f (%.1f–%.1f)", 100*share.Mean, 100*share.Low, 100*share.High)
}

// lengths says how games among equals go: the median of their rounds, how many are over in good time, and the luckiest seat's share.
func lengths(results []sim.Result) string {
	const goodTime = 60
	var rounds []int
	var seats [game.MaxPlayers]int
	over := 0
	for i := range results {
		r := &results[i]
		if rounds = append(rounds, r.Rounds); r.Rounds <= goodTime {
			over++
		}
		for seat := range r.Winners.All() {
			seats[seat]++
		}
	}
	slices.Sort(rounds)
	return fmt.Sprintf("median %d; %s by round %d; best seat %s",
		rounds[len(rounds)/2], percent(over, len(rounds)), goodTime, percent(slices.Max(seats[:]), len(rounds)))
}
