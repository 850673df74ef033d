// Package bot is what a computer's player must do. It is given a [game.View] and
// returns a move, so none can see a secret. Each bot has a folder, and roster lists them.
package bot

import (
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/pact"
)

// A Bot plays one seat of one game. It may be made afresh at any step, as after
// a restart, so it must be able to go on from the view alone.
type Bot interface {
	// Move returns a legal move for the viewer, who is awaited. The move's
	// volleys are good until the next call.
	Move(v *game.View) game.Move
}

// A Watcher is a bot that also follows the game's events, as far as its seat may know them.
type Watcher interface {
	Watch(events []game.Event)
}

// A Searcher is a bot that may think for long.
type Searcher interface {
	// StopWhen has it hurry through every move once done is closed. Those are still legal.
	StopWhen(done <-chan struct{})
}

// A Diplomat is a bot that makes pacts (T24). Any other declines them all.
type Diplomat interface {
	// Brief tells it the pacts that its seat knows of, whenever they have changed.
	Brief(pact.Standing)
	// Consider reports whether it accepts terms that are offered to the viewer.
	Consider(*game.View, pact.Terms) bool
	// Propose is asked once as each of its turns begins, for a proposal, a warning or a notice.
	Propose(*game.View) (pact.Terms, bool)
}

// An Explainer is a Diplomat that gives its reasons to a person.
type Explainer interface {
	// Explain says why the viewer declines terms or, if they are his own, puts them.
	// It tells nothing that fog hides from the other seat, and may be empty.
	Explain(*game.View, pact.Terms) string
}

// A Kind is a bot by name.
type Kind struct {
	Name    string
	Summary string
	// New makes a player. The same seed gives the same play; it is never the game's seed.
	New func(seed uint64) Bot
	// Release, if it is set, frees what the kind keeps from one game to the next.
	Release func()
}
