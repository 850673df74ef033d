package advice_test

import (
	"strings"
	"testing"

	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/rules/pact"
	"nukerisk/internal/study/advice"
)

func nameOf(seat game.Seat) string {
	return map[game.Seat]string{game.Red: "Ann", game.Blue: "Bo", game.Green: "Cy"}[seat]
}

// reasonsIn follows the hints through red's turn, and returns their reasons, a line each.
func reasonsIn(t *testing.T, position string, known pact.Standing) (reasons string) {
	t.Helper()
	record, err := notation.Read([]byte(position))
	if err != nil {
		t.Fatal(err)
	}
	var hints advice.Hints
	for s := record.State(); !s.Over() && s.Awaited() == game.Red; {
		var v game.View
		s.View(game.Red, &v)
		hints.Next(&v, pact.Standing{}, nameOf) // a warning may come between two askings
		hint := hints.Next(&v, known, nameOf)
		move, err := notation.ParseMove(s.Rules().Board, game.Red, hint.Move)
		if err == nil {
			_, err = record.Play(move)
		}
		if err != nil {
			t.Fatal(err)
		}
		reasons += hint.Reason + "\n"
	}
	return reasons
}

const blueAtBay = "rules classic\nplayers red blue green\nseed hints\nrest green 3\nat brazil red 30\nat north-africa red 20\nat venezuela red 20\nat argentina red 20\nat peru blue 25\nhand blue alaska ural siam china\nround 5\nturn red"

func TestHintsCallPlayersByTheirNames(t *testing.T) {
	reasons := reasonsIn(t, blueAtBay, pact.Standing{})
	if !strings.Contains(reasons, "put Bo out") || strings.Contains(reasons, "Blue") || strings.Contains(reasons, "Green") {
		t.Errorf("the reasons are:\n%s", reasons)
	}
}

func TestAHintSaysThatItDefiesAWarning(t *testing.T) {
	warning := pact.Terms{Kind: pact.Warning, From: game.Green, To: game.Red, Place: "north-america", Rounds: 3}
	reasons := strings.Split(reasonsIn(t, blueAtBay, pact.Standing{Active: []pact.Pact{{Terms: warning, LastRound: 8}}}), "\n")
	for i, begins := range []string{"The plan is to attack Central America", "Your chance of taking it"} {
		if !strings.HasPrefix(reasons[i], begins) || !strings.Contains(reasons[i], "That defies the warning from Cy") {
			t.Errorf("reason %d is %q", i, reasons[i])
		}
	}
	if last := reasons[len(reasons)-2]; strings.Contains(last, "defies") {
		t.Errorf("the last reason is %q", last)
	}
}

func TestHintsSpeakOfATollOnlyWhereThereIsOne(t *testing.T) {
	const players = "\nplayers red blue green\nrest green 1\nat japan blue 1\n"
	for _, position := range []string{"crater peru\ncrater brazil\nat argentina red 90", "crater argentina red 90\nat peru red 1\nat brazil red 1"} {
		for toll, isTold := range map[string]bool{"0": false, "50": true} {
			if reasons := reasonsIn(t, "rules fallout toll="+toll+players+position+"\nround 5\nturn red combat", pact.Standing{}); strings.Contains(reasons, "toll") != isTold {
				t.Errorf("with toll=%s and %q, the reasons are:\n%s", toll, position, reasons)
			}
		}
	}
}
