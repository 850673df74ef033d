package eval

import (
	"math"
	"strings"
	"testing"

	"nukerisk/internal/game"
	"nukerisk/internal/notation"
)

func TestWeightsAreWrittenAsTheyAreRead(t *testing.T) {
	if got := Tuned().Format(); got != tuned {
		t.Error("weights.txt is not as Format writes it, or lacks a feature")
	}
	for _, bad := range []string{"conventional.luck 1\n", "nuclear.out 1 2\n", "nuclear.out" + strings.Repeat(" NaN", Hidden)} {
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

func TestChances(t *testing.T) {
	const common = "rules classic\nplayers red blue green\nrest green 1\nat quebec blue 30\nat peru blue 3\nat egypt blue 3\nat new-guinea blue 3\n" +
		"at iceland blue 3\nat brazil red 3\nat congo red 3\nsets 5\nround 8\n"
	red := func(more string) float64 {
		record, err := notation.Read([]byte(common + more + "\nturn blue\n"))
		if err != nil {
			t.Fatal(err)
		}
		return Chances(&record.State().Position)[game.Red]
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
