package luck

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/rules/odds"
)

func position(t *testing.T, rules, lines string) *notation.Record {
	t.Helper()
	r, err := notation.Read([]byte("rules " + rules + "\nplayers red blue\nrest blue 1\n" + lines + "\nround 4\nturn red combat"))
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// play makes moves with the scenario's dice. "occupy" alone moves all in, if any could follow.
func play(t *testing.T, r *notation.Record, tally *Tally, moves string) {
	t.Helper()
	for text := range strings.SplitSeq(moves, "; ") {
		if text == "occupy" && r.State().Step() != game.StepOccupy {
			continue
		} else if text == "occupy" {
			text += fmt.Sprint(" ", r.State().Conquest().Most)
		}
		m, err := notation.ParseMove(r.State().Rules().Board, game.Red, text)
		if err != nil {
			t.Fatal(err)
		}
		played, err := r.PlayWith(m, Dice(&r.State().Position, &m, nil))
		if err != nil {
			t.Fatal(text, err)
		}
		tally.Follow(played.Events, &r.State().Position)
	}
}

func TestALineOfAttackHasItsExactOdds(t *testing.T) {
	for _, rules := range []string{"classic", "fallout"} {
		for _, attackers := range []int{7, 12, 20, 40} {
			r, tally := position(t, rules, fmt.Sprintf("at argentina red %d\nat peru blue 3\nat central-america blue 2", attackers+1)), Tally{}
			play(t, r, &tally, "blitz argentina peru; occupy; blitz peru venezuela; occupy; blitz venezuela central-america")
			want := odds.Line(attackers, []int{3, 1, 2}, rules == "fallout")[2].Win
			if got := 1 - tally.failure; math.Abs(got-want) > 1e-9 || tally.Percent() == 100 {
				t.Errorf("%s, %d attackers: the chance is %v (%d), want %v", rules, attackers, got, tally.Percent(), want)
			}
		}
	}
}

func TestEveryAttackWinsTheSameInABlitzAndRollByRoll(t *testing.T) {
	for attackers := 1; attackers <= 12; attackers++ {
		for _, defenders := range []int{1, 2, 3, 7, 12, 300} {
			lines := fmt.Sprintf("at brazil red %d\nat peru blue %d", attackers+1, defenders)
			blitz, single := position(t, "fallout", lines), position(t, "fallout", lines)
			var whole, parts Tally
			play(t, blitz, &whole, "blitz brazil peru")
			brazil, _ := single.State().Rules().Board.Territory("brazil")
			for single.State().Occupied(game.Red).Len() == 1 {
				play(t, single, &parts, fmt.Sprint("attack brazil peru ", single.State().AttackDice(game.Red, brazil)))
			}
			exact, _ := odds.Exact(attackers, defenders, true)
			if blitz.State().Occupied(game.Red).Len() != 2 || blitz.State().TotalArmies(game.Red) != single.State().TotalArmies(game.Red) ||
				whole.failure != parts.failure || math.Abs(1-whole.failure-exact.Win) > 1e-9 {
				t.Errorf("%d against %d: a blitz has %v and single rolls %v, want %v", attackers, defenders, 1-whole.failure, 1-parts.failure, exact.Win)
			}
		}
	}
}

func TestBreakingOffABattleGainsNothing(t *testing.T) {
	const lines = "at brazil red 9\nat peru blue 6\nat india red 9\nat siam blue 6"
	r, tally := position(t, "classic", lines), Tally{}
	play(t, r, &tally, strings.Repeat("attack brazil peru 3; attack india siam 3; ", 3)+"blitz brazil peru; occupy; blitz india siam")
	one, _ := odds.Exact(8, 6, false)
	if got := 1 - tally.failure; got > one.Win*one.Win {
		t.Errorf("two battles in turns have %v, and one after the other %v", got, one.Win*one.Win)
	}
}

// The tally takes the two parts of a stack as unrelated, so it may be a little too strict, and never too kind.
func TestADividedStackIsJudgedAsRealDiceTreatIt(t *testing.T) {
	const lines, left, games = "at brazil red 16\nat peru blue 5\nat venezuela blue 2\nat north-africa blue 1", 4, 4000
	r, tally := position(t, "classic", lines), Tally{}
	start, b := *r.State(), r.State().Rules().Board
	play(t, r, &tally, "blitz brazil peru")
	play(t, r, &tally, fmt.Sprint("occupy ", r.State().Conquest().Most-left, "; blitz peru venezuela; occupy; blitz brazil north-africa"))
	won, dice := 0, game.Seeded("real")
	for range games {
		s := start
		try := func(text string) {
			m, _ := notation.ParseMove(b, game.Red, text)
			_, _ = s.Apply(m, dice, nil) // a move that the dice have made illegal is left out
		}
		try("blitz brazil peru")
		try(fmt.Sprint("occupy ", max(s.Conquest().Least, s.Conquest().Most-left)))
		try("blitz peru venezuela")
		try(fmt.Sprint("occupy ", s.Conquest().Most))
		try("blitz brazil north-africa")
		if s.Occupied(game.Red).Len() == 4 {
			won++
		}
	}
	if real, got := 100*won/games, tally.Percent(); got > real+2 || got < real-6 {
		t.Errorf("the tally says %d in 100, and real dice %d", got, real)
	}
}

func TestWalkingInNeedsAnArmyThatRealDiceWouldHaveLeft(t *testing.T) {
	r, tally := position(t, "thermonuclear", "at brazil red 4 weapons 9\nat peru blue 6"), Tally{}
	play(t, r, &tally, "attack brazil peru 3")
	afterRoll := tally.Percent()
	play(t, r, &tally, "launch peru from brazil 9")
	if r.State().Occupied(game.Red).Len() != 2 || tally.Percent() != afterRoll || afterRoll > 80 {
		t.Errorf("the roll has %d in 100, and the conquest %d", afterRoll, tally.Percent())
	}
}
