package sim

import (
	"crypto/sha256"
	"fmt"
	"testing"

	"nukerisk/internal/game"
)

// A change that should only be faster must leave these hashes alone. One that
// is meant to change the rules, the dice or a bot puts the new hash here.
func TestBehaviourIsUnchanged(t *testing.T) {
	for _, c := range []struct {
		bots  string
		games int
		want  string
	}{
		{fourRecruits, 25, "861b9de9edc13bce"},
		{"recruit,random,random", 10, "7e4fd8e0322993b3"},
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
