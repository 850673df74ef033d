package advice_test

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"nukerisk/internal/bot/roster"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/rules/pact"
	"nukerisk/internal/study/advice"
)

// TestAHintsWordsMatchItsPlan plays games by their hints. From each plan, as the map draws it, it works out what
// would be achieved. The words must name every such win, elimination and continent, and claim nothing else.
func TestAHintsWordsMatchItsPlan(t *testing.T) {
	const games = 4
	seen := map[string]int{}
	for n := range games {
		rules, err := game.NewRules(board.World(), game.RuleSets[n%len(game.RuleSets)].Defaults(), game.FirstSeats(4))
		if err != nil {
			t.Fatal(err)
		}
		record, _ := notation.New(rules, fmt.Sprint("words ", n))
		veteran, _ := roster.Find("veteran")
		s, others := record.State(), veteran.New(0)
		var hints advice.Hints
		var v game.View
		for !s.Over() && s.In(game.Red) && s.Round() < 40 {
			s.View(s.Awaited(), &v)
			move := others.Move(&v)
			if v.Viewer == game.Red && v.Mover() == game.Red && v.Round() > 0 {
				hint := hints.Next(&v, pact.Standing{}, game.Seat.Name)
				checkWords(t, &v, hint, seen)
				move, _ = notation.ParseMove(rules.Board, game.Red, hint.Move)
			}
			if _, err := record.Play(move); err != nil {
				t.Fatal(err)
			}
		}
	}
	for _, kind := range []string{"win", "put", "all", "hold", "break"} {
		if seen[kind] == 0 {
			t.Errorf("no hint aimed to %s: %v", kind, seen)
		}
	}
}

// outcomeOf returns what Red would own after a plan, and the territories whose armies it would kill.
func outcomeOf(v *game.View, plan api.Plan) (owned, emptied board.Set) {
	owned = v.Owned(game.Red)
	for _, step := range plan.Steps {
		t, _ := v.Rules().Board.Territory(step.To)
		isLethal := step.Kind == api.PlanSalvo && v.Rules().Ballistics(v.MayDouble()).Kills(step.Weapons, 0) >= v.Armies(t)
		if _, conquers := v.SalvoConquest(t); step.Kind == api.PlanAttack || isLethal && conquers {
			owned = owned.With(t)
		}
		if step.Kind == api.PlanAttack || step.Kind == api.PlanStrike || isLethal {
			emptied = emptied.With(t)
		}
	}
	return owned, emptied
}

func checkWords(t *testing.T, v *game.View, hint api.Hint, seen map[string]int) {
	t.Helper()
	owned, emptied := outcomeOf(v, hint.Plan)
	// A claim that is due has to be made, and one that is not true must not.
	check := func(claim string, isTrue, isDue bool) {
		isMade := strings.Contains(hint.Reason, claim)
		if isMade {
			seen[strings.Fields(claim)[0]]++
		}
		if isMade && !isTrue || isDue && !isMade {
			t.Errorf("round %d, %s: %q is %t of %+v, and the reason is %q", v.Round(), hint.Move, claim, isTrue, hint.Plan, hint.Reason)
		}
	}
	left := v.Survivors().Without(game.Red)
	for rival := range left.All() {
		if v.Held(rival).Within(emptied) {
			left = left.Without(rival)
		}
	}
	if check("win the game", left == 0, left == 0); left == 0 {
		return
	}
	for rival := range v.Survivors().Without(game.Red).All() {
		check("put "+rival.Name()+" out", !left.Has(rival), !left.Has(rival))
	}
	for _, c := range v.Rules().Board.Continents {
		ground := c.Territories.Minus(v.Craters())
		isTaken := ground.Within(owned) && !ground.Within(v.Owned(game.Red))
		check("all of "+c.Name, isTaken, isTaken)
		has := ground.And(owned).Len()
		if strings.Contains(hint.Reason, "most of "+c.Name) {
			check(fmt.Sprintf("hold most of %s (%d of %d)", c.Name, has, ground.Len()), 2*has > ground.Len(), true)
		}
		for rival := range left.All() {
			check("break "+rival.Name()+"'s hold on "+c.Name, v.OwnsContinent(rival, &c) && ground.Meets(emptied), false)
		}
	}
}

func firstHint(t *testing.T, position string) api.Hint {
	t.Helper()
	record, err := notation.Read([]byte(position))
	if err != nil {
		t.Fatal(err)
	}
	var v game.View
	record.State().View(game.Red, &v)
	return new(advice.Hints).Next(&v, pact.Standing{}, nameOf)
}

func TestAHintNamesAWinThatItPassesOver(t *testing.T) {
	gamble, err := os.ReadFile("testdata/gamble.nrisk")
	if err != nil {
		t.Fatal(err)
	}
	hint := firstHint(t, string(gamble))
	if !regexp.MustCompile(`^You could try to win at once \([67]\d% likely\), but .* That wins about \d+% of games, and this plan \d+%\.$`).MatchString(hint.Alternative) {
		t.Errorf("got %+v", hint)
	}
	const sureWin = "rules classic\nplayers red blue green\nrest red 1\nat peru blue 40\nat brazil red 90\nround 9\nturn red combat"
	if hint := firstHint(t, sureWin); hint.Alternative != "" || !strings.Contains(hint.Reason, "win the game") {
		t.Errorf("with a sure win, got %+v", hint)
	}
}

func TestAHintNamesAnEliminationThatItPassesOver(t *testing.T) {
	const noLoot = "rules classic\nplayers red blue green\nrest green 1\nat japan green 30\nat peru blue 25\nat brazil red 33\nat congo red 5\nround 9\nturn red combat"
	// 32 attackers beat 25 defenders about nine times in ten.
	if hint := firstHint(t, noLoot); !regexp.MustCompile(`^You could put Bo out \(90% likely\), but you would end the turn with \d+ fewer armies\.`).MatchString(hint.Alternative) {
		t.Errorf("got %+v", hint)
	}
	if hint := firstHint(t, strings.Replace(noLoot, "classic", "classic fog=on", 1)); hint.Alternative != "" {
		t.Errorf("in fog, got %+v", hint)
	}
}
