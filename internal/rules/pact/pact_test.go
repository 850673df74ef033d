package pact_test

import (
	"strings"
	"testing"

	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/rules/pact"
)

const position = `rules armageddon moratorium=0
players red blue green yellow
rest green 1
at brazil red 9 weapons 3
at egypt red 9
at north-africa blue 2
at peru blue 2
wasteland argentina blue open
round 4
turn red combat`

func read(t *testing.T, text string) *game.Position {
	record, err := notation.Read([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return &record.State().Position
}

func terms(kind pact.Kind, border ...string) pact.Terms {
	t := pact.Terms{Kind: kind, From: game.Blue, To: game.Red}
	for i, id := range border {
		t.Border[i], _ = board.World().Territory(id)
	}
	return t
}

func TestWhatBreaksEachKind(t *testing.T) {
	p := read(t, position)
	kinds := []pact.Terms{terms(pact.Alliance), terms(pact.NonAggression), terms(pact.Border, "north-africa", "brazil"), terms(pact.NoFirstUse)}
	for text, want := range map[string]string{
		"red attack brazil north-africa 1":      "alliance non-aggression border",
		"blue blitz north-africa brazil":        "alliance non-aggression border",
		"red blitz egypt north-africa":          "alliance non-aggression",
		"red blitz brazil peru":                 "alliance non-aggression",
		"red launch north-africa from brazil 1": "alliance non-aggression border no-first-use",
		"red nuke peru":                         "alliance non-aggression no-first-use",
		"red move brazil argentina 1":           "alliance non-aggression",
		"red blitz brazil venezuela":            "",
		"red launch egypt from brazil 1":        "",
		"green blitz venezuela peru":            "",
		"blue intercept peru 1":                 "",
	} {
		move, err := notation.ParseMove(board.World(), game.Red, text)
		var broken []string
		for _, kind := range kinds {
			if kind.BrokenBy(p, move) {
				broken = append(broken, string(kind.Kind))
			}
		}
		if got := strings.Join(broken, " "); got != want || err != nil {
			t.Errorf("%s breaks %q, want %q (%v)", text, got, want, err)
		}
	}
}

func TestTermsThatMakeNoSense(t *testing.T) {
	p := read(t, position)
	for words, bad := range map[string]pact.Terms{
		"two players":      {Kind: pact.Alliance, From: game.Red, To: game.Red},
		"still in":         {Kind: pact.Alliance, From: game.Red, To: game.Yellow},
		"from 1 to":        terms(pact.NonAggression),
		"no end":           {Kind: pact.Alliance, From: game.Red, To: game.Blue, Rounds: 2},
		"two neighbouring": terms(pact.Border, "egypt", "peru"),
		"one of each":      terms(pact.Border, "brazil", "venezuela"),
		"is an alliance":   terms("friendship"),
	} {
		if err := bad.Check(p); err == nil || !strings.Contains(err.Error(), words) {
			t.Errorf("%+v gives %v, want %q", bad, err, words)
		}
	}
	classic := read(t, "rules classic\nplayers red blue\nrest red 1\nat peru blue 1\nturn red")
	if terms(pact.NoFirstUse).Check(classic) == nil || terms(pact.NoFirstUse).Check(p) != nil {
		t.Error("no first use belongs to the nuclear games")
	}
}

func TestAPactLapsesWithItsRoundsOrAPlayer(t *testing.T) {
	timed := terms(pact.NonAggression)
	timed.Rounds = 2
	agreed := timed.Agree(read(t, position))
	for change, want := range map[[2]string]bool{
		{"round 4", "round 6"}: false,
		{"round 4", "round 7"}: true,
		{" blue 2\nat peru blue 2\nwasteland argentina blue open", " red 1"}: true,
	} {
		if agreed.Lapsed(read(t, strings.Replace(position, change[0], change[1], 1))) != want {
			t.Errorf("with %q, lapsed is not %v", change[1], want)
		}
	}
}
