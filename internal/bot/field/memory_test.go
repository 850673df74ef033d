package field_test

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

func TestAStackIsRememberedOnceItIsOutOfSight(t *testing.T) {
	redSees := func(land string) *game.View {
		record, err := notation.Read([]byte("rules classic fog=on\nplayers red blue green\nrest green 1\nat siam blue 25\n" + land + "\nround 3\nturn red\n"))
		if err != nil {
			t.Fatal(err)
		}
		v := new(game.View)
		record.State().View(game.Red, v)
		return v
	}
	beside, away := redSees("at india red 3\nat peru red 3"), redSees("at peru red 3")
	siam, _ := away.Rules().Board.Territory("siam")
	var memory field.Memory
	var blank, told field.Field
	memory.Load(&blank, away)
	memory.Note(beside)
	memory.Note(away)
	memory.Load(&told, away)
	if told.Owner[siam] != game.Blue || told.Armies[siam] < 15 || blank.Armies[siam] > 8 {
		t.Errorf("it guesses %s's %.0f there, and %.0f with no memory", told.Owner[siam], told.Armies[siam], blank.Armies[siam])
	}
}

func TestAGuessKeepsToWhatIsSeen(t *testing.T) {
	guesses := 0
	for n := range uint64(12) {
		rules := gametest.AnyRules(rand.New(rand.NewPCG(n, 0)), "fog", "on")
		if rules.Board.All.Len() > 65 {
			continue
		}
		chance := game.Seeded(fmt.Sprint(n))
		s, _ := game.New(rules, chance, nil)
		player := veteran.New(veteran.Sound, n)
		var memories [game.MaxPlayers]field.Memory
		var v game.View
		var f field.Field
		for i := 0; i < 600 && !s.Over(); i++ {
			s.View(s.Awaited(), &v)
			memories[v.Viewer].Note(&v)
			memories[v.Viewer].Load(&f, &v)
			for place := range f.Occupied.All() {
				owner, armies, hidden := f.Owner[place], f.Armies[place], v.Hidden().Has(place)
				if hidden {
					guesses++
				}
				if hidden && (!f.In.Without(f.Me).Has(owner) || armies < 1) || !hidden && (owner != v.Owner(place) || int(armies) != v.Armies(place)) {
					t.Fatalf("game %d, move %d: %s has %s's %v", n, i, rules.Board.ID(place), owner, armies)
				}
			}
			for rival := range f.Rivals {
				if v.Foggy() && v.Step() == game.StepCombat && f.Land(rival).Empty() && f.InCraters[rival] == 0 {
					t.Fatalf("game %d, move %d: %s is in, and nowhere", n, i, rival)
				}
			}
			if _, err := s.Apply(player.Move(&v), chance, nil); err != nil {
				t.Fatal(err)
			}
		}
	}
	if guesses == 0 {
		t.Error("nothing was hidden")
	}
}

func TestAVictimDoesNotRecoverInTheFog(t *testing.T) {
	record, err := notation.Read([]byte("rules classic fog=on\nplayers red blue green\nseed 1\nrest green 1\nat india red 90\nat siam blue 30\n" +
		"at quebec blue 1\nround 3\nturn red combat\n"))
	if err != nil {
		t.Fatal(err)
	}
	var v game.View
	var memory field.Memory
	india, _ := record.State().Rules().Board.Territory("india")
	siam, _ := record.State().Rules().Board.Territory("siam")
	record.State().View(game.Red, &v)
	memory.Note(&v)
	if _, err := record.Play(game.Red.Blitz(india, siam)); err != nil {
		t.Fatal(err)
	}
	record.State().View(game.Red, &v)
	memory.Note(&v)
	var blank, told field.Field
	new(field.Memory).Load(&blank, &v)
	memory.Load(&told, &v)
	each := func(f *field.Field) float64 { return f.Sum(f.Land(game.Blue)) / float64(f.Land(game.Blue).Len()) }
	if v.Owner(siam) != game.Red || each(&told) >= each(&blank) {
		t.Errorf("it guesses %.1f in each of blue's territories, and %.1f with no memory", each(&told), each(&blank))
	}
}
