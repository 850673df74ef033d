package wire_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"nukerisk/internal/bot/random"
	"nukerisk/internal/bot/veteran"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/testkit/gametest"
)

// One seat follows whole games from its reports alone. Whenever it is awaited,
// its view must have what the engine's has.
func TestAFollowerRebuildsTheEnginesView(t *testing.T) {
	const games, moves = 60, 1500
	seen := map[string]int{}
	for n := range uint64(games) {
		rng := rand.New(rand.NewPCG(n, 0))
		rules, chance := gametest.AnyRules(rng), game.Seeded(fmt.Sprint(n))
		if rules.Board.All.Len() > 65 {
			continue // reports on a large map are slow, and a turn is remembered in the same way
		}
		s, untold := game.New(rules, chance, nil)
		me := rules.Players[0]
		follower, sound, wild := wire.Follow(rules, me), veteran.New(veteran.Sound, n), random.New(n)
		forfeited, traded := false, 0
		var v game.View
		for i := 0; i < moves && !s.Over(); i++ {
			if s.View(s.Awaited(), &v); v.Viewer == me {
				got := followOneReport(t, follower, &v, untold)
				untold = nil
				want, have := factsOfTurn(&v), factsOfTurn(got)
				if !forfeited { // no event says which cards a player forfeits
					want["traded pile"], have["traded pile"] = v.TradedPile(), got.TradedPile()
				}
				for fact := range want {
					if have[fact] != want[fact] {
						t.Fatalf("game %d, move %d: %s is %v, want %v", n, i, fact, have[fact], want[fact])
					}
					if want[fact] == true {
						seen[fact]++
					}
				}
				if v.TradedPile().Len() < traded {
					seen["a shuffle"]++
				}
				traded = v.TradedPile().Len()
			}
			player, before := sound.Move, s.SightOf(me)
			if rng.IntN(4) == 0 {
				player = wild.Move
			}
			events, err := s.Apply(player(&v), chance, nil)
			if err != nil {
				t.Fatal(err)
			}
			untold = game.Redact(untold, events, before, s.SightOf(me))
			forfeited = forfeited || slices.ContainsFunc(events, func(e game.Event) bool { return e.Kind == game.CardsForfeit })
		}
	}
	for _, fact := range []string{"at turn start", "trading down", "had the card bonus", "may double", "lost to dice", "a shuffle"} {
		if seen[fact] == 0 {
			t.Errorf("no game tested %q", fact)
		}
	}
}

// followOneReport leaves out the events' rule ids and sentences, which a follower must not depend on.
func followOneReport(t *testing.T, follower *wire.Follower, v *game.View, events []game.Event) *game.View {
	report := wire.ReportOf(v, events)
	report.Legal = wire.LegalOf(v)
	for i := range report.Events {
		report.Events[i].Rule, report.Events[i].Text = "", ""
	}
	got, err := follower.Next(report)
	if err != nil {
		t.Fatal(err)
	}
	return got
}

func factsOfTurn(v *game.View) map[string]any {
	facts := map[string]any{
		"at turn start": v.AtTurnStart(), "trading down": v.TradingDown(), "sets": v.SetsTraded(),
		"launched": v.Launched(), "first striker": v.FirstStriker(), "may double": v.MayDouble(),
	}
	if v.Mover() == v.Viewer {
		facts["had the card bonus"] = v.BonusTerritories() != v.Occupied(v.Viewer)
		facts["lost to dice"] = v.LostToDice(v.Viewer)
	}
	return facts
}
