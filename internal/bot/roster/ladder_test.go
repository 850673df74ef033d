package roster_test

import (
	"context"
	"fmt"
	"slices"
	"testing"
	"time"

	"nukerisk/internal/bot"
	"nukerisk/internal/maps/atlas"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/sim"
	"nukerisk/internal/testkit/boardtest"
)

// simulate plays one bot against three of another, and returns how many games the one won.
func simulate(tb testing.TB, variant sim.Variant, one, three bot.Kind, games int) (wins int) {
	cfg := sim.Config{
		Variants: []sim.Variant{variant}, Bots: []bot.Kind{one, three, three, three},
		Games: games, Seed: "ladder", Workers: 1, Gauge: true,
	}
	err := sim.Run(context.Background(), cfg, func(results []sim.Result) error {
		if slices.Contains(cfg.WinnersOf(&results[0]), one.Name) {
			wins++
		}
		return nil
	})
	if err != nil {
		tb.Fatal(err)
	}
	return wins
}

// TestLadder is too small to measure anything, but would notice a level that
// had fallen to a fair share of wins. docs/bots.md has the real figures.
func TestLadder(t *testing.T) {
	for _, rung := range []struct {
		upper, lower string
		games        int // under each rule set
	}{{"veteran", "recruit", 15}, {"general", "hunter", 4}, {"general", "veteran", 8}} {
		wins := 0
		for _, set := range game.RuleSets {
			wins += simulate(t, sim.Variant{Options: set.Defaults()}, find(t, rung.upper), find(t, rung.lower), rung.games)
		}
		if share := sim.Share(wins, rung.games*len(game.RuleSets)); share.Low <= 0.25 {
			t.Errorf("%s won %d of %d games against three of %s", rung.upper, wins, share.Games, rung.lower)
		}
	}
}

// A stopwatch times the turns of the bots that it wraps.
type stopwatch struct {
	turns              int
	total, turn, worst time.Duration
}

type timed struct {
	bot.Bot
	*stopwatch
}

func (t timed) Move(v *game.View) game.Move {
	if v.AtTurnStart() {
		t.turns, t.turn = t.turns+1, 0
	}
	start := time.Now()
	move := t.Bot.Move(v)
	if took := time.Since(start); v.Round() > 0 {
		t.total, t.turn = t.total+took, t.turn+took
		t.worst = max(t.worst, t.turn)
	}
	return move
}

func (s *stopwatch) report(b *testing.B) {
	b.ReportMetric(s.total.Seconds()*1000/float64(s.turns), "ms/turn")
	b.ReportMetric(s.worst.Seconds()*1000, "ms/worst-turn")
}

// BenchmarkThinking times one bot's turns in whole games against three veterans.
func BenchmarkThinking(b *testing.B) {
	for _, level := range levels {
		for _, set := range game.RuleSets {
			b.Run(level+"/"+set.ID, func(b *testing.B) { timeGames(b, level, sim.Variant{Options: set.Defaults()}) })
		}
	}
}

// BenchmarkLargestMap does the same on a made-up map of the most territories that a map may have.
func BenchmarkLargestMap(b *testing.B) {
	largest := &atlas.Map{Board: boardtest.Random(board.MaxTerritories, 1)}
	for _, set := range game.RuleSets {
		b.Run(set.ID, func(b *testing.B) { timeGames(b, "general", sim.Variant{Options: set.Defaults(), Map: largest}) })
	}
}

func timeGames(b *testing.B, level string, variant sim.Variant) {
	var watch stopwatch
	kind := bot.Kind{Name: "timed", New: func(uint64) bot.Bot { return timed{newBot(b, level), &watch} }}
	simulate(b, variant, kind, find(b, "veteran"), b.N)
	watch.report(b)
}

// BenchmarkThousands times a turn in which 20,000 armies and 2,000 weapons can sweep the whole board.
func BenchmarkThousands(b *testing.B) {
	const position = "rules %s\nplayers red blue green yellow\nseed %d\nrest green 150\n" +
		"at china red 12000%s\nat brazil red 8000\nat quebec blue 3000\nat siam blue 2000\nat egypt yellow 4000\nat ural yellow 900\n" +
		"hand red wild peru congo\nhand blue alaska japan iceland\nhand yellow india ukraine\nsets 100\nround 20\nturn red\n"
	for _, level := range levels {
		for _, set := range game.RuleSets {
			b.Run(level+"/"+set.ID, func(b *testing.B) {
				var watch stopwatch
				weapons := map[bool]string{true: " weapons 2000"}[set.Weapons]
				for n := range b.N {
					record, err := notation.Read(fmt.Appendf(nil, position, set.ID, n, weapons))
					if err != nil {
						b.Fatal(err)
					}
					story(b, record, timed{newBot(b, level), &watch})
				}
				watch.report(b)
			})
		}
	}
}
