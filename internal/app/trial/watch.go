package trial

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/sim/botgame"
	"nukerisk/internal/study/review"
	"nukerisk/internal/table/journal"
)

// turnsAtOnce is how many turns of a watched game one call plays. The bots are made afresh for the
// next, and forget their pacts, so it is a count and not a time: the same seed must give the same game.
func (t *Trial) turnsAtOnce() int {
	const worldSize, onTheWorld, searchCost = 200, 2000, 40 // a size is territories and borders together
	b := t.yours.Board
	size := max(worldSize, len(b.Territories)+b.BorderCount())
	cost := size * size / worldSize
	if slices.ContainsFunc(t.seats, func(seat journal.Seat) bool { return strings.HasPrefix(seat.Bot, "general") }) {
		cost = max(cost, size*searchCost)
	}
	return max(len(t.seats), onTheWorld*worldSize/cost)
}

// Watch plays some more of one game, between the seats' own bots.
func (t *Trial) Watch(ctx context.Context) (api.TrialReport, error) {
	seed, botSeed := botgame.Seeds(t.query.Seed, 0)
	var progress review.Progress
	var record *notation.Record
	var dealt []game.Event
	if t.query.Record == "" {
		rules, err := t.inOrder(t.yours, botSeed)
		if err != nil {
			return api.TrialReport{}, err
		}
		record, dealt = notation.New(rules, seed)
		record.Notes = t.notes()
	} else {
		var err error
		if record, err = review.Walk(ctx, []byte(t.query.Record), 2*review.MaxLength, progress.Follow); err != nil {
			return api.TrialReport{}, err
		}
		if !t.isOwn(record, seed) {
			return api.TrialReport{}, api.Errorf(api.CodeInvalid, "The record must be that of this game's last answer.")
		}
	}
	lineUp, err := t.lineUp(botSeed, func(seat journal.Seat) string { return seat.Bot })
	if err != nil {
		return api.TrialReport{}, err
	}
	lineUp.Pacts = true

	r, turns := &runner{ctx: ctx, rested: time.Now()}, t.turnsAtOnce()
	r.game.Extend(record, dealt, lineUp)
	if err := r.play(&progress.Length, func() bool { turns--; return turns > 0 }); err != nil {
		return api.TrialReport{}, err
	}
	state := record.State()
	endless := isEndless(state, progress.Length)
	if endless {
		stop := review.Stop{Abandoned: true, Why: fmt.Sprintf("The bots had not finished after %s.", rounds(state.Round()-1))}
		record.Notes = append(t.notes(), stop.Notes()...)
	}
	return api.TrialReport{Done: endless || state.Over(), Record: record.Text(), Round: state.Round()}, nil
}

// isOwn reports whether a record could be this trial's. Its bots and the size of its pieces are worked out from the query.
func (t *Trial) isOwn(record *notation.Record, seed string) bool {
	rules := record.State().Rules()
	return record.Seed() == seed && rules.Options == t.yours.Options &&
		game.SeatsOf(rules.Players...) == game.SeatsOf(t.yours.Players...) &&
		notation.FormatMap(rules.Board) == notation.FormatMap(t.yours.Board)
}

func (t *Trial) notes() (notes []notation.Note) {
	for _, seat := range t.seats {
		notes = append(notes, notation.Note{Key: review.NoteBot, Text: fmt.Sprint(seat.Colour, " ", seat.Bot)})
		if seat.Name != "" {
			notes = append(notes, notation.Note{Key: review.NoteName, Text: fmt.Sprint(seat.Colour, " ", seat.Name)})
		}
	}
	return notes
}
