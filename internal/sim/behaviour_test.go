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
		{"general,veteran,hunter,bomber", 2, "813bcde3a3e6fea9"},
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
