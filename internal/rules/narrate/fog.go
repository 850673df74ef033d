package narrate

import "nukerisk/internal/rules/game"

// UnseenTarget is added to the launch of a salvo whose target is in fog: its
// owner is public, and the map does not show him (V3).
func (t Teller) UnseenTarget(owner game.Seat) string {
	return ": " + t.Name(owner) + "'s land, in the fog"
}
