package sim

import (
	"math/rand/v2"
	"strings"
	"testing"

	"nukerisk/internal/maps/atlas"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/testkit/gametest"
)

// An illegal move stops the run, so this also shows that the bots know every rule.
func TestBotsFinishGamesUnderAnyRulesOnAnyMap(t *testing.T) {
	for name, games := range map[string]int{"recruit": 100, "veteran": 16, "random": 16} {
		for n := range games {
			// At a toll of 0 or 100 a game may have no end (H2).
			rng := rand.New(rand.NewPCG(uint64(n), 2))
			rules := gametest.AnyRules(rng, "round-limit", "0", "toll", []string{"25", "50", "75"}[n%3])
			cfg := configOf(t, "classic", "", strings.Repeat(name+",", len(rules.Players)-1)+name, 1)
			cfg.Variants = []Variant{{Options: rules.Options, Map: atlas.Of(rules.Board)}}
			for _, team := range rules.Teams {
				var places []int
				for place, seat := range rules.Players {
					if team.Has(seat) {
						places = append(places, place)
					}
				}
				cfg.Teams = append(cfg.Teams, places)
			}
			if _, results := simulate(t, cfg); results[0].Outcome == Unfinished {
				t.Errorf("%s did not finish %s on %s", name, notation.FormatOptions(rules.Options), rules.Board.MapID)
			}
		}
	}
}
