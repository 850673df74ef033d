package main

import (
	"math/rand/v2"
	"slices"

	"nukerisk/internal/bot/eval"
	"nukerisk/internal/bot/field"
	"nukerisk/internal/game"
)

// An episode is the positions between the turns of a game, and how it ended.
type episode struct {
	rules     *game.Rules
	names     []string // of the bots, by seat
	positions []position
	over      bool
	winners   game.Seats
}

type position struct {
	seats    []game.Seat
	features []eval.Features
}

// playEpisode plays the game that a seed stands for.
func playEpisode(l *league, varied float64, seed uint64) (*episode, error) {
	rng := rand.New(rand.NewPCG(seed, 0))
	rules, err := anyRules(rng, varied)
	if err != nil {
		return nil, err
	}
	players, names, err := l.seat(rules, rng)
	if err != nil {
		return nil, err
	}
	// Most games are cut short, and judged as they stand: a stalemate takes long and teaches little.
	rounds := 25
	if rng.IntN(5) == 0 {
		rounds = 70
	}
	e := &episode{rules: rules, names: names}
	var view game.View
	var f field.Field
	var survey eval.Survey
	end, err := play(rules, players, seed, rounds, func(state *game.State, last game.Seat) {
		// A position is seen as the last mover saw it, or now and then as a replay's chart does.
		const publicOneIn = 8
		if state.In(last) && rng.IntN(publicOneIn) != 0 {
			state.Glance(last, &view)
			f.Load(&view)
		} else {
			f.Load(&game.View{Position: &state.Position, Viewer: game.Nobody})
		}
		survey.Take(&f, state.Mover())
		e.positions = append(e.positions, position{slices.Clone(survey.Seats[:survey.Players]), slices.Clone(survey.Features[:survey.Players])})
	})
	if err != nil {
		return nil, err
	}
	e.over, e.winners = end.Over(), end.Winners()
	return e, nil
}
