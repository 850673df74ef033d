package main

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"golang.org/x/sync/errgroup"

	"nukerisk/internal/bot/eval"
)

// trainCmd learns by temporal differences. In each generation the league plays
// some games, and the learner's network is fitted to the recent ones. Now and then
// the learner challenges the champion, whose weights are those that the program embeds.
type trainCmd struct {
	Checkpoint  string  `default:"tools/tune/checkpoint.txt" help:"Written after each generation, and resumed from. Without it, training starts from nothing."`
	Champion    string  `default:"internal/bot/eval/weights.txt" help:"The weights that play; replaced only by a challenger that wins its match."`
	Generations int     `default:"1000" help:"How many more to train. A match follows the last."`
	Games       int     `default:"200" help:"Games in a generation."`
	Syllabus    ruleMix `embed:""`
	Schooling   int     `default:"12" help:"In so many first generations, veterans sit in for the generals."`
	Memory      int     `default:"10000" help:"How many of the latest games are learnt from."`
	Lessons     int     `default:"800" help:"Games drawn from those, in a generation."`
	Lambda      float64 `default:"0.8" help:"How far a position's target looks past the next position."`
	Rate        float64 `default:"0.002" help:"The first learning rate; it falls with the root of the generation."`
	Challenge   int     `default:"150" help:"Generations between two matches."`
	MatchGames  int     `default:"800" help:"The most games in a match."`
	Seed        uint64  `default:"1"`
	Workers     int     `default:"2" help:"Games played at once. The result does not depend on it."`
}

// A training is one run of the train command.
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
	if min(c.Games, c.Memory, c.Challenge, c.Workers) < 1 {
		return nil, errors.New("games, memory, challenge and workers must be 1 or more")
	}
	saved, err := readCheckpoint(c.Checkpoint)
	if err != nil {
		return nil, err
	}
	t := &training{trainCmd: c, saved: saved}
	if saved.net == nil {
		saved.net = randomNet(rand.New(rand.NewPCG(c.Seed, 0)))
	}
	if t.learner = newLearner(saved.net); saved.Promoted > 0 {
		t.champion, err = readWeights(c.Champion)
	}
	return t, err
}

func (t *training) generation() error {
	t.saved.Generations++
	rng := rand.New(rand.NewPCG(t.Seed, uint64(t.saved.Generations)))
	var l league
	if t.saved.Generations > t.Schooling {
		l.learner, l.champion = t.saved.net, cmp.Or(t.champion, t.saved.net)
	}
	episodes, first := make([]*episode, t.Games), rng.Uint64()
	err := inParallel(t.Games, t.Workers, func(i int) (err error) {
		episodes[i], err = playEpisode(&l, t.Syllabus, first+uint64(i))
		return err
	})
	if err != nil {
		return err
	}
	t.saved.Games += t.Games
	t.memory = append(t.memory, episodes...)
	t.memory = slices.Delete(t.memory, 0, max(0, len(t.memory)-t.Memory))
	t.replayGames(rng)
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

// replayGames trains on games drawn from memory. It takes a few at a time, so that what is learnt
// of late positions soon reaches the targets of early ones. A checkpoint holds no games, so a
// resumed run uses a lower rate until its memory has filled.
func (t *training) replayGames(rng *rand.Rand) {
	const pending, slowing, blindOneIn = 10000, 15, 6 // positions; generations; games
	rate := t.Rate / math.Sqrt(1+float64(t.saved.Generations)/slowing)
	if t.saved.Games > len(t.memory) {
		rate *= min(1, float64(len(t.memory))/float64(4*t.Lessons))
	}
	for range min(t.Lessons, len(t.memory)) {
		if t.learner.addSamples(t.memory[rng.IntN(len(t.memory))], t.Lambda, rng.IntN(blindOneIn) == 0); len(t.learner.samples) >= pending {
			t.learner.fit(rate, rng)
		}
	}
	t.learner.fit(rate, rng)
}

// challenge promotes the learner if it wins a match against the champion.
func (t *training) challenge() error {
	m := match{challenger: t.saved.net, champion: t.champion, ruleMix: t.Syllabus, workers: t.Workers, most: t.MatchGames}
	won, report, err := m.play(rand.New(rand.NewPCG(^t.Seed, uint64(t.saved.Generations))))
	if err != nil {
		return err
	}
	if !won {
		fmt.Println("not promoted:", report)
		return nil
	}
	fmt.Println("promoted:", report)
	t.champion, t.saved.Promoted = t.saved.net.Clone(), t.saved.Generations
	if err := replaceFile(t.Champion, t.champion.Format()); err != nil {
		return err
	}
	return t.saved.write(t.Checkpoint)
}

// summary says how some games went.
func summary(episodes []*episode) string {
	var turns, gauges, wins int
	for _, e := range episodes {
		if turns += len(e.sheets); e.isBenchmark && len(e.rules.Players) == 4 && len(e.rules.Teams) == 0 {
			if gauges++; e.winners.Has(e.learnerSeat) {
				wins++
			}
		}
	}
	return fmt.Sprintf("%d turns a game; against three veterans it won %d of %d in time", turns/len(episodes), wins, gauges)
}
