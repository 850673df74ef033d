package roster_test

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"nukerisk/internal/bot"
	"nukerisk/internal/bot/general"
	"nukerisk/internal/bot/roster"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/rules/pact"
)

func TestHintsGiveTheReason(t *testing.T) {
	for skill, want := range map[string]string{
		"claim-the-last":   `^It counts for most in the race for Australia\.$`,
		"trade-for-a-kill": `^The 25 builds help to put Blue out for 5 cards\b`,
		"strike-or-die":    `^Killing 70 armies there is worth more than this turn\.$`,
		"intercept":        `^Each weapon that got through would kill 2 armies\.$`,
		"finish":           `^A salvo that finishes a battle conquers\.`,
		"enter-wasteland":  `^Entering a wasteland takes it, and earns this turn's card\.$`,
	} {
		pupil := &pupil{adviser: roster.NewAdviser()}
		story(t, readSkill(t, "testdata/skills/"+skill+".nrisk", 0), pupil)
		if !slices.ContainsFunc(pupil.reasons, regexp.MustCompile(want).MatchString) {
			t.Errorf("%s: none of %q matches %q", skill, pupil.reasons, want)
		}
	}
}

// A pupil follows every hint, and remembers the reasons.
type pupil struct {
	adviser *general.Adviser
	reasons []string
}

func (p *pupil) Move(v *game.View) game.Move {
	advice := p.adviser.Advise(v, pact.Standing{}, game.Seat.Name)
	p.reasons = append(p.reasons, advice.Reason)
	return advice.Move
}

// After a restart a hint is worked out afresh, and yet has to use what the last one built.
func TestHintsFollowThrough(t *testing.T) {
	for _, file := range []string{"testdata/salvos-and-dice.nrisk", "testdata/skills/trade-for-a-kill.nrisk"} {
		checkSkill(t, file, func() bot.Bot { return hinter{t} })
	}
}

// TestHintsKeepTheirWord plays the openings of games by their hints. What a hint
// says is planned, the next hints must begin on, unless the dice have spoken first.
func TestHintsKeepTheirWord(t *testing.T) {
	const games, rounds = 4, 5
	planned := regexp.MustCompile(`^The plan is to (attack|launch at) (.*?)( from there)?, and so`)
	saysTheMove := regexp.MustCompile(`^(Put|Place|Build|Trade|Attack|Move|Launch|Shoot|End|Play|Claim) `)
	plans, strikes := 0, 0
	for n := range games {
		options := game.Thermonuclear.Defaults()
		options.Yield += n % 2 * 2 // a general arms for the first strike only where weapons pay
		rules, err := game.NewRules(board.World(), options, game.FirstSeats(4))
		if err != nil {
			t.Fatal(err)
		}
		record, _ := notation.New(rules, fmt.Sprint(n))
		s, adviser, others := record.State(), roster.NewAdviser(), newBot(t, "veteran")
		var v game.View
		var targets []string
		promised := false
		for !s.Over() && s.Round() <= rounds {
			s.View(s.Awaited(), &v)
			move, reason := others.Move(&v), ""
			if v.Viewer == game.Red && v.Round() > 0 {
				advice := adviser.Advise(&v, pact.Standing{}, game.Seat.Name)
				move, reason = advice.Move, advice.Reason
				if again := adviser.Advise(&v, pact.Standing{}, game.Seat.Name); !reflect.DeepEqual(again, advice) {
					t.Errorf("game %d: asked twice, it says %q and then %q", n, reason, again.Reason)
				}
			}
			if saysTheMove.MatchString(reason) {
				t.Errorf("game %d: %q says the move again", n, reason)
			}
			promised = promised || strings.Contains(reason, "first strike will be yours")
			if plan := planned.FindStringSubmatch(reason); plan != nil {
				targets = append(targets, plan[2])
			} else if v.Step() == game.StepCombat && len(targets) > 0 {
				if plans++; !slices.Contains(targets, rules.Board.Name(move.To)) && !strings.Contains(reason, "aim") {
					t.Errorf("game %d: it planned for %v, and then says %q", n, targets, reason)
				}
				targets = nil
			}
			if _, err := record.Play(move); err != nil {
				t.Fatal(err)
			}
		}
		if promised {
			if strikes++; s.FirstStriker() != game.Red {
				t.Errorf("game %d: red was promised the first strike, and %s had it", n, s.FirstStriker())
			}
		}
	}
	if plans < games || strikes == 0 {
		t.Errorf("only %d plans and %d first strikes were promised", plans, strikes)
	}
}
