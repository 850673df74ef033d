package analyst

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"nukerisk/internal/bot"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/study/review"
	"nukerisk/internal/testkit/gametest"
)

func open(t *testing.T, file string) *Review {
	t.Helper()
	played, err := review.Upload(t.Context(), []byte(file))
	if err != nil {
		t.Fatal(err)
	}
	r, err := Open(t.Context(), played, game.Red)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// latest judges Red's last turn.
func latest(t *testing.T, file string) api.Analysis {
	t.Helper()
	part, err := open(t, file).Part(t.Context(), 0)
	if err != nil {
		t.Fatal(err)
	}
	return part
}

func asJSON(value any) string {
	text, _ := json.Marshal(value)
	return string(text)
}

// lastStand has Blue with only Peru, and with cards that will bring him back unless Red takes it now.
const lastStand = `rules classic
players red blue
rest neutral 9
at brazil red 12
at peru blue 4
hand blue alaska siam china wild wild
sets 8
round 9
turn red combat
`

func TestBadDiceAreLuckAndNoMistake(t *testing.T) {
	part := latest(t, lastStand+"dice"+strings.Repeat(" 1 1 2 / 6 6", 5)+" 1 / 6 6\nred blitz brazil peru\nred end\n")
	if part.Grade != api.GradeSound || part.Luck > -0.7 {
		t.Error(asJSON(part))
	}
}

func TestGoodDiceDoNotExcuseAMistake(t *testing.T) {
	// Red spends his stack on a neutral one first, and has enough left only because he loses no army.

	file := strings.Replace(lastStand, "turn red combat", "at north-africa neutral 14\nturn red combat", 1)
	part := latest(t, file+"dice"+strings.Repeat(" 6 6 5 / 1 1", 7)+"\nred blitz brazil north-africa\nred occupy 3\n"+
		"dice 6 6 5 / 1 1 6 6 5 / 1 1\nred blitz brazil peru\n")
	if f := part.Finding; part.Grade != api.GradeMistake || f.Fault != string(MissedWin) || f.Agreed != 0 || part.Luck < 0.3 {
		t.Error(asJSON(part))
	}
}

func TestAMistakeIsPlacedAtItsDecision(t *testing.T) {
	file := strings.Replace(lastStand, "at peru blue 4", "at peru blue 9\nat argentina blue 1", 1)
	part := latest(t, file+"dice"+strings.Repeat(" 6 6 5 / 1 1", 4)+" 6 6 5 / 1\nred blitz brazil peru\nred occupy 11\nred end\n")
	f := part.Finding
	if part.Grade != api.GradeMistake || f.Agreed != 1 || f.Loss < 0.8 || f.Picture.View.Territories["peru"].Owner != "red" {
		t.Fatal(asJSON(part))
	}
	if want := []string{"red blitz brazil peru", "red occupy 11", "red blitz peru argentina"}; !slices.Equal(f.Better, want) {
		t.Errorf("the better line is %q", f.Better)
	}
	if f.Title != "A win was on the board" || !strings.Contains(f.Reason, "100% of the time, against 0%") {
		t.Errorf("%s: %s", f.Title, f.Reason)
	}
}

func TestAPositionGetsItsBestLineAndItsOdds(t *testing.T) {
	// The battle is won 97.2% of the time.
	part := latest(t, lastStand)
	if f := part.Finding; part.Grade != api.GradeToPlay || !slices.Equal(f.Better, []string{"red blitz brazil peru"}) || f.Chance < 0.95 || f.Chance > 0.99 {
		t.Error(asJSON(part))
	}
}

func TestATeamHasOneChance(t *testing.T) {
	file := strings.Replace(lastStand, "players red blue\nrest neutral 9", "players red blue green\nteam red green\nrest green 1", 1)
	if f := latest(t, file).Finding; f.Chance < 0.95 {
		t.Error(asJSON(f))
	}
}

func TestSecretsChangeNoVerdict(t *testing.T) {
	const file = `rules armageddon fog=on moratorium=0
players red blue green
rest green 1
at brazil red 34
at venezuela red 9
at peru blue 2
at argentina blue 1
at japan green %d weapons %[1]d
hand blue %s
deck %s
sets 3
round 7
turn red combat
red end
`
	one, other := latest(t, fmt.Sprintf(file, 2, "wild wild alaska", "brazil")), latest(t, fmt.Sprintf(file, 90, "siam china india", "japan"))
	if one.Grade != api.GradeMistake || asJSON(one) != asJSON(other) {
		t.Errorf("%s\n%s", asJSON(one), asJSON(other))
	}
}

func TestWorkIsBounded(t *testing.T) {
	const idle = "red place brazil 3\nred end\nblue place peru 3\nblue end\n"
	long := "rules classic\nplayers red blue\nrest neutral 9\nat brazil red 12\nat peru blue 4\nround 9\nturn red\n" + strings.Repeat(idle, 100) + "red place brazil 3\nred end\n"
	if r := open(t, long); r.Parts() != MaxTurns || r.omitted != 61 || r.turns[0].Round != 109 {
		t.Errorf("%d parts from round %d, and %d omitted", r.Parts(), r.turns[0].Round, r.omitted)
	}
	if part := latest(t, strings.Replace(lastStand, "red 12", "red 30000", 1)); part.Grade != api.GradeTooLarge {
		t.Error(asJSON(part))
	}
	stopped, stop := context.WithCancel(t.Context())
	stop()
	for _, file := range []string{long, lastStand} {
		if _, err := open(t, file).Part(stopped, 0); !errors.Is(err, context.Canceled) {
			t.Errorf("a stopped review returned %v", err)
		}
	}
}

func TestTheMovesOfABotAfterAResignationAreNotReviewed(t *testing.T) {
	file := lastStand + "note resigned red\nnote left red 1\nred end\nblue trade alaska wild wild\nblue place peru 33\nblue end\nred place brazil 3\nred end\n"
	if r := open(t, file); r.Parts() != 1 || r.turns[0].Round != 9 {
		t.Errorf("%d parts", r.Parts())
	}
}

// Under any rules a verdict is in range, and a line that is followed on its own dice ends as it did.
func TestAnyGameCanBeFollowedAndJudged(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for number := range 16 {
		rules := gametest.AnyRules(rng)
		m := newMatch(rules, number, "random", "veteran", "recruit")
		collected := m.collect(rules.Players...)
		m.playToRound(6)
		turns := collected.All()
		if len(turns) == 0 || rules.Board.All.Len() > 42 {
			continue
		}
		turn := turns[rng.IntN(len(turns))]
		if v := judge(t, turn); v.Loss < 0 || v.Loss > v.Chance || v.Chance > 1 || !(v.Luck >= -1 && v.Luck <= 1) {
			t.Errorf("game %d: %s, with luck of %v", number, sketch(v), v.Luck)
		} else if v.View != nil && v.View.Check(v.Better[0]) != nil {
			t.Errorf("game %d: the better line begins with %s", number, notation.FormatMove(rules.Board, v.Better[0]))
		}
		var noted, followed playOut
		noted.begin(turn.decisions[0], &steadyDice{share: kindness})
		l := noted.lineOf(newVeteran())
		followed.begin(turn.decisions[0], &steadyDice{share: kindness})
		followed.follow(l, func() bot.Bot {
			t.Errorf("game %d: the follower gave up", number)
			return newVeteran()
		})
		if !reflect.DeepEqual(noted.state, followed.state) {
			t.Errorf("game %d: the follower went another way", number)
		}
	}
}
