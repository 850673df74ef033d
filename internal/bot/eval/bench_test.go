package eval_test

import (
	"testing"

	"nukerisk/internal/bot/eval"
	"nukerisk/internal/bot/field"
	"nukerisk/internal/bot/veteran"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

// BenchmarkEvaluate judges the start of each turn of a game of veterans in each rule set.
func BenchmarkEvaluate(b *testing.B) {
	var fields []*field.Field
	for _, ruleSet := range game.RuleSets {
		rules, err := game.NewRules(board.World(), ruleSet.Defaults(), game.FirstSeats(4))
		if err != nil {
			b.Fatal(err)
		}
		chance, player := game.Seeded("evaluate"), veteran.New(veteran.Sound, 0)
		state, _ := game.New(rules, chance, nil)
		for !state.Over() && state.Round() < 15 {
			view, position := new(game.View), state.Position
			state.View(state.Awaited(), view)
			if view.Position = &position; state.AtTurnStart() {
				fields = append(fields, new(field.Field))
				fields[len(fields)-1].Load(view)
			}
			if _, err := state.Apply(player.Move(view), chance, nil); err != nil {
				b.Fatal(err)
			}
		}
	}
	var extractor eval.Extractor
	net := eval.Learnt()
	for i := 0; b.Loop(); i++ {
		f := fields[i/50%len(fields)] // a search judges many like positions in a row
		net.Evaluate(&extractor, f, f.Me)
	}
}
