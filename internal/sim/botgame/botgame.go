// Package botgame has bots play one game, a move at a time. It is apart from
// package sim so that a browser's engine can have it without the statistics.
package botgame

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"

	"nukerisk/internal/bot"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/rules/pact"
)

// RoundCap is when a game without a round-limit is stopped, as unfinished: so many rounds after it began.
const RoundCap = 300

// Seeds gives a game of a run its seed, and its bots theirs. They are
// different bytes of one hash, so that neither tells anything of the other.
func Seeds(run string, number int) (chance string, bots uint64) {
	hash := sha256.Sum256(fmt.Appendf(nil, "%d %s", number, run))
	return hex.EncodeToString(hash[:16]), binary.LittleEndian.Uint64(hash[16:])
}

// A Setup says who plays.
type Setup struct {
	Bots  [game.MaxPlayers]bot.Kind // by seat
	Seed  uint64                    // the bots'
	Pacts bool                      // let them make pacts
}

// A Game can be begun again and again, and reuses its buffers.
type Game struct {
	// Agreed and Broken count the pacts.
	Agreed, Broken int

	setup  Setup
	view   game.View
	events []game.Event // of the last move

	state     *game.State
	chance    game.Chance
	record    *notation.Record // when the game is recorded, moves go through it
	players   [game.MaxPlayers]bot.Bot
	watchers  []watcher
	told      []game.Event // the last move's, as one watcher may know them
	pacts     pact.Book
	diplomats bool // a bot reads the book, which holds the blows even without pacts
}

// A watcher is a bot that follows events, and what it saw before the last move.
type watcher struct {
	bot.Watcher
	seat  game.Seat
	sight game.Sight
}

// Deal begins a game that is not recorded.
func (g *Game) Deal(rules *game.Rules, seed string, setup Setup) {
	g.chance, g.record = game.Seeded(seed), nil
	g.state, g.events = game.New(rules, g.chance, g.events[:0])
	g.seat(setup)
}

// PlayOn begins with a state, which it goes on to change, and does not record it.
func (g *Game) PlayOn(state *game.State, seed string, setup Setup) {
	g.state, g.chance, g.record, g.events = state, game.Seeded(seed), nil, g.events[:0]
	g.seat(setup)
}

// Extend begins where a record ends, and adds each move to it. The events are those of its deal, if it is new.
func (g *Game) Extend(record *notation.Record, events []game.Event, setup Setup) {
	g.state, g.record, g.events = record.State(), record, events
	g.seat(setup)
}

func (g *Game) seat(setup Setup) {
	g.setup, g.watchers, g.pacts = setup, g.watchers[:0], pact.Book{}
	g.Agreed, g.Broken, g.diplomats = 0, 0, false
	for _, seat := range g.state.Rules().Players {
		g.players[seat] = setup.Bots[seat].New(setup.Seed + uint64(seat))
		if _, ok := g.players[seat].(bot.Diplomat); ok {
			g.diplomats = true
		}
		if w, ok := g.players[seat].(bot.Watcher); ok {
			g.watchers = append(g.watchers, watcher{Watcher: w, seat: seat, sight: g.state.SightOf(seat)})
		}
	}
	g.announce()
}

// State is the game as it stands.
func (g *Game) State() *game.State { return g.state }

// Events are those of the last move, or of the deal. They are good until the next move.
func (g *Game) Events() []game.Event { return g.events }

// Player returns the bot in a seat.
func (g *Game) Player(seat game.Seat) bot.Bot { return g.players[seat] }

// Move asks the awaited bot for its move, and makes it.
func (g *Game) Move() (err error) {
	seat := g.state.Awaited()
	var move game.Move
	if g.diplomats {
		move, err = g.moveWithPacts(seat)
	} else {
		move = g.players[seat].Move(g.viewOf(seat))
		err = g.apply(&move)
	}
	if err != nil {
		return fmt.Errorf("%s played %q: %w", g.setup.Bots[seat].Name, notation.FormatMove(g.state.Rules().Board, move), err)
	}
	g.announce()
	return nil
}

// viewOf turns the game's one view to a seat. It is good until the next move, or the next call.
func (g *Game) viewOf(seat game.Seat) *game.View {
	g.state.Glance(seat, &g.view)
	return &g.view
}

func (g *Game) apply(move *game.Move) (err error) {
	if g.record == nil {
		g.events, err = g.state.Apply(*move, g.chance, g.events[:0])
		return err
	}
	played, err := g.record.Play(*move)
	g.events = played.Events
	return err
}

func (g *Game) announce() {
	for i, w := range g.watchers {
		g.watchers[i].sight = g.state.SightOf(w.seat)
		g.told = game.Redact(g.told[:0], g.events, w.sight, g.watchers[i].sight)
		w.Watch(g.told)
	}
}
