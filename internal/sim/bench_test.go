package sim

import (
	"fmt"
	"testing"

	"nukerisk/internal/game"
)

// BenchmarkRecruits does what nukerisk sim does; an operation is one game.
func BenchmarkRecruits(b *testing.B) {
	for _, set := range game.RuleSets {
		for workers := 1; workers <= 2; workers++ {
			b.Run(fmt.Sprintf("%s/workers=%d", set.ID, workers), func(b *testing.B) {
				cfg := configOf(b, set.ID, "", fourRecruits, b.N)
				cfg.Workers = workers
				tally := NewTally(cfg)
				if err := Run(b.Context(), cfg, func(results []Result) error { tally.Add(results); return nil }); err != nil {
					b.Fatal(err)
				}
				b.ReportMetric(float64(tally.Totals().Turns)/b.Elapsed().Seconds(), "turns/s")
				b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "games/s")
			})
		}
	}
}
