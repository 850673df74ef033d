// Package sim plays many games between bots, and counts what happens in them.
package sim

import (
	"context"
	"fmt"

	"golang.org/x/sync/errgroup"

	"nukerisk/internal/bot"
	"nukerisk/internal/rules/game"
)

// MaxWorkers is the most games that can be in play, or wait to be collected, at once.
const MaxWorkers = 512

// A Config describes a run. Every field but Workers affects the results.
type Config struct {
	Variants []Variant   // each plays the same seeds
	From     *game.State // if set, every game starts with this turn, and has its seats and teams
	Teams    [][]int     // each team's indexes into Bots
	Bots     []bot.Kind  // in game n, from 0, bot i has seat (i+n) mod len(Bots)
	Games    int         // for each variant
	Seed     string
	Workers  int
	Pacts    bool // let the bots make pacts
	Gauge    bool // leave a game unfinished once the first bot's side is out: only its result is wanted
	Record   bool // fill in Result.Record
}

// Seats returns the seats in order of play.
func (cfg *Config) Seats() []game.Seat {
	if cfg.From != nil {
		return cfg.From.Rules().Players
	}
	return game.FirstSeats(len(cfg.Bots))
}

// Check says why the games cannot be played, if they cannot.
func (cfg *Config) Check() error {
	_, err := cfg.rules()
	return err
}

// rules returns each variant's rules for each rotation of the seats, in which teammates stay together.
func (cfg *Config) rules() ([][]*game.Rules, error) {
	if seats := len(cfg.Seats()); seats != len(cfg.Bots) {
		return nil, fmt.Errorf("the game to start from has %d players, so it needs as many bots, not %d", seats, len(cfg.Bots))
	}
	all := make([][]*game.Rules, len(cfg.Variants))
	for i, variant := range cfg.Variants {
		for rotation := range cfg.Bots {
			rules, err := game.NewRules(variant.Board(), variant.Options, cfg.Seats(), cfg.seatTeams(rotation)...)
			if err != nil {
				return nil, err
			}
			all[i] = append(all[i], rules)
		}
		if err := cfg.checkFrom(all[i][0]); err != nil {
			return nil, err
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
	for _, kind := range cfg.Bots {
		if kind.Release != nil {
			defer kind.Release()
		}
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
