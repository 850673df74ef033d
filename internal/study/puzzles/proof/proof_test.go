package proof

import (
	"strings"
	"testing"

	"nukerisk/internal/rules/notation"
	"nukerisk/internal/study/scenario"
)

const sound = `rules thermonuclear
players red blue
note title T
note briefing B
note nudge N
note reason R
note goal take north-africa
note odds 80
note best 92
note solution launch north-africa from brazil 7; blitz brazil north-africa
note key soften north-africa
note fails launch north-africa from brazil 8
at brazil red 4 weapons 8
at north-africa blue 8
rest blue 2
round 4
launched
turn red combat
`

func read(t *testing.T, changes ...string) *scenario.Scenario {
	t.Helper()
	s, err := scenario.Read([]byte(strings.NewReplacer(changes...).Replace(sound)))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestEachFlawIsFound(t *testing.T) {
	if err := Prove(read(t), MinedBudget); err != nil {
		t.Fatal(err)
	}
	for want, changes := range map[string][]string{
		"needs a title":                   {"note nudge N", ""},
		"unknown key":                     {"key soften", "key sofen"},
		"a line without it succeeds":      {"red 4", "red 14", "best 92", "best 99"},
		"succeeds, or nearly":             {"red 4", "red 7", "best 92", "best 99", "odds 80", "odds 95"},
		"the solution does without it":    {"7; blitz", "8; blitz"},
		"does not fail a player who":      {"weapons 8", "weapons 7", "brazil 8", "brazil 6"},
		"lets the strike planner":         {"take north-africa", "out blue", "rest blue 2", "rest neutral 9\nat japan blue 2", "weapons 8", "weapons 10", "key soften north-africa", "key launch", "brazil red 4", "brazil red 1"},
		"line 1 is not shown to fail":     {"brazil 8", "brazil 2"},
		"its chance is 92":                {"best 92", "best 93"},
		"it ends under-way":               {"; blitz brazil north-africa", ""},
		"not shown to beat every defence": {"rest blue 2", "rest blue 2\nat egypt blue 2 weapons 3"},
	} {
		if err := Prove(read(t, changes...), MinedBudget); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if err := Prove(read(t), 2); err == nil || !strings.Contains(err.Error(), "too many lines") {
		t.Errorf("a search that ran out gave %v", err)
	}
}

func TestAFirstStrikeIsAKeyOnlyIfPlainSalvosFail(t *testing.T) {
	changes := []string{"launched", "", "key soften north-africa", "key double", "blue 8", "blue 7", "brazil 7", "brazil 3"}
	if err := Prove(read(t, changes...), MinedBudget); err == nil || !strings.Contains(err.Error(), "a line without it succeeds") {
		t.Errorf("eight weapons need no doubling against seven armies, but got %v", err)
	}
}

func TestFindGivesTheLikeliestLineAndSimplifyTheShortest(t *testing.T) {
	s := read(t, "odds 80", "odds 50")
	line, finished := Find(s, nil, MinedBudget)
	if !finished || line.Chance != 92 {
		t.Fatal(line, finished)
	}
	wordy := read(t, "solution launch north-africa from brazil 7", "solution launch north-africa from brazil 3; launch peru from brazil 1; launch north-africa from brazil 4")
	line = Simplify(s, Line{wordy.Solution, 92})
	if first := notation.FormatMove(s.Start().Rules().Board, line.Moves[0]); len(line.Moves) != 2 || first != "red launch north-africa from brazil 7" {
		t.Error(first, line)
	}
}
