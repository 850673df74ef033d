package roster_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"nukerisk/internal/bot"
	"nukerisk/internal/bot/eval"
	"nukerisk/internal/bot/roster"
	"nukerisk/internal/bot/spar"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/rules/pact"
	"nukerisk/internal/testkit/gametest"
)

// anyPacts binds each seat to the next in one way or another.
func anyPacts(rules *game.Rules, rng *rand.Rand) (s pact.Standing) {
	kinds := []pact.Kind{pact.Alliance, pact.Border, pact.NoFirstUse}
	for _, seat := range rules.Players {
		terms := pact.Terms{Kind: kinds[rng.IntN(len(kinds))], From: seat, To: rules.After(seat), Border: [2]board.Territory{0, 1}}
		s.Active = append(s.Active, pact.Pact{Terms: terms})
	}
	return s
}

// A hinter plays whatever it is hinted, and checks that each reason is a sentence.
type hinter struct{ t *testing.T }

func (h hinter) Move(v *game.View) game.Move {
	move, reason := roster.Hint(v, pact.Standing{})
	if len(reason) < 20 || !strings.HasSuffix(reason, ".") || strings.Contains(reason, "%!") || strings.Contains(reason, "Nobody") || strings.Contains(reason, "Somebody") {
		h.t.Errorf("the reason for %s is %q", notation.FormatMove(v.Rules().Board, move), reason)
	}
	return move
}

// TestTakingOver passes each seat from one bot to another in mid-turn, so that
// every bot meets plans gone stale and whatever `random` has left it.
func TestTakingOver(t *testing.T) {
	const games, moves = 24, 500
	for n := range games {
		rng := rand.New(rand.NewPCG(uint64(n), 0))
		rules := gametest.AnyRules(rng)
		players := []bot.Bot{hinter{t}, newBot(t, "random"), newBot(t, "random"), newBot(t, "recruit"), newBot(t, "veteran"), newBot(t, "general")}
		players = append(players, spar.Kinds[n%len(spar.Kinds)].New(0))
		for _, player := range players {
			if d, ok := player.(bot.Diplomat); ok && n%3 == 0 {
				d.Brief(anyPacts(rules, rng))
			}
		}
		record, _ := notation.New(rules, fmt.Sprint(n))
		var view game.View
		s, player := record.State(), players[0]
		for i := 0; i < moves && !s.Over(); i++ {
			if rng.IntN(4) == 0 {
				player = players[rng.IntN(len(players))]
			}
			s.View(s.Awaited(), &view)
			move := player.Move(&view)
			if _, err := record.Play(move); err != nil {
				t.Fatalf("game %d: %T played %s: %v\n%s", n, player, notation.FormatMove(rules.Board, move), err, record.Text())
			}
			checkChances(t, &s.Position)
		}
	}
}

func checkChances(t *testing.T, p *game.Position) {
	t.Helper()
	total := 0.0
	for seat, chance := range eval.Chances(eval.Learnt(), p) {
		if total += chance; chance < 0 || chance > 0 && !p.In(game.Seat(seat)) && !p.Winners().Has(game.Seat(seat)) {
			t.Fatalf("%s has a chance of %v", game.Seat(seat), chance)
		}
	}
	if draw := p.Over() && p.Winner() == game.Nobody; !draw && !(total > 0.999 && total < 1.001) {
		t.Fatalf("the chances add up to %v", total)
	}
}
