package main

import (
	"math/rand/v2"

	"nukerisk/internal/bot/eval"
	"nukerisk/internal/bot/field"
	"nukerisk/internal/rules/game"
)

// An episode is the positions between the turns of a game, as one seat saw them, and how it ended.
type episode struct {
	table
	sheets    []eval.FeatureSet
	forecasts []forecast
	over      bool
	winners   game.Seats
}

// playEpisode plays the game that a seed stands for.
func playEpisode(l *league, s ruleMix, seed uint64) (*episode, error) {
	rng := rand.New(rand.NewPCG(seed, 0))
	rules, err := s.rules(rng)
	if err != nil {
		return nil, err
	}
	t, players, mind, err := l.seat(rules, rng)
	if err != nil {
		return nil, err
	}
	// Most games are cut short, and scored by the network's evaluation, because a stalemate takes long
	// and teaches little.
	rounds := 30
	if rng.IntN(6) == 0 {
		rounds = 70
	}
	// Some games are recorded as a spectator sees them, which is how a replay's chart uses the network.
	viewer := t.learnerSeat
	if rng.IntN(10) == 0 {
		viewer = game.Nobody
	}
	e := &episode{table: t}
	if rules.Fog && viewer == t.learnerSeat && mind != nil {
		players[t.learnerSeat] = &forecaster{Bot: players[t.learnerSeat], general: mind, episode: e}
	}
	var view game.View
	var f field.Field
	var extractor eval.Extractor
	var memory field.Memory
	last := viewer
	end, err := play(rules, players, seed, rounds, func(state *game.State) bool {
		if viewer != game.Nobody && state.In(viewer) {
			state.Glance(viewer, &view)
			if last == viewer || state.Mover() == viewer { // a bot is shown the board only in its own turn
				memory.Note(&view)
			}
			memory.Load(&f, &view)
		} else {
			f.Load(&game.View{Position: &state.Position, Viewer: game.Nobody})
		}
		extractor.Extract(&f, state.Mover())
		e.sheets, last = append(e.sheets, extractor.Clone()), state.Mover()
		return viewer == game.Nobody || rules.Side(viewer)&state.Survivors() != 0
	})
	if err != nil {
		return nil, err
	}
	e.over, e.winners = end.Over(), end.Winners()
	return e, nil
}
