package main

import (
	"io"
	"slices"
	"strings"
	"testing"

	"nukerisk/internal/study/puzzles/mined"
	"nukerisk/internal/study/puzzles/proof"
	"nukerisk/internal/study/scenario"
)

func TestASeedGivesTheSamePuzzles(t *testing.T) {
	found := mix(mine("test", 5, 1, io.Discard))
	if again := mix(mine("test", 5, 1, io.Discard)); len(found) == 0 || !slices.Equal(found, again) {
		t.Errorf("first %q, and then %q", found, again)
	}
}

// A theme's words are true of a puzzle only if its solution has a step that the theme recognises.
func TestEveryShippedPuzzleFitsItsTheme(t *testing.T) {
	for day, packed := range mined.Shipped() {
		s := must(scenario.Read([]byte(must(mined.Unpack(packed)))))
		theme := themes[slices.IndexFunc(themes, func(t theme) bool { return t.Theme == mined.ThemeOf(packed) })]
		if !theme.suits(s.Start(), s.Goals[0]) || !slices.Contains(theme.keys(s, proof.Steps(s, s.Solution)), s.Keys[0]) {
			t.Errorf("day %d is no puzzle of the theme %s", day+1, theme.Theme)
		}
	}
}

func TestExamineShowsTheBestLineAndTheNextBest(t *testing.T) {
	var out strings.Builder
	if err := examine(&out, "../../internal/study/puzzles/composed/half-measure.nrisk", proof.ComposedBudget); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"best, 92 in 100: launch siam", "without undoubled, 66 in 100"} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("no %q in\n%s", want, &out)
		}
	}
}
