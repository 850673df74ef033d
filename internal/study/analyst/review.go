package analyst

import (
	"context"
	"math"
	"slices"
	"strconv"
	"strings"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/study/plan"
	"nukerisk/internal/study/review"
)

// A Review is the turns of a game that are to be judged. Each is a part, which can be worked out
// alone, and at the same time as others.
type Review struct {
	turns   []*Turn // the latest first, since those tend to matter most
	omitted int
	board   *board.Board
	nameOf  func(game.Seat) string
}

// Open reads a game for the turns of some seats or, if none is named, of all.
func Open(ctx context.Context, played *review.Game, seats ...game.Seat) (*Review, error) {
	var seated game.Seats
	names := map[game.Seat]string{}
	for _, sitter := range played.Seats {
		seated, names[sitter.Seat.InGame()] = seated.With(sitter.Seat.InGame()), sitter.Name
	}
	for _, seat := range seats {
		if !seated.Has(seat) {
			return nil, api.Errorf(api.CodeInvalid, "%s has no seat in this game.", seat.Name())
		}
	}
	if len(seats) > 0 {
		seated = game.SeatsOf(seats...)
	}
	collected := TurnsOf(seated)
	if slices.ContainsFunc(played.Seats, func(s api.Sitter) bool { return s.Resigned }) {
		record, err := notation.WalkContext(ctx, []byte(played.Record), func(notation.Moment) {})
		if err != nil {
			return nil, err
		}
		collected.leaves = leavesIn(record.Notes)
	}
	if _, err := notation.WalkContext(ctx, []byte(played.Record), collected.Follow); err != nil {
		return nil, err
	}
	r := &Review{turns: collected.All(), omitted: collected.Omitted(), board: played.Map.Board}
	if pending := collected.Pending(); pending != nil && played.Result == nil {
		r.turns = append(r.turns, pending)
	}
	slices.Reverse(r.turns)
	r.nameOf = func(seat game.Seat) string { return names[seat] }
	return r, nil
}

// leavesIn reads when people resigned, from notes such as "left red 120". A bot made their later moves.
func leavesIn(notes []notation.Note) map[game.Seat]int {
	leaves := map[game.Seat]int{}
	for _, note := range notes {
		id, number, _ := strings.Cut(note.Text, " ")
		seat, isSeat := game.ParseSeat(id)
		if position, err := strconv.Atoi(number); note.Key == "left" && isSeat && err == nil {
			leaves[seat] = position
		}
	}
	return leaves
}

// Parts counts the parts.
func (r *Review) Parts() int { return len(r.turns) }

// SeatOf returns whose turn a part is.
func (r *Review) SeatOf(part int) game.Seat { return r.turns[part].Seat }

// Part works out one part. Part 0 may be asked of a review that has none.
func (r *Review) Part(ctx context.Context, part int) (api.Analysis, error) {
	analysis := api.Analysis{Parts: len(r.turns), Omitted: r.omitted}
	if part == 0 && len(r.turns) == 0 {
		return analysis, nil
	} else if part < 0 || part >= len(r.turns) {
		return analysis, api.Errorf(api.CodeInvalid, "This review has %d parts, counted from 0, so there is no part %d.", len(r.turns), part)
	}
	v, err := Judge(ctx, r.turns[part])
	if err != nil {
		return analysis, err
	}
	if analysis.Grade, analysis.Luck = v.Grade, Rounded(v.Luck); v.View != nil {
		analysis.Finding = r.findingOf(&v)
	}
	return analysis, nil
}

func (r *Review) findingOf(v *Verdict) *api.Finding {
	seat := v.Turn.Seat
	f := &api.Finding{
		Seat: wire.SeatOf(seat), Round: v.Turn.Round, Position: v.Turn.Position,
		Loss: Rounded(v.Loss), Margin: Rounded(v.Margin), Chance: Rounded(v.Chance), PlayOuts: v.PlayOuts, Luck: Rounded(v.Luck),
		Better: r.written(v.Before, v.Better), Agreed: len(v.Before),
		Picture: &api.FindingPicture{View: wire.ViewOf(v.View), Played: plan.Of(r.board, seat, v.Played), Better: plan.Of(r.board, seat, v.Better)},
	}
	if v.Grade != api.GradeToPlay {
		f.Fault, f.Title, f.Reason = string(v.Fault.Kind), v.Fault.Title.Naming(r.nameOf), v.Fault.Reason.Naming(r.nameOf)
		f.Played = r.written(v.Before, v.Played)
	}
	return f
}

func (r *Review) written(before, after []game.Move) (lines []string) {
	for _, m := range slices.Concat(before, after) {
		lines = append(lines, notation.FormatMove(r.board, m))
	}
	return lines
}

// Rounded keeps three decimals of a chance, which is more than is ever known of it.
func Rounded(chance float64) float64 { return math.Round(1000*chance) / 1000 }
