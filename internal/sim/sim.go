// Package sim plays many games between bots, and counts what happens in them.
package sim

import (
	"context"
	"fmt"

	"golang.org/x/sync/errgroup"

	"nukerisk/internal/atlas"
	"nukerisk/internal/board"
	"nukerisk/internal/bot"
	"nukerisk/internal/game"
)

// RoundCap is when a game without a round-limit is stopped, as unfinished.
const RoundCap = 300

// MaxWorkers is the most games that can be in play, or wait to be collected, at once.
const MaxWorkers = 512

// A Variant is one set of rules to play the games under.
type Variant struct {
	Name    string // tells it from the others in a comparison
	Options game.Options
}

// A Config describes a run. Its results depend on all but Workers.
type Config struct {
	Variants []Variant  // each plays the same seeds
	Map      *atlas.Map // nil is the world
	Teams    [][]int    // each team's indexes into Bots
	Bots     []bot.Kind // in game n, from 0, bot i has seat (i+n) mod len(Bots)
	Games    int        // for each variant
	Seed     string
	Workers  int
	Pacts    bool // let the bots make pacts
	Record   bool // fill in Result.Record
}

// Board returns the map that the games are played on.
func (cfg *Config) Board() *board.Board {
	if cfg.Map == nil {
		return board.World()
	}
	return cfg.Map.Board
}

// Check says why the games cannot be played, if they cannot.
func (cfg *Config) Check() error {
	_, err := cfg.rules()
	return err
}

// rules returns each variant's rules for each rotation of the seats, in which teammates stay together.
func (cfg *Config) rules() ([][]*game.Rules, error) {
	players := game.FirstSeats(len(cfg.Bots))
	all := make([][]*game.Rules, len(cfg.Variants))
	for i, variant := range cfg.Variants {
		for rotation := range players {
			teams := make([]game.Seats, len(cfg.Teams))
			for j, team := range cfg.Teams {
				for _, place := range team {
					teams[j] = teams[j].With(players[(place+rotation)%len(players)])
				}
			}
			rules, err := game.NewRules(cfg.Board(), variant.Options, players, teams...)
			if err != nil {
				return nil, err
			}
			all[i] = append(all[i], rules)
		}
	}
	return all, nil
}

// Run plays the games and hands each one's results, one for each variant, to
// collect: in order, and one call at a time. When ctx ends it stops, and returns
// ctx's error.
func Run(ctx context.Context, cfg Config, collect func([]Result) error) error {
	rules, err := cfg.rules()
	if err != nil {
		return err
	}
	group, ctx := errgroup.WithContext(ctx)
	q := newQueue(cfg.Games, collect)
	for range max(1, min(cfg.Workers, cfg.Games)) {
		group.Go(func() error { return work(ctx, &cfg, rules, q) })
	}
	return group.Wait()
}

func work(ctx context.Context, cfg *Config, rules [][]*game.Rules, q *queue) error {
	m := &match{cfg: cfg}
	for {
		number, ok := q.take(ctx)
		if !ok {
			return ctx.Err()
		}
		results := make([]Result, len(rules))
		for i := range results {
			if err := m.play(ctx, rules[i][number%len(cfg.Bots)], number, &results[i]); err != nil {
				return fmt.Errorf("game %d: %w", number+1, err)
			}
		}
		if err := q.finish(number, results); err != nil {
			return err
		}
	}
}
