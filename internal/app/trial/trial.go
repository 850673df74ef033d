// Package trial has bots play under a player's rules: many games to test them, or one to be watched.
// Each call does a short piece of the work, and is handed what the calls before it found.
package trial

import (
	"context"
	"math/rand/v2"
	"time"

	"nukerisk/internal/bot/roster"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/sim/botgame"
	"nukerisk/internal/study/review"
	"nukerisk/internal/table/journal"
	"nukerisk/internal/table/seating"
	"nukerisk/internal/table/setup"
)

// A Trial is a query that has been checked.
type Trial struct {
	query api.TrialQuery
	seats journal.Seats
	// yours and usual differ only in their options.
	yours, usual *game.Rules
}

// New checks a query, whose map is b.
func New(query api.TrialQuery, b *board.Board) (*Trial, error) {
	if query.Seed == "" {
		return nil, api.Errorf(api.CodeInvalid, "A trial needs a seed, which may be any text.")
	}
	for _, spec := range query.Seats {
		if spec.Kind != api.SeatBot {
			return nil, api.Errorf(api.CodeInvalid, "Every seat of a trial is a bot's.")
		}
	}
	seats, err := seating.FirstSeats(query.Seats)
	if err != nil {
		return nil, err
	}
	options, err := notation.ParseOptionMap(query.Rules, query.Options)
	if err != nil {
		return nil, api.Invalid(err)
	}
	t := &Trial{query: query, seats: seats}
	if t.yours, err = t.rulesWith(b, options); err == nil {
		t.usual, err = t.rulesWith(b, options.Defaults())
	}
	if err != nil {
		return nil, api.Invalid(err)
	}
	return t, nil
}

func (t *Trial) rulesWith(b *board.Board, options game.Options) (*game.Rules, error) {
	var teams []game.Seats
	for _, team := range t.query.Teams {
		var seats game.Seats
		for _, seat := range team {
			if t.seats.Find(journal.Colour(seat)) == nil {
				return nil, api.Errorf(api.CodeInvalid, "a team names %.20q, which is not one of the seats", seat)
			}
			seats = seats.With(seat.InGame())
		}
		teams = append(teams, seats)
	}
	options.Claim = options.Claim && len(t.seats) > game.MinPlayers // B3
	return game.NewRules(b, options, t.seats.Players(), teams...)
}

// inOrder returns the rules with the order of play that a table might draw.
func (t *Trial) inOrder(rules *game.Rules, seed uint64) (*game.Rules, error) {
	if t.query.KeepOrder {
		return rules, nil
	}
	return game.NewRules(rules.Board, rules.Options, setup.DrawOrder(rules, rand.New(rand.NewPCG(seed, 0))), rules.Teams...)
}

// lineUp seats the bots that nameOf names. They were checked with the seats.
func (t *Trial) lineUp(seed uint64, nameOf func(journal.Seat) string) (lineUp botgame.Setup, err error) {
	lineUp.Seed = seed
	for _, seat := range t.seats {
		if lineUp.Bots[seat.Colour.InGame()], err = roster.Find(nameOf(seat)); err != nil {
			break
		}
	}
	return lineUp, err
}

// A runner plays games for one call.
type runner struct {
	ctx    context.Context
	game   botgame.Game
	rested time.Time
}

// A browser's engine has one thread, and hears other requests only while every goroutine waits.
const workBetweenRests, rest = 50 * time.Millisecond, time.Millisecond

// isEndless reports whether a game has gone on for too long to wait for its end. No table plays a longer one.
func isEndless(s *game.State, length int) bool {
	return !s.Over() && (s.Round() > botgame.RoundCap || length >= review.MaxLength)
}

// play goes on until the game is over or endless, or until a turn begins for which goOn is false.
// It adds the moves and rolls to length.
func (r *runner) play(length *int, goOn func() bool) error {
	for s := r.game.State(); !s.Over() && !isEndless(s, *length); {
		if err := r.game.Move(); err != nil {
			return err
		}
		*length++
		for _, event := range r.game.Events() {
			if event.Kind == game.Rolled {
				*length++
			}
		}
		if !s.AtTurnStart() {
			continue
		}
		if time.Since(r.rested) > workBetweenRests {
			time.Sleep(rest)
			r.rested = time.Now()
		}
		if err := r.ctx.Err(); err != nil || !goOn() {
			return err
		}
	}
	return nil
}
