package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"math/rand/v2"
	"slices"

	"golang.org/x/sync/errgroup"

	"nukerisk/internal/bot/eval"
	"nukerisk/internal/game"
)

// trainCmd learns by temporal differences. In each generation the league plays
// some games, and the learner's network is fitted to the recent ones. Now and then
// the learner challenges the champion, whose weights are those that the program embeds.
type trainCmd struct {
	Checkpoint  string   `default:"tools/tune/checkpoint.txt" help:"Written after each generation, and resumed from. Without it, training starts from nothing."`
	Champion    string   `default:"internal/bot/eval/weights.txt" help:"The weights that play; replaced only by a challenger that wins its match."`
	Generations int      `default:"1000" help:"How many more to train. A match follows the last."`
	Games       int      `default:"100" help:"Games in a generation."`
	Opponents   []string `default:"self,self,self,explorer,champion,veteran,veteran,veteran,veteran,veteran,hunter,raider,turtle,bomber" help:"The league, drawn alike: bots, self, champion and explorer."`
	Varied      float64  `default:"0.4" help:"The share of games with any map, options, players and teams."`
	Schooling   int      `default:"30" help:"In so many first generations, veterans sit in for the generals."`
	Blocks      int      `default:"4" help:"Hidden units, in eights. A resumed network grows to this."`
	Memory      int      `default:"6000" help:"How many of the latest games are learnt from."`
	Lessons     int      `default:"1500" help:"Games drawn from those, in a generation."`
	Lambda      float64  `default:"0.75" help:"How far a position's target looks past the next position."`
	Rate        float64  `default:"0.003" help:"The first learning rate; it falls with the root of the generation."`
	Challenge   int      `default:"50" help:"Generations between two matches."`
	MatchGames  int      `default:"600" help:"The most games in a match."`
	Seed        uint64   `default:"1"`
	Workers     int      `default:"2" help:"Games played at once. The result does not depend on it."`
}

// A training is one sitting.
type training struct {
	*trainCmd
	saved    *checkpoint
	learner  *learner
	champion *eval.Net // nil until one is promoted
	memory   []*episode
}

func (c *trainCmd) Run() error {
	t, err := c.resume()
	if err != nil {
		return err
	}
	for left := c.Generations; left > 0; left-- {
		if err := t.generation(); err != nil {
			return err
		}
		if left > 1 && t.saved.Generations%c.Challenge == 0 {
			if err := t.challenge(); err != nil {
				return err
			}
		}
	}
	return t.challenge()
}

func (c *trainCmd) resume() (*training, error) {
	if min(c.Games, c.Memory, c.Challenge, c.Workers, c.Blocks, len(c.Opponents)) < 1 || c.Blocks > eval.MaxBlocks {
		return nil, fmt.Errorf("games, memory, challenge, workers and opponents must be 1 or more, and blocks from 1 to %d", eval.MaxBlocks)
	}
	saved, err := readCheckpoint(c.Checkpoint)
	if err != nil {
		return nil, err
	}
	grow(saved.net, c.Blocks, rand.New(rand.NewPCG(c.Seed, 0)))
	champion, err := readWeights(c.Champion)
	if errors.Is(err, fs.ErrNotExist) || err == nil && len(champion.Blocks) == 0 {
		champion, err = nil, nil
	}
	return &training{trainCmd: c, saved: saved, learner: newLearner(saved.net, saved.Handicaps), champion: champion}, err
}

func (t *training) generation() error {
	t.saved.Generations++
	rng := rand.New(rand.NewPCG(t.Seed, uint64(t.saved.Generations)))
	l := league{opponents: t.Opponents}
	if t.saved.Generations > t.Schooling {
		l.learner, l.champion = t.saved.net, cmp.Or(t.champion, t.saved.net)
	}
	episodes, first := make([]*episode, t.Games), rng.Uint64()
	err := inParallel(t.Games, t.Workers, func(i int) (err error) {
		episodes[i], err = playEpisode(&l, t.Varied, first+uint64(i))
		return err
	})
	if err != nil {
		return err
	}
	t.saved.Games += t.Games
	t.memory = append(t.memory, episodes...)
	t.memory = slices.Delete(t.memory, 0, max(0, len(t.memory)-t.Memory))
	t.revise(rng)
	fmt.Printf("generation %d: %s\n", t.saved.Generations, summary(episodes))
	return t.saved.write(t.Checkpoint)
}

func inParallel(jobs, workers int, do func(job int) error) error {
	var group errgroup.Group
	group.SetLimit(workers)
	for job := range jobs {
		group.Go(func() error { return do(job) })
	}
	return group.Wait()
}

// revise learns from games drawn from memory, a few at a time, so that what is
// learnt of late positions soon reaches the targets of early ones. A checkpoint
// holds no games, so a sitting learns gently until its memory has filled.
func (t *training) revise(rng *rand.Rand) {
	const pending, slowing = 6000, 20 // positions; generations
	rate := t.Rate / math.Sqrt(1+float64(t.saved.Generations)/slowing)
	if t.saved.Games > len(t.memory) {
		rate *= min(1, float64(len(t.memory))/float64(t.Lessons))
	}
	for range min(t.Lessons, len(t.memory)) {
		if t.learner.recall(t.memory[rng.IntN(len(t.memory))], t.Lambda); len(t.learner.lessons) >= pending {
			t.learner.study(rate, rng)
		}
	}
	t.learner.study(rate, rng)
}

// challenge promotes the learner if it wins a match against the champion.
func (t *training) challenge() error {
	m := match{challenger: t.saved.net, champion: t.champion, varied: t.Varied, workers: t.Workers, most: t.MatchGames}
	won, report, err := m.play(rand.New(rand.NewPCG(^t.Seed, uint64(t.saved.Generations))))
	if err != nil {
		return err
	}
	if !won {
		fmt.Println("not promoted:", report)
		return nil
	}
	fmt.Println("promoted:", report)
	t.champion, t.saved.Promoted = clone(t.saved.net), t.saved.Generations
	if err := replaceFile(t.Champion, t.champion.Format()); err != nil {
		return err
	}
	return t.saved.write(t.Checkpoint)
}

// summary says how some games went.
func summary(episodes []*episode) string {
	var turns, unfinished int
	var wins, fairShare float64
	for _, e := range episodes {
		if turns += len(e.positions); !e.over {
			unfinished++
			continue
		}
		for seat, name := range e.names {
			if name != learnerName {
				continue
			}
			fairShare += float64(e.rules.Side(game.Seat(seat)).Len()) / float64(len(e.names))
			if e.winners.Has(game.Seat(seat)) {
				wins++
			}
		}
	}
	return fmt.Sprintf("%d turns a game, %d cut short, %.2f times a fair share of wins", turns/len(episodes), unfinished, wins/max(1, fairShare))
}
