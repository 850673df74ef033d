package main

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"nukerisk/internal/bot/eval"
	"nukerisk/internal/bot/roster"
	"nukerisk/internal/bot/spar"
	"nukerisk/internal/maps/atlas"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/sim"
)

// equals says which games between equals are played, with pacts as at a table.
type equals struct {
	Field  []string `default:"veteran/hawk,veteran/sentinel,veteran/scorcher,veteran/broker" help:"The players, drawn alike."`
	Rules  string   `help:"One rule set, in place of all four."`
	Varied float64  `default:"0" help:"The share of games with any map, options, players and teams."`
	Games  int      `default:"2000"`
}

// A history is a game that somebody won, as it stood before each turn.
type history struct {
	rules   *game.Rules
	turns   []turnStart
	winners game.Seats
}

type turnStart struct {
	mover game.Seat
	seats []game.Seat
	signs []eval.Signs
}

// play shows each game that is won within fullGame rounds.
func (e *equals) play(rng *rand.Rand, show func(*history)) error {
	for range e.Games {
		record, err := e.playOne(rng)
		if err != nil {
			return err
		}
		h, err := historyOf(record)
		if err != nil {
			return err
		}
		if h.winners != 0 {
			show(h)
		}
	}
	return nil
}

func (e *equals) playOne(rng *rand.Rand) (record string, err error) {
	rules, err := anyRules(rng, e.Varied)
	if err != nil {
		return "", err
	}
	variant := sim.Variant{Options: rules.Options, Map: &atlas.Map{Board: rules.Board}}
	if e.Rules != "" {
		if variant.Options, err = notation.ParseOptions(e.Rules); err != nil {
			return "", err
		}
	}
	cfg := sim.Config{Variants: []sim.Variant{variant}, Games: 1, Seed: seedFrom(rng), Pacts: true, Record: true}
	for range rules.Players {
		kind, err := spar.Find(e.Field[rng.IntN(len(e.Field))])
		if err != nil {
			return "", err
		}
		cfg.Bots = append(cfg.Bots, kind)
	}
	for _, team := range rules.Teams {
		var members []int
		for seat := range team.All() {
			members = append(members, int(seat))
		}
		cfg.Teams = append(cfg.Teams, members)
	}
	results, err := playAll(cfg)
	if err != nil {
		return "", err
	}
	return results[0].Record, nil
}

func seedFrom(rng *rand.Rand) string { return fmt.Sprint("equals ", rng.Uint64()) }

func historyOf(record string) (*history, error) {
	h, bots := new(history), []string{}
	for line := range strings.Lines(record) {
		if note, found := strings.CutPrefix(line, "note bot "); found {
			bots = append(bots, strings.Fields(note)[1])
		}
	}
	company := roster.CompanyOf(bots)
	_, err := notation.Walk([]byte(record), func(m notation.Moment) {
		switch s := m.State; {
		case s.Round() > fullGame:
		case s.Over():
			h.rules, h.winners = s.Rules(), s.Winners()
		case s.AtTurnStart():
			seats, signs := company.Signs(eval.Learnt(), &s.Position)
			h.turns = append(h.turns, turnStart{s.Mover(), seats, signs})
		}
	})
	return h, err
}

// forecasts returns the chances before each turn, and then the result.
func (h *history) forecasts(f *eval.Forecaster) [][game.MaxPlayers]float64 {
	all := make([][game.MaxPlayers]float64, len(h.turns)+1)
	for i, turn := range h.turns {
		all[i] = f.Chances(turn.seats, turn.signs)
	}
	for seat := range h.winners.All() {
		all[len(h.turns)][seat] = 1 / float64(h.winners.Len())
	}
	return all
}

// chanceOf returns the chance of a seat's side.
func (h *history) chanceOf(seat game.Seat, shares *[game.MaxPlayers]float64) (chance float64) {
	for member := range h.rules.Side(seat).All() {
		chance += shares[member]
	}
	return chance
}
