// Package sim plays many games between bots, and counts what happens in them.
package sim

import (
	"context"
	"fmt"
	"sync"

	"golang.org/x/sync/errgroup"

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
	Bots     []bot.Kind // in game n, from 0, bot i has seat (i+n) mod len(Bots)
	Games    int        // for each variant
	Seed     string
	Workers  int
	Pacts    bool // let the bots make pacts
	Record   bool // fill in Result.Record
}

// Run plays the games and hands each one's results, one for each variant, to
// collect: in order, and one call at a time. When ctx ends it stops, and returns
// ctx's error.
func Run(ctx context.Context, cfg Config, collect func([]Result) error) error {
	rules := make([]*game.Rules, len(cfg.Variants))
	for i, variant := range cfg.Variants {
		var err error
		if rules[i], err = game.NewRules(board.World(), variant.Options, game.FirstSeats(len(cfg.Bots))); err != nil {
			return err
		}
	}
	group, ctx := errgroup.WithContext(ctx)
	q := newQueue(cfg.Games, collect)
	for range max(1, min(cfg.Workers, cfg.Games)) {
		group.Go(func() error { return work(ctx, &cfg, rules, q) })
	}
	return group.Wait()
}

func work(ctx context.Context, cfg *Config, rules []*game.Rules, q *queue) error {
	m := &match{cfg: cfg}
	for {
		number, ok := q.take(ctx)
		if !ok {
			return ctx.Err()
		}
		results := make([]Result, len(rules))
		for i := range results {
			if err := m.play(ctx, rules[i], number, &results[i]); err != nil {
				return fmt.Errorf("game %d: %w", number+1, err)
			}
		}
		if err := q.finish(number, results); err != nil {
			return err
		}
	}
}

// A queue hands out game numbers, and puts the results back in order. Workers
// run only so far ahead of the oldest open game, which keeps memory flat.
type queue struct {
	collect func([]Result) error
	games   int
	window  chan struct{} // a token for each game taken and not yet collected

	mu               sync.Mutex
	taken, collected int
	early            map[int][]Result
}

func newQueue(games int, collect func([]Result) error) *queue {
	return &queue{collect: collect, games: games, window: make(chan struct{}, MaxWorkers), early: map[int][]Result{}}
}

func (q *queue) take(ctx context.Context) (number int, ok bool) {
	select {
	case q.window <- struct{}{}:
	case <-ctx.Done():
		return 0, false
	}
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.taken == q.games || ctx.Err() != nil {
		<-q.window
		return 0, false
	}
	q.taken++
	return q.taken - 1, true
}

func (q *queue) finish(number int, results []Result) error {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.early[number] = results
	for next := q.early[q.collected]; next != nil; next = q.early[q.collected] {
		delete(q.early, q.collected)
		if err := q.collect(next); err != nil {
			return err
		}
		q.collected++
		<-q.window
	}
	return nil
}
