package game_test

import (
	"slices"
	"testing"

	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
)

func TestMostDealtIsWhatTheBestPlacedSeatsAreDealt(t *testing.T) {
	for players := 3; players <= game.MaxPlayers; players++ {
		rules, err := game.NewRules(board.World(), game.Classic.Defaults(), game.FirstSeats(players))
		if err != nil {
			t.Fatal(err)
		}
		record, _ := notation.New(rules, "seed")
		var dealt []int
		for _, seat := range rules.Players {
			dealt = append(dealt, record.State().Owned(seat).Len())
		}
		slices.Sort(dealt)
		sum := 0
		for members := 1; members <= players; members++ {
			if sum += dealt[players-members]; game.MostDealt(rules.Board, players, members) != sum {
				t.Errorf("%d of %d players were dealt %d", members, players, sum)
			}
		}
	}
}
