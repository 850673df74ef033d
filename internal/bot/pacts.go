package bot

import (
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/pact"
)

// These put a question to any bot, once it has been told what its seat knows of
// the pacts. A bot that is no [Diplomat] proposes nothing, and declines everything.

// Move asks a bot for the viewer's move.
func Move(b Bot, v *game.View, known pact.Standing) game.Move {
	brief(b, known)
	return b.Move(v)
}

// Propose asks a bot, as its turn begins, for terms to put to another seat in the viewer's name.
func Propose(b Bot, v *game.View, known pact.Standing) (terms pact.Terms, wanted bool) {
	if diplomat := brief(b, known); diplomat != nil {
		terms, wanted = diplomat.Propose(v)
	}
	return terms, wanted && terms.From == v.Viewer
}

// Consider reports whether a bot accepts terms that are offered to the viewer.
func Consider(b Bot, v *game.View, known pact.Standing, terms pact.Terms) bool {
	diplomat := brief(b, known)
	return diplomat != nil && diplomat.Consider(v, terms)
}

// Explain returns a bot's reason for declining terms, or for proposing them. It may be empty.
func Explain(b Bot, v *game.View, terms pact.Terms) string {
	if explainer, ok := b.(Explainer); ok {
		return explainer.Explain(v, terms)
	} else if _, ok := b.(Diplomat); !ok {
		return "I make no deals."
	}
	return ""
}

func brief(b Bot, known pact.Standing) Diplomat {
	diplomat, ok := b.(Diplomat)
	if ok {
		diplomat.Brief(known)
	}
	return diplomat
}
