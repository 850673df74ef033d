package sim

import (
	"crypto/sha256"
	"fmt"
	"testing"

	"nukerisk/internal/rules/game"
)

// A change that should only be faster must leave these hashes alone. One that
// is meant to change the rules, the dice or a bot puts the new hash here.
func TestBehaviourIsUnchanged(t *testing.T) {
	for _, c := range []struct {
		bots  string
		games int
		want  string
	}{
		{fourRecruits, 25, "b67df38d2fa0df4f"},
		{"recruit,random,random", 10, "a00819d254471e27"},
		{"general,veteran,hunter,bomber", 2, "3c226f5f3b4b46e4"},
	} {
		hash := sha256.New()
		for _, set := range game.RuleSets {
			cfg := configOf(t, set.ID, "", c.bots, c.games)
			cfg.Record = true
			_, results := simulate(t, cfg)
			for _, r := range results {
				hash.Write([]byte(r.Record))
			}
		}
		if got := fmt.Sprintf("%.8x", hash.Sum(nil)); got != c.want {
			t.Errorf("the games of %s hash to %s, not %s", c.bots, got, c.want)
		}
	}
}

func TestBehaviourWithPactsIsUnchanged(t *testing.T) {
	for rules, want := range map[string]string{"thermonuclear": "ae5528c993d7b2b5", "fallout fog=on": "c1564a36861f6fcd"} {
		cfg := configOf(t, rules, "", "veteran/broker,veteran/sentinel,veteran/hawk,veteran", 12)
		cfg.Record, cfg.Pacts = true, true
		_, results := simulate(t, cfg)
		hash := sha256.New()
		for _, r := range results {
			fmt.Fprintln(hash, r.Record, r.Pacts, r.Betrayals)
		}
		if got := fmt.Sprintf("%.8x", hash.Sum(nil)); got != want {
			t.Errorf("the games of %s hash to %s, not %s", rules, got, want)
		}
	}
}
