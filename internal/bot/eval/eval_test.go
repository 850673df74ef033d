package eval

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"nukerisk/internal/bot/field"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
)

func TestWeightsAreWrittenAsTheyAreRead(t *testing.T) {
	if got := Learnt().Format(); got != learnt {
		t.Error("weights.txt is not as Format writes it, or lacks a feature")
	}
	for _, bad := range []string{"luck 1\n", "out-0 1 2\n", "out-0 1 NaN 2", "out-0 1 0.5 2", "one 1 2 3\n"} {
		if _, err := Parse(bad); err == nil {
			t.Errorf("%q was accepted", bad)
		}
	}
}

func TestPortableArithmetic(t *testing.T) {
	for x := 0.001; x < 1000; x *= 1.07 {
		if got := Log(x); math.Abs(got-math.Log(x)) > 0.002 {
			t.Errorf("Log(%v) = %v", x, got)
		}
		if got := exp(-x); math.Abs(got-math.Exp(-x)) > 0.001 {
			t.Errorf("exp(%v) = %v", -x, got)
		}
	}
}

const common = "rules classic\nplayers red blue green\nrest green 1\nat quebec blue 30\nat peru blue 3\nat egypt blue 3\nat new-guinea blue 3\n" +
	"at iceland blue 3\nat brazil red 3\nat congo red 3\nsets 5\nround 8\n"

func stateOf(t *testing.T, text string) *game.State {
	t.Helper()
	record, err := notation.Read([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return record.State()
}

func TestChances(t *testing.T) {
	red := func(more string) float64 {
		return Chances(Learnt(), &stateOf(t, common+more+"\nturn blue\n").Position)[game.Red]
	}
	plain := red("at china red 30")
	for _, better := range []string{"at china red 60", "at china red 30\nhand red siam india ural"} {
		if got := red(better); got <= plain {
			t.Errorf("with %q red has %.3f, no more than the %.3f without", better, got, plain)
		}
	}
	if a, b := red("at china red 30\nhand red siam india wild"), red("at china red 30\nhand red alaska alberta japan"); a != b {
		t.Errorf("the chances tell of red's cards: %v and %v", a, b)
	}
}

// verdictOf is what a seat makes of a position among generals, in which blue is about to move.
func verdictOf(t *testing.T, text string, seat game.Seat) (Evaluation, *Extractor) {
	var v game.View
	var f field.Field
	s := &Extractor{Skills: Skills{1, 1, 1}}
	stateOf(t, text+"\nturn blue\n").View(seat, &v)
	f.Load(&v)
	return Learnt().Evaluate(s, &f, game.Blue), s
}

// Generals who each took themselves for the only one would all rather wait.
func TestAmongGeneralsTheirOwnChancesAddUpToAboutOne(t *testing.T) {
	total := 0.0
	for _, seat := range game.FirstSeats(3) {
		verdict, _ := verdictOf(t, common+"at china red 30", seat)
		total += verdict.Chances[seat]
	}
	if math.Abs(total-1) > 0.1 {
		t.Errorf("they add up to %v", total)
	}
}

func TestAStackThreatensOnlyWhatItCanReach(t *testing.T) {
	const position = "rules classic\nplayers red blue green\nrest green 1\nat peru red 6\nat eastern-australia blue 40\nat western-australia blue 1\n" +
		"at brazil green 9\nat venezuela green 9\nat argentina green 9\nround 8\n"
	riskOfRed := func(more string) float64 {
		_, s := verdictOf(t, position+more, game.Red)
		return s.kills[0][slices.Index(s.Seats, game.Red)].chance[0]
	}
	if open, barred := riskOfRed(""), riskOfRed("at indonesia green 50"); open < 0.8 || barred > 0.05 {
		t.Errorf("red's risk is %.2f with the road open, and %.2f with it barred", open, barred)
	}
}

func TestTheRoundIsNoPartOfAVerdict(t *testing.T) {
	early, _ := verdictOf(t, common+"at china red 30", game.Red)
	late, _ := verdictOf(t, strings.Replace(common, "round 8", "round 200", 1)+"at china red 30", game.Red)
	if early != late {
		t.Errorf("round 8 is judged %v, and round 200 %v", early, late)
	}
}

func TestAStalemateHasLessPace(t *testing.T) {
	frozen, _ := verdictOf(t, common+"at china red 300\nat ukraine blue 270\nat ontario green 300", game.Red)
	nearlyWon, _ := verdictOf(t, common+"at china red 300", game.Red)
	if frozen.Pace >= nearlyWon.Pace {
		t.Errorf("a stalemate has a pace of %.2f, and a game that is nearly won %.2f", frozen.Pace, nearlyWon.Pace)
	}
}

func TestATeammateIsNoThreat(t *testing.T) {
	// Blue's thirty stand beside all that red has.
	const position = "rules classic\nplayers red blue green\n%srest green 1\nat quebec blue 30\nat greenland red 2\nat siam green 4\nat iceland blue 1\n" +
		"at ontario blue 1\nat northwest-territory blue 1\nround 8"
	riskOfRed := func(teams string) float32 {
		_, s := verdictOf(t, fmt.Sprintf(position, teams), game.Red)
		return s.Of(slices.Index(s.Seats, game.Red))[risk]
	}
	if alone, teamed := riskOfRed(""), riskOfRed("team red blue\n"); alone < 0.95 || teamed >= alone {
		t.Errorf("red's risk is %.2f alone, and %.2f as blue's teammate", alone, teamed)
	}
}
