package game_test

import (
	"os"
	"testing"

	"nukerisk/internal/bot/roster"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
)

// These games were saved by the first release. Never make them again: every
// later release must open them, verify their dice and play on.
func TestSavedGamesOfTheFirstRelease(t *testing.T) {
	recruit, err := roster.Find("recruit")
	if err != nil {
		t.Fatal(err)
	}
	for name, step := range map[string]game.Step{
		"classic": game.StepOver, "fallout": game.StepOver, "thermonuclear": game.StepOver, "armageddon": game.StepOver,
		"mid-interception": game.StepIntercept, "mid-doomsday": game.StepDoomsday,
	} {
		t.Run(name, func(t *testing.T) {
			src, err := os.ReadFile("testdata/v1/" + name + ".nrisk")
			if err != nil {
				t.Fatal(err)
			}
			record, err := notation.Read(src)
			if err != nil {
				t.Fatal(err)
			}
			s := record.State()
			if s.Step() != step || record.Text() != string(src) {
				t.Fatalf("it opens at the step %s, as:\n%s", s.Step(), record.Text())
			}
			for v := new(game.View); !s.Over() && s.Round() < 300 && err == nil; {
				s.View(s.Awaited(), v)
				_, err = record.Play(recruit.New(0).Move(v))
			}
			if _, unfair := record.Verify(); err != nil || unfair != nil || !s.Over() {
				t.Errorf("playing on: %v; verifying: %v; over: %t", err, unfair, s.Over())
			}
		})
	}
}

// These were saved by the first release that had house rules and other maps. Never make them again either.
func TestSavedGamesWithHouseRules(t *testing.T) {
	for _, name := range []string{"own-map", "missions", "teams"} {
		src, err := os.ReadFile("testdata/v2/" + name + ".nrisk")
		if err != nil {
			t.Fatal(err)
		}
		record, err := notation.Read(src)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if _, unfair := record.Verify(); unfair != nil || !record.State().Over() || record.Text() != string(src) {
			t.Errorf("%s: verifying: %v; it opens as:\n%s", name, unfair, record.Text())
		}
	}
}
