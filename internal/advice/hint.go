package advice

import (
	"nukerisk/internal/api"
	"nukerisk/internal/bot/roster"
	"nukerisk/internal/game"
	"nukerisk/internal/notation"
	"nukerisk/internal/pact"
)

// Hint suggests the next move of the viewer, who is awaited and knows of these pacts.
func Hint(v *game.View, pacts pact.Standing) api.Hint {
	move, reason := roster.Hint(v, pacts)
	return api.Hint{Move: notation.FormatMove(v.Rules().Board, move), Reason: reason}
}
