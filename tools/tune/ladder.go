package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"nukerisk/internal/bot"
	"nukerisk/internal/bot/general"
	"nukerisk/internal/bot/outside"
	"nukerisk/internal/bot/spar"
	"nukerisk/internal/maps/atlas"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/sim"
	"nukerisk/internal/testkit/boardtest"
)

// ladderCmd prints a row of docs/bots.md for each pairing. A cell is what
// `nukerisk sim --bots A,B,B,B --seed ladder` gives under one rule set, and the last is for them all.
type ladderCmd struct {
	Pairings []string `arg:"" help:"A:B is one A against three of B, which may be exec:PROGRAM; A:A tells how long its games last."`
	Rules    []string `default:"classic,fallout,thermonuclear,armageddon"`
	Games    int      `default:"1000" help:"Games in a cell."`
	Seed     string   `default:"ladder"`
	Workers  int      `default:"2"`
	Set      []string `placeholder:"OPTION=VALUE" help:"Options, as in sim."`
	Map      string   `default:"world" help:"A built-in map, or a number of territories for a made-up one."`
	Teams    bool     `help:"Two of A play two of B, as teams."`
	Pacts    bool     `help:"Let the bots make pacts."`
	Hasty    bool     `help:"Give candidate the small search of training."`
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
		if err := c.row(one, three); err != nil {
			return err
		}
	}
	return nil
}

func (c *ladderCmd) row(one, three bot.Kind) error {
	cfg := sim.Config{Bots: []bot.Kind{one, three, three, three}, Games: c.Games, Seed: c.Seed, Workers: c.Workers, Pacts: c.Pacts}
	if c.Teams {
		cfg.Bots[2], cfg.Teams = one, [][]int{{0, 2}, {1, 3}}
	}
	cfg.Gauge = one.Name != three.Name
	b, err := c.board()
	if err != nil {
		return err
	}
	var all []sim.Result
	for _, ruleSet := range c.Rules {
		if cfg.Variants, err = sim.Variants(ruleSet, c.Set, ""); err != nil {
			return err
		}
		cfg.Variants[0].Map = &atlas.Map{Board: b}
		results, err := playAll(cfg)
		if err != nil {
			return err
		}
		all = append(all, results...)
		fmt.Printf(" %s |", cell(&cfg, results))
	}
	fmt.Printf(" %s |\n", cell(&cfg, all))
	return nil
}

func (c *ladderCmd) board() (*board.Board, error) {
	const fewest = 12
	size, err := strconv.Atoi(c.Map)
	switch {
	case err != nil:
		return board.BuiltIn(c.Map)
	case size < fewest || size > board.MaxTerritories:
		return nil, fmt.Errorf("a made-up map has %d to %d territories, not %d", fewest, board.MaxTerritories, size)
	}
	return boardtest.Random(size, 1), nil
}

func (c *ladderCmd) find(name string) (bot.Kind, error) {
	if command, ok := strings.CutPrefix(name, outside.Prefix); ok {
		return outside.Launcher{Context: context.Background(), Timeout: time.Minute, Stderr: os.Stderr}.Kind(command)
	}
	if name != "candidate" {
		return spar.Find(name)
	}
	weights, err := readWeights(c.Weights)
	budget := general.Standard
	if c.Hasty {
		budget = hasty
	}
	return bot.Kind{Name: name, New: func(seed uint64) bot.Bot { return general.New(weights, budget, seed) }}, err
}

// playAll fails at a forfeit, which would flatter the other bots.
func playAll(cfg sim.Config) (results []sim.Result, err error) {
	err = sim.Run(context.Background(), cfg, func(games []sim.Result) error {
		results = append(results, games[0])
		return errors.Join(games[0].Forfeits[:]...)
	})
	return results, err
}

func cell(cfg *sim.Config, results []sim.Result) string {
	if !cfg.Gauge {
		return lengths(results)
	}
	wins := 0
	for i := range results {
		if slices.Contains(cfg.WinnersOf(&results[i]), cfg.Bots[0].Name) {
			wins++
		}
	}
	return percent(wins, len(results))
}

func percent(hits, games int) string {
	share := sim.Share(hits, games)
	return fmt.Sprintf("%.1f (%.1f–%.1f)", 100*share.Mean, 100*share.Low, 100*share.High)
}

// lengths describes games among equal bots: the median number of rounds, the share that end in good
// time, and the share of wins of the most successful seat.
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
