package sim

import (
	"fmt"
	"testing"

	"nukerisk/internal/maps/atlas"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/testkit/boardtest"
)

// simulating does what nukerisk sim does; an operation is one game.
func simulating(b *testing.B, cfg Config) {
	tally := NewTally(cfg)
	if err := Run(b.Context(), cfg, func(results []Result) error { tally.Add(results); return nil }); err != nil {
		b.Fatal(err)
	}
	turns := float64(tally.Totals().Turns)
	b.ReportMetric(turns/b.Elapsed().Seconds(), "turns/s")
	b.ReportMetric(float64(b.Elapsed().Microseconds())/turns, "µs/turn")
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "games/s")
}

func BenchmarkRecruits(b *testing.B) {
	for _, set := range game.RuleSets {
		for workers := 1; workers <= 2; workers++ {
			b.Run(fmt.Sprintf("%s/workers=%d", set.ID, workers), func(b *testing.B) {
				cfg := configOf(b, set.ID, "", fourRecruits, b.N)
				cfg.Workers = workers
				simulating(b, cfg)
			})
		}
	}
}

// BenchmarkWideMap is BenchmarkRecruits with one worker, on the largest map. Set-up is counted in the turns' time.
func BenchmarkWideMap(b *testing.B) {
	wide := atlas.Of(boardtest.Random(board.MaxTerritories, 1))
	for _, set := range game.RuleSets {
		b.Run(set.ID, func(b *testing.B) {
			cfg := configOf(b, set.ID, "", fourRecruits, b.N)
			cfg.Variants[0].Map, cfg.Workers = wide, 1
			simulating(b, cfg)
		})
	}
}

// BenchmarkEveryLevel is the work by which `make profile` teaches the compiler what to optimise in a release.
func BenchmarkEveryLevel(b *testing.B) {
	for _, bots := range []string{fourRecruits, "veteran,veteran/hawk,veteran/sentinel,veteran", "general,general,veteran"} {
		for _, set := range game.RuleSets {
			b.Run(bots+"/"+set.ID, func(b *testing.B) {
				cfg := configOf(b, set.ID, "", bots, b.N)
				cfg.Workers = 1
				simulating(b, cfg)
			})
		}
	}
}
