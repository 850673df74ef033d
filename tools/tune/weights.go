package main

import (
	"fmt"
	"math/rand/v2"
	"os"

	"nukerisk/internal/bot"
	"nukerisk/internal/bot/eval"
	"nukerisk/internal/bot/field"
	"nukerisk/internal/bot/general"
	"nukerisk/internal/game"
)

// weightsCmd learns by temporal differences. In each generation the general
// plays the field with its latest weights, and the networks are then fitted to
// the recent games.
type weightsCmd struct {
	mix
	From        string  `type:"existingfile" help:"Weights to start from; without any, the first generations should leave self out of the field."`
	Out         string  `required:"" help:"Where the weights are written, after each generation."`
	Generations int     `default:"110"`
	Games       int     `default:"300" help:"Games in a generation."`
	Memory      int     `default:"10000" help:"How many of the latest games are learnt from."`
	Lessons     int     `default:"3000" help:"Games drawn from those, in a generation."`
	Lambda      float64 `default:"0.7" help:"How far a position's target looks past the next position."`
	Rate        float64 `default:"0.002" help:"The first learning rate; it falls to a tenth."`
}

// hasty is the budget of a general that is being tuned.
var hasty = general.Budget{Width: 1, Routes: 4, Work: general.Standard.Work}

// An episode is the positions between the turns of a game, and who won it.
type episode struct {
	rules     *game.Rules
	positions []position
	winner    game.Seat
}

type position struct {
	seats    []game.Seat
	features []eval.Features
}

func (c *weightsCmd) Run() error {
	rng := rand.New(rand.NewPCG(c.Seed, 0))
	weights, err := c.start(rng)
	if err != nil {
		return err
	}
	learners := map[*eval.Net]*learner{}
	for _, net := range []*eval.Net{&weights.Conventional, &weights.Nuclear} {
		learners[net] = &learner{live: *net, average: net}
	}
	var memory []episode
	for generation := range c.Generations {
		var s score
		for range c.Games {
			e, err := c.episode(weights, rng, &s)
			if err != nil {
				return err
			}
			memory = append(memory, e)
		}
		memory = memory[max(0, len(memory)-c.Memory):]
		rate := c.Rate * (1 - 0.9*float64(generation)/float64(max(1, c.Generations-1)))
		c.revise(memory, weights, learners, rate, rng)
		fmt.Printf("generation %d: %s\n", generation+1, s)
		if err := os.WriteFile(c.Out, []byte(weights.Format()), 0o644); err != nil {
			return err
		}
	}
	return nil
}

// revise learns from games drawn from memory, a few at a time, so that what is
// learnt of late positions soon reaches the targets of early ones.
func (c *weightsCmd) revise(memory []episode, weights *eval.Weights, learners map[*eval.Net]*learner, rate float64, rng *rand.Rand) {
	const pending = 8192 // positions
	for range min(c.Lessons, len(memory)) {
		e := &memory[rng.IntN(len(memory))]
		l := learners[weights.For(e.rules)]
		if l.lessons = e.lessons(l.average, c.Lambda, l.lessons); len(l.lessons) >= pending {
			l.study(rate, rng)
		}
	}
}

func (c *weightsCmd) start(rng *rand.Rand) (*eval.Weights, error) {
	if c.From != "" {
		return readWeights(c.From)
	}
	weights := new(eval.Weights)
	for _, net := range []*eval.Net{&weights.Conventional, &weights.Nuclear} {
		for j := range eval.Hidden {
			net.Out[j] = float32(0.1 * rng.NormFloat64())
			for i := range eval.Inputs {
				net.In[i][j] = float32(0.2 * rng.NormFloat64())
			}
		}
	}
	return weights, nil
}

func readWeights(path string) (*eval.Weights, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return eval.Parse(string(text))
}

// A score is how a generation's games went.
type score struct {
	games, unfinished, turns int
	wins, fairShare          float64 // of the seats that searched
}

func (s score) String() string {
	return fmt.Sprintf("%.0f turns a game, %d unfinished, %.2f times a fair share of wins",
		float64(s.turns)/float64(s.games), s.unfinished, s.wins/max(1, s.fairShare))
}

func (c *weightsCmd) episode(weights *eval.Weights, rng *rand.Rand, s *score) (e episode, err error) {
	rules, players, err := c.table(rng, func() bot.Bot { return general.New(weights, hasty, 0) })
	if err != nil {
		return e, err
	}
	e.rules = rules
	var searchers game.Seats
	for seat, player := range players {
		if _, ok := player.(*general.Player); ok {
			searchers = searchers.With(game.Seat(seat))
		}
	}
	// Most games are cut short, and judged as they stand: a stalemate takes long and teaches little.
	rounds := 20
	if rng.IntN(6) == 0 {
		rounds = fullGame
	}
	var view game.View
	var f field.Field
	var survey eval.Survey
	e.winner, err = play(e.rules, players, rng.Uint64(), rounds, func(state *game.State, last game.Seat) {
		state.View(last, &view)
		f.Load(&view)
		survey.Take(&f, state.Mover(), searchers)
		e.positions = append(e.positions, position{
			append([]game.Seat(nil), survey.Seats[:survey.Players]...),
			append([]eval.Features(nil), survey.Features[:survey.Players]...),
		})
	})
	s.games, s.turns = s.games+1, s.turns+len(e.positions)
	if e.winner == game.Nobody {
		s.unfinished++
		return e, err
	}
	s.fairShare += float64(searchers.Len()) / float64(len(players))
	if searchers.Has(e.winner) {
		s.wins++
	}
	return e, err
}
