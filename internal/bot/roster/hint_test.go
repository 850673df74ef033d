package roster_test

import (
	"regexp"
	"testing"

	"nukerisk/internal/bot"
	"nukerisk/internal/bot/roster"
	"nukerisk/internal/game"
	"nukerisk/internal/pact"
)

func TestHintsGiveTheReason(t *testing.T) {
	for skill, want := range map[string]string{
		"claiming":         `^Claim .* Australia\.$`,
		"trade-for-a-kill": `^Trade now: the 25 builds help to put Blue out and win 5 cards\.$`,
		"card-strike":      `^Play the card of India: killing 40 armies there is worth more than this turn\.$`,
		"intercept":        `^Shoot down 4: each would kill 2 armies\.$`,
		"finish":           `^Launch 3 weapons at Indonesia: a salvo that finishes a battle conquers\.$`,
		"enter-wasteland":  `to Siam: entering a wasteland takes it, and earns this turn's card\.$`,
	} {
		s := readSkill(t, "testdata/skills/"+skill+".nrisk", 0).State()
		var v game.View
		s.View(s.Awaited(), &v)
		if _, reason := roster.Hint(&v, pact.Standing{}); !regexp.MustCompile(want).MatchString(reason) {
			t.Errorf("%s: %q does not match %q", skill, reason, want)
		}
	}
}

// Each hint is worked out afresh, and yet has to use what the last one built.
func TestHintsFollowThrough(t *testing.T) {
	for _, file := range []string{"testdata/salvos-and-dice.nrisk", "testdata/skills/trade-for-a-kill.nrisk"} {
		checkSkill(t, file, func() bot.Bot { return hinter{t} })
	}
}
