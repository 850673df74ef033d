// Package bot holds the computer's players. Each is given a [game.View] and
// returns a move; none can see another's cards or the order of the draw pile.
package bot

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"nukerisk/internal/game"
)

// A Bot plays one seat of one game. It may be made afresh at any step, as after
// a restart, so it must be able to go on from the view alone.
type Bot interface {
	// Move returns a legal move for the viewer, who is awaited. The move's
	// volleys are good until the next call.
	Move(v *game.View) game.Move
}

// A Watcher is a bot that also follows the game's public events.
type Watcher interface {
	Watch(events []game.Event)
}

// A Kind is a bot by name.
type Kind struct {
	Name    string
	Summary string
	// New makes a player. The same seed gives the same play; it is never the game's seed.
	New func(seed uint64) Bot
}

// Kinds lists the bots, weakest first.
var Kinds = []Kind{
	{"random", "Makes any legal move.", func(seed uint64) Bot { return &random{rng: rand.New(rand.NewPCG(seed, 0))} }},
	{"recruit", "Quick and plain, for a first game.", func(uint64) Bot { return new(recruit) }},
}

// Find returns the kind of bot with that name.
func Find(name string) (Kind, error) {
	var names []string
	for _, kind := range Kinds {
		if kind.Name == name {
			return kind, nil
		}
		names = append(names, kind.Name)
	}
	return Kind{}, fmt.Errorf("unknown bot %.40q; the bots are %s", name, strings.Join(names, ", "))
}
