package advice

import (
	"sync"

	"nukerisk/internal/bot/general"
	"nukerisk/internal/bot/roster"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/rules/pact"
	"nukerisk/internal/study/plan"
)

// Hints gives the hints of one game, so that those of a turn follow one plan. Its zero value is ready.
type Hints struct {
	mu      sync.Mutex
	adviser *general.Adviser
}

// Next suggests the next move of the viewer, who is awaited and knows of these pacts.
func (h *Hints) Next(v *game.View, pacts pact.Standing, nameOf func(game.Seat) string) api.Hint {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.adviser == nil {
		h.adviser = roster.NewAdviser()
	}
	advice, b := h.adviser.Advise(v, pacts, nameOf), v.Rules().Board
	return api.Hint{
		Move: notation.FormatMove(b, advice.Move), Reason: advice.Reason,
		Plan: plan.Of(b, v.Viewer, advice.Plan), Alternative: advice.Alternative,
	}
}
