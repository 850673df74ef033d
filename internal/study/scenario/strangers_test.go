package scenario

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"nukerisk/internal/bot/random"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/study/scenario/goal"
	"nukerisk/internal/study/scenario/judge"
	"nukerisk/internal/testkit/gametest"
)

// anyScenario is a game under any rules, after some rounds of random moves, with any goal. It may be refused.
func anyScenario(seed uint64) string {
	rng := rand.New(rand.NewPCG(seed, 1))
	rules, chance, player := gametest.AnyRules(rng, "initiative=off"), game.Seeded(fmt.Sprint(seed)), random.New(seed)
	s, _ := game.New(rules, chance, nil)
	var v game.View
	for rounds := 1 + rng.IntN(6); !s.Over() && (s.Round() < rounds || !s.AtTurnStart()); {
		s.Glance(s.Awaited(), &v)
		_, _ = s.Apply(player.Move(&v), chance, nil)
	}
	if s.Over() {
		return ""
	}
	b := rules.Board
	g := goal.Goal{
		Kind: goal.Kinds[int(seed)%len(goal.Kinds)], Seat: rules.After(s.Mover()), N: 3 + rng.IntN(2),
		Places: board.SetOf(b.All.Nth(rng.IntN(b.All.Len()))), Continent: &b.Continents[rng.IntN(len(b.Continents))],
	}
	return notation.FormatPosition(s, "") + Draft{Goals: []string{g.Format(b)}, Turns: 1 + rng.IntN(2), Odds: 1 + rng.IntN(60)}.Notes()
}

func TestTheDefenceIsLegalAndEveryAttemptEndsUnderAnyRules(t *testing.T) {
	played, defended := 0, 0
	for seed := range uint64(60) {
		s, err := Read([]byte(anyScenario(seed)))
		if err != nil {
			continue
		}
		played++
		a, player := s.Begin(), random.New(seed)
		r, err := notation.Walk([]byte(s.Opening("seed")), a.Follow)
		for moves := 0; err == nil && a.Verdict().Status == judge.UnderWay; moves++ {
			var v game.View
			r.State().Glance(r.State().Awaited(), &v)
			m := player.Move(&v)
			if v.Viewer != s.Seat {
				m, _ = a.RivalMove(t.Context(), r.State())
				defended++
			}
			if _, err = a.Play(r, m); moves > 2000 {
				t.Fatalf("seed %d does not end", seed)
			}
		}
		if err != nil || a.Verdict().Why == "" {
			t.Errorf("seed %d: %v: %v", seed, a.Verdict(), err)
		}
	}
	if played < 30 || defended < 100 {
		t.Errorf("only %d scenarios were played, with %d moves of rivals", played, defended)
	}
}

// BenchmarkCostliestDefence is a rival's move in a scenario at the limits.
func BenchmarkCostliestDefence(b *testing.B) {
	s, err := Read([]byte(`rules armageddon submarines=on
players red blue green
rest blue 12
at brazil red 150 weapons 40
at china red 100
at ukraine green 150 weapons 40
round 9
turn red combat
note goal survive
note goal take-continent asia
note turns 5
note odds 1`))
	if err != nil {
		b.Fatal(err)
	}
	a := s.Begin()
	r, _ := notation.Walk([]byte(s.Opening("seed")), a.Follow)
	if _, err := a.Play(r, game.Red.End()); err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		a.RivalMove(b.Context(), r.State())
	}
}
