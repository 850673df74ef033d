package catalogue

import (
	"slices"
	"testing"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
)

func TestTheCatalogueExplainsEverything(t *testing.T) {
	catalogue := New()
	if len(catalogue.RuleSets) != len(game.RuleSets) || len(catalogue.Board.Territories) != len(board.World().Territories) {
		t.Errorf("the catalogue has %+v", catalogue.RuleSets)
	}
	for _, option := range catalogue.Options {
		if option.Name == "" || option.Summary == "" {
			t.Errorf("%s is not explained", option.ID)
		}
		for _, choice := range option.Choices {
			if _, err := notation.ParseOptions("armageddon", option.ID+"="+choice.Value); err != nil {
				t.Error(err)
			}
		}
	}
}

func TestTheCatalogueSaysWhatAFormMayOffer(t *testing.T) {
	catalogue := New()
	seatings := []api.Seating{
		{Players: 2, Neutral: true, AlwaysDealt: true},
		{Players: 3, LargestTeam: 2}, {Players: 4, LargestTeam: 3}, {Players: 5, LargestTeam: 4}, {Players: 6, LargestTeam: 5},
	}
	if !slices.Equal(catalogue.Seatings, seatings) {
		t.Errorf("the seatings are %+v", catalogue.Seatings)
	}
	var noTeams []string
	for _, option := range catalogue.Options {
		for _, choice := range option.Choices {
			if choice.NoTeams {
				noTeams = append(noTeams, option.ID+"="+choice.Value)
			}
		}
	}
	if !slices.Equal(noTeams, []string{"goal=missions"}) {
		t.Errorf("teams are ruled out by %v", noTeams)
	}
	if want := (api.ClockDefaults{LongTurnSeconds: 3600, ShortAnswers: api.AnswersLive, LongAnswers: api.AnswersOrders}); catalogue.Clocks != want {
		t.Errorf("the clocks are %+v", catalogue.Clocks)
	}
}
