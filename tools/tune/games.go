package main

import (
	"fmt"
	"math/rand/v2"

	"nukerisk/internal/bot"
	"nukerisk/internal/bot/spar"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
)

// A mix says which games are played.
type mix struct {
	Rules []string `default:"classic,classic,classic,fallout,thermonuclear,thermonuclear,armageddon" help:"Rule sets, drawn alike."`
	Odd   float64  `default:"0.1" help:"The share of games with other options than the defaults, or other than four players."`
	Field []string `default:"self,self,self,self,veteran,veteran,veteran,veteran,hunter,raider,turtle,bomber,recruit,general" help:"Opponents, drawn alike; self is the bot being tuned."`
	Seed  uint64   `default:"1"`
}

// rules draws the rules of a game.
func (m *mix) rules(rng *rand.Rand) (*game.Rules, error) {
	options, err := notation.ParseOptions(m.Rules[rng.IntN(len(m.Rules))])
	if err != nil {
		return nil, err
	}
	players := 4
	if rng.Float64() < m.Odd {
		sometimes := func() bool { return rng.IntN(3) == 0 }
		players = game.MinPlayers + rng.IntN(game.MaxPlayers-1)
		options.Claim, options.FixedCards, options.PathMoves = sometimes(), sometimes(), sometimes()
		if options.Weapons {
			options.Submarines, options.Initiative, options.FirstStrike = sometimes(), sometimes(), !sometimes()
			options.Moratorium = []int{0, 3, 3, 5}[rng.IntN(4)]
		}
	}
	return game.NewRules(board.World(), options, game.FirstSeats(players))
}

// table draws a game's rules, and its players from the field; self makes the one being tuned.
func (m *mix) table(rng *rand.Rand, self func() bot.Bot) (*game.Rules, []bot.Bot, error) {
	rules, err := m.rules(rng)
	if err != nil {
		return nil, nil, err
	}
	players, err := drawPlayers(rules, m.Field, rng, self)
	return rules, players, err
}

// drawPlayers draws a bot for each seat from some names. If self is given, it makes the one of that name.
func drawPlayers(rules *game.Rules, names []string, rng *rand.Rand, self func() bot.Bot) ([]bot.Bot, error) {
	players := make([]bot.Bot, len(rules.Players))
	for i := range players {
		name := names[rng.IntN(len(names))]
		if name == learnerName && self != nil {
			players[i] = self()
			continue
		}
		kind, err := spar.Find(name)
		if err != nil {
			return nil, err
		}
		players[i] = kind.New(rng.Uint64())
	}
	return players, nil
}

// fullGame is the round after which a game is given up.
const fullGame = 100

// play returns a game as it ended, or stood after so many rounds. Between turns it calls watch, which can stop it.
func play(rules *game.Rules, players []bot.Bot, seed uint64, rounds int, watch func(*game.State) bool) (*game.State, error) {
	chance := game.Seeded(fmt.Sprint("tune ", seed))
	state, events := game.New(rules, chance, nil)
	var view game.View
	for !state.Over() && state.Round() <= rounds {
		if watch != nil && state.AtTurnStart() && !watch(state) {
			break
		}
		state.Glance(state.Awaited(), &view)
		move := players[view.Viewer].Move(&view)
		var err error
		if events, err = state.Apply(move, chance, events[:0]); err != nil {
			return nil, fmt.Errorf("game %d: %s: %w", seed, notation.FormatMove(rules.Board, move), err)
		}
	}
	return state, nil
}
