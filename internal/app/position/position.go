// Package position turns a painted position into a scenario's file, and a file
// into a position to paint on. It has no rules: the notation judges every draft.
package position

import (
	"errors"
	"strings"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/narrate"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/study/scenario"
)

var limits = api.PositionLimits{
	Title: scenario.MaxTitle, Briefing: scenario.MaxText, Goals: scenario.MaxGoals, Turns: scenario.MaxTurns,
	Pieces: game.MaxLayoutPieces, Odds: scenario.DefaultOdds,
}

// Check reports on a draft, but for its map, which is b. An impossible one is no error: it has a Problem.
func Check(draft *api.PositionDraft, b *board.Board) (*api.PositionReport, error) {
	options, err := notation.ParseOptionMap(draft.Rules, draft.Options)
	if err != nil {
		return nil, api.Invalid(err)
	}
	file, err := write(draft, options, b)
	if err != nil {
		return nil, err
	}
	report := &api.PositionReport{Rules: wire.RulesOf(options), Limits: limits}
	report.Rules.Teams = draft.Teams
	if options.Goal == game.GoalMissions {
		report.Missions = missionsOf(b, draft.Players)
	}
	text := file.text.String()
	if s, err := scenario.Read([]byte(text)); err != nil {
		report.Problem = file.problemOf(err)
	} else {
		report.Scenario = playable(s, text)
	}
	return report, nil
}

func missionsOf(b *board.Board, seats []wire.Seat) (choices []api.MissionChoice) {
	var players []game.Seat
	for _, seat := range seats {
		if player := seat.InGame(); player < game.Neutral {
			players = append(players, player)
		}
	}
	for _, m := range game.Missions(b, players) {
		choices = append(choices, api.MissionChoice{ID: m.ID(b), Text: narrate.Teller{Board: b}.Mission(m)})
	}
	return choices
}

// problemOf leaves out the line, and advice about lines, since a painter has seen no file.
func (f *file) problemOf(err error) *api.PositionProblem {
	refusal := api.Invalid(err)
	if omission, ok := errors.AsType[*game.Omission](err); ok {
		refusal = api.Invalid(errors.New(omission.Why))
	}
	return &api.PositionProblem{Message: refusal.Message, Place: f.placeAt[refusal.Line]}
}

func playable(s *scenario.Scenario, text string) *api.PlayablePosition {
	var view game.View
	s.Start().View(s.Seat, &view)
	return &api.PlayablePosition{
		Record: text, Title: s.Title, Briefing: s.Briefing, Goal: s.GoalInWords(), Dice: s.DiceInWords(),
		Seat: wire.SeatOf(s.Seat), View: wire.ViewOf(&view), Focus: view.Rules().Board.IDs(s.Focus()),
	}
}

// A file is a draft's text, and which of its lines are about which places.
type file struct {
	text    strings.Builder
	lines   int
	placeAt map[int]string
	// stray is a word that would not have been read as one.
	stray *string
}
