// Package bot holds the computer's players. Each is given a [game.View] and
// returns a move; none can see another's cards or the order of the draw pile.
package bot

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"nukerisk/internal/bot/eval"
	"nukerisk/internal/bot/general"
	"nukerisk/internal/bot/spar"
	"nukerisk/internal/bot/veteran"
	"nukerisk/internal/game"
	"nukerisk/internal/pact"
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

// A Diplomat is a bot that makes pacts (T24). Any other declines them all.
type Diplomat interface {
	// Brief tells it the pacts that its seat knows of, whenever they have changed.
	Brief(pact.Standing)
	// Consider reports whether it accepts terms that are offered to the viewer.
	Consider(*game.View, pact.Terms) bool
	// Propose is asked once as each of its turns begins.
	Propose(*game.View) (pact.Terms, bool)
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
	{"veteran", "Fast and sound: takes continents, breaks yours, and kills for cards.", styled(veteran.Sound)},
	{"general", "Searches every turn, with exact odds. The strongest.", searching(eval.Tuned)},
}

// Sparring lists the bots that only the simulator offers, for tuning and experiments.
var Sparring = []Kind{
	{"turtle", "Takes a card a turn, and piles the rest in one stack.", styled(spar.Turtle)},
	{"hunter", "Holds its sets, and goes for every elimination.", styled(spar.Hunter)},
	{"raider", "Grabs continents, and breaks everyone else's.", styled(spar.Raider)},
	{"bomber", "Builds only weapons.", styled(spar.Bomber)},
	{"general-1", "The general, early in its tuning.", searching(spar.General1)},
	{"general-2", "The general, halfway through its tuning.", searching(spar.General2)},
}

func styled(style veteran.Style) func(uint64) Bot {
	return func(seed uint64) Bot { return veteran.New(style, seed) }
}

func searching(weights func() *eval.Weights) func(uint64) Bot {
	return func(seed uint64) Bot { return general.New(weights(), general.Standard, seed) }
}

// Hint suggests the next move of the viewer, who is awaited, and gives the reason in a sentence.
func Hint(v *game.View, pacts pact.Standing) (game.Move, string) {
	p := general.New(eval.Tuned(), general.Standard, 0)
	p.Brief(pacts)
	return p.Advise(v)
}

// Chances returns each seat's chance of winning, from what is public.
func Chances(p *game.Position) [game.MaxPlayers]float64 { return eval.Chances(p) }

// Find returns the kind of bot with that name.
func Find(name string) (Kind, error) {
	var names []string
	for _, kind := range slices.Concat(Kinds, Sparring) {
		if kind.Name == name {
			return kind, nil
		}
		names = append(names, kind.Name)
	}
	return Kind{}, fmt.Errorf("unknown bot %.40q; the bots are %s", name, strings.Join(names, ", "))
}
