package roster_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"nukerisk/internal/bot"
	"nukerisk/internal/bot/eval"
	"nukerisk/internal/bot/general"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/rules/pact"
	"nukerisk/internal/testkit/gametest"
)

func TestAGeneralKnowsGoalsAndDials(t *testing.T) {
	for _, file := range []string{"last-capital", "last-of-a-share", "heavy-weapons"} {
		t.Run(file, func(t *testing.T) {
			checkSkill(t, "testdata/goals/"+file+".nrisk", func() bot.Bot { return newBot(t, "general") })
		})
	}
}

func TestNoRoundChangesHowAGeneralPlays(t *testing.T) {
	for _, rules := range []string{"classic", "armageddon"} {
		in := func(round string) string {
			record, _ := viewOf(t, strings.NewReplacer("classic", rules, "round 4", "round "+round).Replace(threatened))
			return story(t, record, newBot(t, "general"))
		}
		if early, late := in("5"), in("200"); early != late {
			t.Errorf("%s: in round 5 it plays %q, and in round 200 %q", rules, early, late)
		}
	}
}

// TestAGeneralPlaysAnyGame has it play every seat, with a small search, under rules of all kinds.
func TestAGeneralPlaysAnyGame(t *testing.T) {
	const games, moves, largest = 30, 250, 25
	for n := range games {
		rules := gametest.AnyRules(rand.New(rand.NewPCG(uint64(n), 1)))
		if rules.Board.All.Len() > largest {
			continue
		}
		record, _ := notation.New(rules, fmt.Sprint(n))
		var players [game.MaxPlayers]bot.Bot
		for seat := range players {
			players[seat] = general.New(eval.Learnt(), general.Budget{Width: 1, Posts: 2, Routes: 1, Arsenals: 1, Finalists: 1, LongShot: 0.6, Deploys: 12}, 0)
		}
		var v game.View
		for s, i := record.State(), 0; i < moves && !s.Over(); i++ {
			s.View(s.Awaited(), &v)
			move := players[v.Viewer].Move(&v)
			if _, err := record.Play(move); err != nil {
				t.Fatalf("game %d: %s: %v\n%s", n, notation.FormatMove(rules.Board, move), err, record.Text())
			}
		}
	}
}

func TestFarmerFarms(t *testing.T) {
	checkSkill(t, "testdata/farming.nrisk", func() bot.Bot { return newBot(t, "farmer") })
	_, v := viewOf(t, threatened)
	farmer := diplomat(t, "farmer", 0, pact.Standing{Active: []pact.Pact{{Terms: redAndBlue}}})
	if terms, ok := farmer.Propose(v); !ok || terms.To != game.Green || terms.Check(v.Position) != nil {
		t.Errorf("at peace with blue, it proposes %+v", terms)
	}
}
