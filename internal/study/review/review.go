// Package review looks back on a game: its frames, its replay, its statistics
// and its result. It is given a record, and keeps nothing but a [ChanceCache].
package review

import (
	"context"
	"slices"

	"nukerisk/internal/bot/roster"
	"nukerisk/internal/maps/atlas"
	"nukerisk/internal/maps/draw"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/narrate"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/study/turning"
	"nukerisk/internal/text/names"
)

// A Game is a record, and what is known of those who played it.
type Game struct {
	// Record is in the notation, and holds every secret.
	Record string
	Map    *atlas.Map
	Seats  []api.Sitter
	// Result is nil unless the game has finished.
	Result *api.Result
	// Open says that nothing is secret any more: the game has finished, or the
	// record is the audience's own.
	Open bool
	// Audience is who is told its frames, and until then its statistics.
	Audience Audience
	// Own are the seats as which it may be seen before it is open.
	Own game.Seats
	// Warning says that the record is not whole.
	Warning string
	// Chances, if it is set, spares working out the winning chances of a record twice.
	Chances *ChanceCache
}

// SeenBy has the game told as one side saw it. The side is a seat's id, or "" to change nothing.
func (g *Game) SeenBy(side wire.Seat) error {
	switch {
	case side == "":
		return nil
	case !g.Open && !slices.ContainsFunc(g.Seats, func(s api.Sitter) bool { return s.Seat == side && g.Own.Has(side.InGame()) }):
		return api.Errorf(api.CodeConflict, "A game can be seen as another side saw it once it is over.")
	case !slices.ContainsFunc(g.Seats, func(s api.Sitter) bool { return s.Seat == side }):
		return api.Errorf(api.CodeInvalid, "A side is named by one of this game's seats, and %.20q is none.", side)
	}
	g.Audience = Audience{Seat: side.InGame()}
	return nil
}

// Replay returns the game move by move.
func (g *Game) Replay() (*api.Replay, error) {
	replay, err := g.Outline()
	if err != nil {
		return nil, err
	}
	return replay, g.Frames(func(f api.Frame) { replay.Frames = append(replay.Frames, f) })
}

// Frames shows the frames of the replay one by one.
func (g *Game) Frames(show func(api.Frame)) error { return g.frames(context.Background(), show) }

func (g *Game) frames(ctx context.Context, show func(api.Frame)) error {
	_, err := Excerpt{Lines: g.Record}.frames(ctx, 0, NewFramer(g.Audience, Teller(g.Map.Board, g.Seats)), show)
	return err
}

// Outline returns all of the replay but its frames.
func (g *Game) Outline() (*api.Replay, error) {
	replay, tally, err := g.outline(context.Background())
	if err == nil {
		replay.Stats.Chances = slices.Collect(tally.allChances)
	}
	return replay, err
}

// outline leaves the winning chances in the tally, where they take less room.
func (g *Game) outline(ctx context.Context) (*api.Replay, *tally, error) {
	replay := &api.Replay{Seats: g.Seats, Result: g.Result, Warning: g.Warning, Turns: []api.TurnStart{}}
	if replay.Map = api.MapInfoOf(g.Map); !replay.Map.BuiltIn {
		replay.OwnMap = api.MapOf(draw.Completed(g.Map))
	}
	counted := newFollower(g.Audience)
	if replay.Side = wire.SeatOf(g.Audience.Seat); g.Open {
		replay.Record, counted = g.Record, newFollower(AllSeeing)
	}
	// Winning chances are a kind of hint, so they wait for the end too.
	tally := &tally{turning: turning.Finder{Teller: Teller(g.Map.Board, g.Seats)}, withChances: g.Open}
	tally.company = roster.CompanyOf(names.Of(g.Seats, func(s api.Sitter) string { return s.Bot }))
	if g.Open {
		tally.known = g.Chances.find(g.Record)
	}
	var progress Progress
	_, err := notation.WalkContext(ctx, []byte(g.Record), func(m notation.Moment) {
		progress.Follow(m)
		events := counted.follow(m)
		tally.follow(counted.now.Position, events, progress.Position)
		if m.Move == nil {
			start := newFollower(g.Audience)
			start.see(m.State)
			replay.Numbers = api.NumbersOf(m.State.Rules().Options)
			replay.Rules, replay.View = wire.GameRulesOf(m.State.Rules()), wire.ViewOf(start.now)
		}
		if m.State.AtTurnStart() {
			replay.Turns = append(replay.Turns, api.TurnStart{Position: progress.Position, Round: m.State.Round(), Seat: wire.SeatOf(m.State.Mover())})
		}
	})
	if err != nil {
		return nil, nil, err
	}
	replay.Stats = tally.total(counted.now.Position, progress.Position)
	if g.Open && tally.known == nil {
		g.Chances.keep(g.Record, tally.history)
	}
	return replay, tally, nil
}

// Teller narrates with the players' names.
func Teller(b *board.Board, sitters []api.Sitter) narrate.Teller {
	teller := narrate.Teller{Board: b, Names: map[game.Seat]string{}}
	for _, s := range sitters {
		if teller.Names[s.Seat.InGame()] = s.Name; s.Resigned {
			teller.Resigned = teller.Resigned.With(s.Seat.InGame())
		}
	}
	return teller
}
