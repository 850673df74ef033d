package position

import (
	"context"
	"slices"
	"strings"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/study/review"
	"nukerisk/internal/study/scenario"
)

// Read reports on a scenario's file, but for its map, which it returns.
func Read(ctx context.Context, text string) (*api.PositionReport, *board.Board, error) {
	s, err := scenario.Read([]byte(text))
	if err != nil {
		return nil, nil, api.Invalid(err)
	}
	start := s.Start()
	report := &api.PositionReport{Rules: wire.GameRulesOf(start.Rules()), Scenario: playable(s, text), Limits: limits}
	record, err := review.Walk(ctx, []byte(text), 2*review.MaxLength, func(notation.Moment) {})
	if err != nil {
		return nil, nil, err
	}
	report.Draft, err = draftOf(record)
	if report.Draft == nil && start.AtTurnStart() { // it is a game from set-up
		report.Draft, err = draftOfTurn(start)
	}
	if d, notes := report.Draft, s.Draft(); d != nil {
		d.Title, d.Briefing, d.Goals, d.Turns, d.Odds = notes.Title, notes.Briefing, notes.Goals, notes.Turns, notes.Odds
		report.DraftIsPartial = s.Scripted || s.LeadUp() > 0 || len(s.Solution) > 0 || s.Nudge != ""
	}
	return report, start.Rules().Board, err
}

// ReadTurn is Read for the turn that starts at a position of a saved game.
func ReadTurn(ctx context.Context, text string, position int) (*api.PositionReport, *board.Board, error) {
	var found *game.State
	var progress review.Progress
	_, err := review.Walk(ctx, []byte(text), 2*review.MaxLength, func(m notation.Moment) {
		if progress.Follow(m); progress.Position == position && m.State.AtTurnStart() {
			found = new(*m.State)
		}
	})
	if err != nil {
		return nil, nil, err
	} else if found == nil {
		return nil, nil, api.Errorf(api.CodeInvalid, "A position can be made only of the start of a turn, and none starts there.")
	}
	draft, err := draftOfTurn(found)
	if err != nil {
		return nil, nil, err
	}
	report, err := Check(draft, found.Rules().Board)
	if err == nil {
		report.Draft = draft
	}
	return report, found.Rules().Board, err
}

// MapIn returns the map of a scenario's file.
func MapIn(ctx context.Context, text string) (*board.Board, error) {
	record, err := review.Walk(ctx, []byte(text), 2*review.MaxLength, func(notation.Moment) {})
	if err != nil {
		return nil, err
	}
	return record.State().Rules().Board, nil
}

func draftOfTurn(s *game.State) (*api.PositionDraft, error) {
	fork, err := notation.Fork(s, "none")
	if err != nil {
		return nil, api.Invalid(err)
	}
	draft, err := draftOf(fork)
	if err == nil {
		draft.Deck = nil // nobody in the game knew its order
	}
	return draft, err
}

// draftOf returns the position that a record starts from, or nil if it starts at set-up.
func draftOf(record *notation.Record) (*api.PositionDraft, error) {
	// A record writes its lines in one way only.
	position, rest, found := strings.Cut(record.Text(), "\nturn ")
	if !found {
		return nil, nil
	}
	turn, _, _ := strings.Cut(rest, "\n")
	mover, inCombat := strings.CutSuffix(turn, " combat")
	// A turn that begins takes tolls and opens wastelands. In combat, the pieces stand as they were written.
	asWritten, err := notation.Read([]byte(position + "\nturn " + mover + " combat"))
	if err != nil {
		return nil, api.Invalid(err)
	}
	d := describe(asWritten.State())
	d.Turn, d.Combat = wire.Seat(mover), inCombat
	if b := record.State().Rules().Board; strings.Contains(position+"\n", "\ntraded rest\n") {
		d.Traded = nil
	} else {
		inBoardOrder := append(b.IDs(b.All), notation.CardID(b, game.Wild), notation.CardID(b, game.Wild))
		d.Deck = d.Deck[:min(ownTop(d.Deck, fixedShuffle(b)), ownTop(d.Deck, inBoardOrder))]
	}
	return d, nil
}

// ownTop counts the cards of a pile that lie above those which merely follow an order.
func ownTop(pile, order []string) int {
	top := len(pile)
	for _, card := range slices.Backward(order) {
		if top > 0 && pile[top-1] == card {
			top--
		}
	}
	return top
}

func describe(s *game.State) *api.PositionDraft {
	rules, b := wire.GameRulesOf(s.Rules()), s.Rules().Board
	d := &api.PositionDraft{
		Rules: rules.Set, Options: rules.Options, Teams: rules.Teams, Territories: map[string]wire.Territory{},
		Seas: map[string]map[wire.Seat]int{}, Hands: map[wire.Seat][]string{}, Missions: map[wire.Seat]string{},
		Deck: cardIDs(b, s.DrawPile()), Traded: wire.HandOf(b, s.TradedPile()),
		Sets: s.SetsTraded(), Round: s.Round(), Lead: wire.SeatOf(s.Lead()), Launched: s.Launched(),
	}
	if b.BuiltIn {
		d.Map = b.MapID
	}
	// No seat's view would do, since there may be fog.
	view := wire.ViewOf(&game.View{Position: &s.Position})
	for id, t := range view.Territories {
		t.Cover = 0
		d.Territories[id] = t
	}
	for _, player := range view.Players {
		if player.Seat == wire.Neutral {
			continue
		}
		seat := player.Seat.InGame()
		d.Players = append(d.Players, player.Seat)
		if s.HandSize(seat) > 0 {
			d.Hands[player.Seat] = wire.HandOf(b, s.Hand(seat))
		}
		if m := s.Mission(seat); m != game.NoMission {
			d.Missions[player.Seat] = m.ID(b)
		}
		for ocean, n := range player.Sea {
			if d.Seas[ocean] == nil {
				d.Seas[ocean] = map[wire.Seat]int{}
			}
			d.Seas[ocean][player.Seat] = n
		}
	}
	return d
}
