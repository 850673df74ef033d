package advice

import (
	"fmt"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/pact"
)

// Betrayals warns of each of the viewer's pacts that a move would break, and each warning that it would defy.
func Betrayals(v *game.View, move game.Move, pacts pact.Standing, nameOf func(game.Seat) string) (warnings []api.Warning) {
	for _, p := range pacts.Active {
		if p.BrokenBy(v.Position, move) {
			kind, text := api.WarningPact, fmt.Sprintf("This breaks your pact with %s: %s.", nameOf(p.Partner(move.Seat)), p.Describe(v.Rules().Board, nameOf))
			if p.Kind == pact.Warning { // he has promised nothing
				kind, text = api.WarningSlip, fmt.Sprintf("This defies the warning from %s, who has promised a reprisal.", nameOf(p.From))
			}
			warnings = append(warnings, api.Warning{Kind: kind, Rule: "T24", Text: text})
		}
	}
	return warnings
}
