package catalogue

import (
	"testing"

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
