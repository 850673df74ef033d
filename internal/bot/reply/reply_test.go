package reply

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"nukerisk/internal/bot/field"
	"nukerisk/internal/bot/veteran"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/testkit/gametest"
)

// atTurnEnds has veterans play games under all kinds of rules, and calls check where one is about to end his turn.
func atTurnEnds(t *testing.T, fog string, check func(name string, real *game.State, f *field.Field)) {
	const games, rounds, largest = 60, 12, 60
	checked := 0
	for n := range uint64(games) {
		rules := gametest.AnyRules(rand.New(rand.NewPCG(n, 2)), "fog", fog, "goal", "conquest")
		if rules.Board.All.Len() > largest {
			continue
		}
		chance := game.Seeded(fmt.Sprint(n))
		s, _ := game.New(rules, chance, nil)
		player := veteran.New(veteran.Sound, n)
		var memories [game.MaxPlayers]field.Memory
		var v game.View
		for !s.Over() && s.Round() <= rounds {
			s.View(s.Awaited(), &v)
			memories[v.Viewer].Note(&v)
			move := player.Move(&v)
			var f field.Field
			if memories[v.Viewer].Load(&f, &v); v.Step() == game.StepCombat && move.Kind == game.MoveEnd && Suits(&f) {
				check(fmt.Sprintf("game %d, round %d, %s", n, s.Round(), v.Viewer), s, &f)
				checked++
			}
			if _, err := s.Apply(move, chance, nil); err != nil {
				t.Fatal(err)
			}
		}
	}
	if checked < 100 {
		t.Errorf("only %d turns were checked", checked)
	}
}

// pieces describes all that is on the board and in the players' hands.
func pieces(s *game.Position) (text string) {
	for t := range s.Rules().Board.All.All() {
		text += fmt.Sprintln(t, s.Owner(t), s.Armies(t), s.Weapons(t), s.Craters().Has(t), s.Wastelands().Has(t), s.OpenWastelands().Has(t))
	}
	for seat := range s.Survivors().All() {
		text += fmt.Sprintln(seat, s.TotalArmies(seat), s.TotalWeapons(seat))
	}
	return text + fmt.Sprintln(s.InMoratorium(), s.Lead(), s.Mover(), s.SetsTraded(), s.Launched())
}

func TestAFieldIsLaidOutAsTheGameStands(t *testing.T) {
	atTurnEnds(t, "off", func(name string, real *game.State, f *field.Field) {
		var stage Stage
		laid, err := stage.layOut(f)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if got, want := pieces(&laid.Position), pieces(&real.Position); got != want {
			t.Fatalf("%s: laid out\n%s\nfor\n%s", name, got, want)
		}
		for rival := range f.Rivals {
			if laid.HandSize(rival) != real.HandSize(rival) {
				t.Fatalf("%s: %s was dealt %d cards for %d", name, rival, laid.HandSize(rival), real.HandSize(rival))
			}
		}
		if kept := laid.Hand(f.Me).Territories; !f.Hand.Territories.Within(kept) {
			t.Fatalf("%s: he has lost a card", name)
		}
	})
}

func TestARoundEndsAtTheViewersNextTurn(t *testing.T) {
	for _, fog := range []string{"off", "on"} {
		var stage Stage
		rounds, failed := 0, 0
		atTurnEnds(t, fog, func(name string, _ *game.State, f *field.Field) {
			stage.Set(f)
			rounds++
			v, err := stage.Play(f, uint64(rounds))
			if err != nil {
				failed++
				t.Log(name, err)
			} else if v.Viewer != f.Me || !v.Over() && v.In(f.Me) && !(v.Mover() == f.Me && v.AtTurnStart()) {
				t.Fatalf("%s: it ended in %s's turn", name, v.Mover())
			}
		})
		if allowed := map[string]int{"on": rounds / 50}[fog]; failed > allowed {
			t.Errorf("with fog %s, %d rounds of %d could not be played", fog, failed, rounds)
		}
	}
}

func TestASampleIsTheSameRoundEachTime(t *testing.T) {
	record, err := notation.Read([]byte("rules classic\nplayers red green blue\nseed 1\nrest blue 1\nat peru red 30\nat brazil red 4\nat siam green 3\n" +
		"hand green india japan ural congo\nsets 5\nround 6\nturn red combat\n"))
	if err != nil {
		t.Fatal(err)
	}
	var v game.View
	record.State().View(game.Red, &v)
	var f field.Field
	f.Load(&v)
	var stage Stage
	sets := map[int]bool{}
	for sample := range uint64(30) {
		first, _ := stage.Play(&f, sample)
		board, traded := pieces(first.Position), first.SetsTraded()
		if again, _ := stage.Play(&f, sample); pieces(again.Position) != board {
			t.Fatalf("sample %d went two ways", sample)
		}
		sets[traded] = true
	}
	if !sets[5] || !sets[6] {
		t.Errorf("Red cannot know whether Green has a set, but the sets traded were always in %v", sets)
	}
}
