package field_test

import (
	"fmt"
	"testing"

	"nukerisk/internal/bot/field"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
)

// turnOf describes what a field says of the turn that begins on it.
func turnOf(f *field.Field) string {
	return fmt.Sprintln(f.Me, f.Builds, f.MayArm, f.MayLaunch, f.Ballistics, f.Cards, f.Earned)
}

func TestATurnIsHandedOverAsTheEngineDoesIt(t *testing.T) {
	// In round 3 the moratorium ends between Blue's turn and Red's.
	for _, turn := range []string{"round 2\nturn blue", "round 3\nturn red", "round 3\nturn blue", "round 6\nturn green"} {
		for _, rules := range []string{"classic", "thermonuclear initiative=off"} {
			record, err := notation.Read([]byte("rules " + rules + "\nplayers red green blue\nseed 1\nrest blue 1\nat peru red 30\nat siam green 3\n" +
				"hand green india japan\nhand red ural\n" + turn + " combat\n"))
			if err != nil {
				t.Fatal(err)
			}
			s := record.State()
			var before, after game.View
			var own, want field.Field
			s.View(s.Mover(), &before)
			own.Load(&before)
			got := own
			got.HandTo(s.Rules().After(own.Me))

			if _, err := s.Apply(own.Me.End(), game.Seeded("1"), nil); err != nil {
				t.Fatal(err)
			}
			s.View(s.Mover(), &after)
			if want.Load(&after); turnOf(&got) != turnOf(&want) {
				t.Errorf("%q, %q: handed over as\n%snot\n%s", rules, turn, turnOf(&got), turnOf(&want))
			}
			if got.Hand.Len() > 0 {
				t.Errorf("%q, %q: the rival was given the viewer's cards", rules, turn)
			}

			got.Earned = true
			if got.TakeBack(&own); got.Me != own.Me || got.Hand != own.Hand || got.Cards[want.Me] != own.Cards[want.Me]+1 {
				t.Errorf("%q, %q: taken back as %s with %v, among hands of %v", rules, turn, got.Me, got.Hand, got.Cards)
			}
		}
	}
}
