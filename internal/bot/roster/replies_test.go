package roster_test

import (
	"fmt"
	"testing"

	"nukerisk/internal/bot/eval"
	"nukerisk/internal/bot/general"
	"nukerisk/internal/rules/game"
)

func TestAGeneralSeesTheReplyComing(t *testing.T) {
	const tries = 20
	for _, file := range []string{"fatal-reply-1", "fatal-reply-2"} {
		start := readSkill(t, "testdata/"+file+".nrisk", 0).State()
		blind, seeing := survivals(t, start, general.OwnTurn, tries), survivals(t, start, general.Standard, tries)
		if blind > 14 || seeing < 18 {
			t.Errorf("%s: of %d rounds he survives %d with no look at the replies, and %d with one", file, tries, blind, seeing)
		}
	}
}

// survivals has a general play the turn at hand and veterans the rest of the round, and counts how often he is still in.
func survivals(t *testing.T, start *game.State, budget general.Budget, tries int) (n int) {
	for try := range tries {
		s := playTurn(t, start, try, general.New(eval.Learnt(), budget, 0))
		chance, rival := game.Seeded(fmt.Sprint("reply", try)), newBot(t, "veteran")
		var v game.View
		for me := start.Mover(); !s.Over() && s.In(me) && s.Mover() != me; {
			s.View(s.Awaited(), &v)
			if _, err := s.Apply(rival.Move(&v), chance, nil); err != nil {
				t.Fatal(err)
			}
		}
		if s.In(start.Mover()) {
			n++
		}
	}
	return n
}
