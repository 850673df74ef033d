package cadet_test

import (
	"flag"
	"slices"
	"testing"

	"nukerisk/internal/bot"
	"nukerisk/internal/bot/cadet"
	"nukerisk/internal/bot/roster"
	"nukerisk/internal/bot/spread"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/sim"
)

var level = flag.String("level", "cadet", "the level of the newcomer's opponents")

// A newcomer accepts the spread of his starting armies, and puts each turn's on his largest stack.
// He never attacks, arms or intercepts. lastRound is the last in which he had a turn.
type newcomer struct {
	lastRound *int
}

func (n newcomer) Move(v *game.View) game.Move {
	me := v.Viewer
	switch v.Step() {
	case game.StepDeploy:
		return me.Place(spread.Balanced.Next(v), 1)
	case game.StepBuild:
		*n.lastRound = v.Round()
		largest := v.Occupied(me).First()
		for t := range v.Occupied(me).All() {
			if v.Armies(t) > v.Armies(largest) {
				largest = t
			}
		}
		return me.Place(largest, v.BuildsLeft())
	case game.StepIntercept:
		return me.Intercept()
	}
	return me.End()
}

// With -v it prints the figures of docs/bots.md.
func TestAPassiveNewcomerOutlastsTheGrace(t *testing.T) {
	const games, early = 300, 4
	for _, set := range game.RuleSets {
		var lastRounds []*int
		bots := []bot.Kind{{Name: "newcomer", New: func(uint64) bot.Bot {
			lastRounds = append(lastRounds, new(int))
			return newcomer{lastRound: lastRounds[len(lastRounds)-1]}
		}}}
		for _, id := range []string{"hawk", "sentinel", "scorcher"} {
			kind, err := roster.Find(*level + "/" + id)
			if err != nil {
				t.Fatal(err)
			}
			bots = append(bots, kind)
		}
		options := set.Defaults()
		options.RoundLimit = cadet.GraceRounds
		cfg := sim.Config{Variants: []sim.Variant{{Options: options}}, Bots: bots, Games: games, Seed: "newcomer", Workers: 1, Pacts: true}
		if err := sim.Run(t.Context(), cfg, func([]sim.Result) error { return nil }); err != nil {
			t.Fatal(err)
		}
		var turns []int
		for _, last := range lastRounds {
			turns = append(turns, *last)
		}
		slices.Sort(turns)
		outEarly, _ := slices.BinarySearch(turns, early+1)
		outInGrace, _ := slices.BinarySearch(turns, cadet.GraceRounds)
		t.Logf("%s: of %d newcomers %d have no fifth turn, and %d no eighth", set.ID, len(turns), outEarly, outInGrace)
		if len(turns) != games || outEarly > 0 || 100*outInGrace > games {
			t.Errorf("%s: %d have no fifth turn, and %d are out within the grace", set.ID, outEarly, outInGrace)
		}
	}
}
