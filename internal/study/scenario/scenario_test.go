package scenario

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/study/scenario/judge"
)

// beach has eight lines, so a note after it is on line 9.
const beach = `rules armageddon
players red blue
at brazil red 4 weapons 8
at north-africa blue 8
crater japan
rest neutral 2
round 4
turn red combat
`

func read(t *testing.T, file string) *Scenario {
	t.Helper()
	s, err := Read([]byte(file))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// attempt plays the player's moves against the rivals, until it is his move again or the attempt has ended.
func attempt(t *testing.T, s *Scenario, moves ...string) (Verdict, *notation.Record) {
	t.Helper()
	a := s.Begin()
	r, err := notation.Walk([]byte(s.Opening("seed")), a.Follow)
	for err == nil && a.Verdict().Status == judge.UnderWay {
		var m game.Move
		if r.State().Awaited() != s.Seat {
			m, _ = a.RivalMove(t.Context(), r.State())
		} else if len(moves) > 0 {
			m, err = notation.ParseMove(r.State().Rules().Board, s.Seat, moves[0])
			moves = moves[1:]
		} else {
			break
		}
		if err == nil {
			_, err = a.Play(r, m)
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	again := s.Begin()
	if _, err := notation.Walk([]byte(r.Text()), again.Follow); err != nil || again.Verdict() != a.Verdict() {
		t.Errorf("read back, the record gives %v (%v), not %v", again.Verdict(), err, a.Verdict())
	}
	return a.Verdict(), r
}

func TestErrorsNameTheirLineAndCause(t *testing.T) {
	for notes, want := range map[string]string{
		"note goal":                                `line 9: a goal says what to do`,
		"note goal tkae peru":                      `line 9: unknown goal "tkae"`,
		"note title x\n\nnote goal take pero":      `line 11: unknown territory "pero"`,
		"note goal deny blue":                      `line 9: this goal is written "deny SEAT N"`,
		"note goal builds many":                    `line 9: expected a number of builds`,
		"note goal out green":                      `line 9: unknown player "green"`,
		"note goal out red":                        `line 9: red has the move`,
		"note goal take japan":                     `line 9: nobody can occupy a crater, such as Japan`,
		"note goal take brazil":                    `line 9: the goal is met before the first move`,
		"note goal win\nnote turns 6":              `line 10: the limit of turns is a number from 0 to 5`,
		"note goal win\nnote turns 0":              `line 10: this goal needs at least one turn`,
		"note odds 0":                              `line 9: the least chance is a number from 1 to 100`,
		"note title a\nnote title b":               `line 10: a scenario has only one "note title" line`,
		"note title " + strings.Repeat("é", 81):    `line 9: the title has 81 characters, and may have 80`,
		strings.Repeat("note goal win\n", 5):       `line 13: a scenario has at most 4 goals`,
		"note solution end; blitz brazil":          `line 9: the line ends where a territory should come`,
		"note fails blue end":                      `line 9: a line has only red's own moves`,
		"note scripted\nnote goal win":             `line 10: a scripted scenario has its own dice`,
		"red launch north-africa from brazil 8":    `line 9: the game is over before the scenario begins`,
		"# " + strings.Repeat("x", MaxFileSize):    `line 1: a scenario is at most 256 KB`,
		"red blitz brazil north-africa\nnote goal": `line 9: a die must be rolled here`,
	} {
		_, err := Read([]byte(beach + notes))
		if _, placed := errors.AsType[*notation.Error](err); !placed || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.60q: got %v, want %s", notes, err, want)
		}
	}
	for change, want := range map[[2]string]string{
		{"blue 8", "blue 1000"}:                           "at most 1000 armies and weapons, not 1090",
		{"round 4", "sets 100"}:                           "a set is worth at most 200",
		{"armageddon", "armageddon initiative=on"}:        "use initiative=off",
		{beach[strings.Index(beach, "at "):], "seed x\n"}: "a goal needs a position",
	} {
		file := strings.Replace(beach, change[0], change[1], 1)
		read(t, file)
		if _, err := Read([]byte(file + "note goal win")); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", change[1], err, want)
		}
	}
}

func TestADraftIsReadBackAndSaidInWords(t *testing.T) {
	for want, draft := range map[string]Draft{
		"Win the game this turn.":                                        {Goals: []string{"win"}, Turns: 1},
		"Put Blue out and earn a card within 3 turns.":                   {Goals: []string{"out blue", "card"}, Turns: 3},
		"Take Peru and Egypt and take all of Africa this turn.":          {Goals: []string{"take peru egypt", "take-continent africa"}, Turns: 1},
		"Still be in the game when your turn comes again after 2 turns.": {Goals: []string{"survive"}, Turns: 2},
		"Cut Blue's income to 2 or less this turn, and have armies in Brazil, own all of Asia and have an income of 9 or more when your next turn begins.": {
			Goals: []string{"deny blue 2", "hold brazil", "hold-continent asia", "builds 9"}, Turns: 1},
	} {
		draft.Title, draft.Briefing, draft.Odds = `A \ # title`, "Two lines,\nred end", 55
		s := read(t, beach+draft.Notes())
		if !reflect.DeepEqual(s.Draft(), draft) || s.GoalInWords() != want {
			t.Errorf("%v came back as %v: %q", draft, s.Draft(), s.GoalInWords())
		}
	}
}

func TestTheOpeningKeepsNoSecretOfTheFile(t *testing.T) {
	s := read(t, beach+"seed mine\nnote goal win\nnote solution end\ndice 6 2 1 / 5 5\nred attack brazil north-africa 3\ndice 6 6 6")
	opening := s.Opening("fresh")
	if strings.Contains(opening, "note") || strings.Contains(opening, "mine") || strings.Contains(opening, "6 6 6") ||
		!strings.Contains(opening, "seed fresh\n") || !strings.HasSuffix(opening, "red attack brazil north-africa 3\n") {
		t.Error(opening)
	}
	if v, _ := attempt(t, s); v.Chance != 100 || v.TurnsLeft != 1 {
		t.Errorf("the moves that lead up to the start were judged: %v", v)
	}
}

func TestVerdictsSayWhy(t *testing.T) {
	file := strings.Replace(beach, "round 4", "round 4\nlaunched\nat alaska blue 1", 1) + "note goal take north-africa\nnote odds 80\n"
	for _, c := range []struct {
		more, moves string
		status      judge.Status
		why         string
	}{
		{"", "launch north-africa from brazil 7", judge.UnderWay, ""},
		{"", "launch north-africa from brazil 7; blitz brazil north-africa", judge.Solved, "With real dice your plan works 92 times in 100."},
		{"note best 92", "launch north-africa from brazil 6; blitz brazil north-africa", judge.Failed, "Your plan works 66 times in 100; there is one that works 92 times in 100."},
		{"", "blitz brazil peru", judge.Failed, "Your plan works 66 times in 100 at best, and must work 80 times in 100."},
		{"", "launch north-africa from brazil 8; end", judge.Failed, "Your last turn is over, and you have no army in North Africa."},
		{"", "launch brazil from brazil 4; end", judge.Failed, "You are out."},
		{"dice 6 2 1 / 5 4\nred attack brazil north-africa 3", "launch north-africa from brazil 7", judge.Solved, "Your plan needed no luck at all."},
	} {
		if v, _ := attempt(t, read(t, file+c.more), strings.Split(c.moves, "; ")...); v.Status != c.status || v.Why != c.why {
			t.Errorf("%s: %v, want %s: %s", c.moves, v, c.status, c.why)
		}
	}
}

func TestARivalAttacksOnlyWithMoreThanThePlayerMayRisk(t *testing.T) {
	// His eleven attackers have five territories to cross, and then 32 chances in 100.
	const file = "rules classic\nplayers red blue\nrest neutral 1\nat alaska blue 9\nat argentina red 4\nturn red combat\nnote goal hold argentina\nnote odds "
	v, r := attempt(t, read(t, file+"80"), "end")
	if v.Status != judge.Failed || !strings.HasPrefix(v.Why, "You are out. With real dice the attack on you works") {
		t.Errorf("%v\n%s", v, r.Text())
	}
	if v, r = attempt(t, read(t, file+"60"), "end"); v.Status != judge.Solved {
		t.Errorf("%v\n%s", v, r.Text())
	}
}

func TestARivalInterceptsOnlyWhenThatHelpsHim(t *testing.T) {
	const file = "rules thermonuclear\nplayers red blue\nrest blue 1\nat brazil red 9 weapons 9\nat north-africa blue 6 weapons 3\nround 4\nlaunched\nturn red combat\nnote goal take north-africa\nnote odds 95"
	// To shoot down all that he can would leave defenders to be conquered, where a wasteland cannot be.
	if _, r := attempt(t, read(t, file), "launch north-africa from brazil 8"); r.State().Wastelands().Empty() {
		t.Error(r.Text())
	}
	if _, r := attempt(t, read(t, strings.Replace(file, "weapons 9", "weapons 5", 1)), "launch north-africa from brazil 5"); !strings.Contains(r.Text(), "blue intercept north-africa 3") {
		t.Error(r.Text())
	}
}

func TestScriptedRivalsPlayTheFilesMovesAndDice(t *testing.T) {
	s := read(t, beach+"note scripted\ndice 1 2 3 / 6 6\nred attack brazil north-africa 3\nred end\nblue place north-africa 3\nblue end")
	a := s.Begin()
	r, _ := notation.Walk([]byte(s.Opening("seed")), a.Follow)
	for _, m := range s.moves {
		if m.Seat != s.Seat {
			if got, ok := a.RivalMove(t.Context(), r.State()); !ok || !reflect.DeepEqual(got, m) {
				t.Fatalf("got %v, want %v", got, m)
			}
		}
		if _, err := a.Play(r, m); err != nil {
			t.Fatal(err)
		}
	}
	if r.State().TotalArmies(game.Red) != 2 || a.Verdict().Status != judge.UnderWay {
		t.Error(a.Verdict(), r.Text())
	}
}

func TestAScenarioMayBeginInThePlayersDoomsday(t *testing.T) {
	s := read(t, `rules thermonuclear submarines=on
players red blue green
rest green 1
at peru red 3
at egypt blue 2 weapons 3
sea mediterranean red 3
round 4
turn blue combat
blue launch peru from egypt 3
note goal out blue`)
	if s.Seat != game.Red || s.GoalInWords() != "Put Blue out with your doomsday." || s.DiceInWords() != "" {
		t.Error(s.Seat, s.GoalInWords(), s.DiceInWords())
	}
	if v, _ := attempt(t, s, "launch egypt from mediterranean 2", "end"); v.Status != judge.Solved {
		t.Error(v)
	}
	if v, _ := attempt(t, s, "launch ukraine from mediterranean 2", "launch egypt from mediterranean 1"); v.Status != judge.Failed || v.Why != "Blue is still in." {
		t.Error(v)
	}
}

func TestThePlayerIsToldOfTheDiceThatCanBeThrown(t *testing.T) {
	for notes, want := range map[string]string{
		"":                            "",
		"note goal win\nnote odds 85": "Dice are judged by their odds: your attacks together need 85%.",
		"note goal survive":           "Dice are judged by their odds: your attacks together need 70%. Rivals attack at over 30%.",
		"note goal survive\nnote odds 60\nred end\nblue arm north-africa 3\nblue launch brazil from north-africa 1": "Rivals attack at over 40%.",
	} {
		if got := read(t, beach+notes).DiceInWords(); got != want {
			t.Errorf("%q: got %q, want %q", notes, got, want)
		}
	}
}
