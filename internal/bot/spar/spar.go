// Package spar holds sparring players: opponents with a fixed idea, so that the
// other bots are tuned and measured against more than their own kind.
//
// Only the command line and the trainer import it, which keeps its frozen weights
// out of the build for browsers.
package spar

import (
	_ "embed"

	"nukerisk/internal/bot/eval"
	"nukerisk/internal/bot/veteran"
)

var (
	//go:embed general-1.txt
	first string
	//go:embed general-2.txt
	second string
)

// The general's weights, frozen at two earlier stages of their tuning.
var (
	General1 = eval.Embed(first)
	General2 = eval.Embed(second)
)

// Turtle takes a card a turn and a small continent, and otherwise piles
// everything in one stack and waits.
var Turtle = veteran.Style{
	Continent: 1.5, Card: 1.5, Loot: 0.9, Caution: 1, Strike: 4, Pile: 1,
}

// Hunter wants no continents. It holds its sets, and spends everything on any
// elimination that it can route.
var Hunter = veteran.Style{
	Continent: 0.5, Break: 1, Card: 2, Loot: 2, Rival: 0.5, Land: 0.2, Damage: 0.2, Caution: 0.2, Hoard: 0.4, Strike: 2.5, Pile: 0.6,
}

// Raider trades at once, grabs continents, and lets nobody else keep one.
var Raider = veteran.Style{
	Continent: 3, Bold: 2, Break: 2, Envy: 1, Card: 1.5, Loot: 1.3, Rival: 0.2, Land: 0.3, Damage: 0.3, Lean: 0.6,
	Caution: 0.5, Guard: 0.7, Hoard: 100, Strike: 1.5, Arms: 0.1, Stockpile: 0.5, Pile: 0.6,
}

// Bomber builds only weapons, wherever the rules have them.
var Bomber = veteran.Style{
	Continent: 2, Break: 1, Card: 1.5, Loot: 1.5, Rival: 0.3, Land: 0.3, Damage: 0.3, Lean: 0.6,
	Caution: 0.5, Guard: 0.5, Hoard: 100, Strike: 2, Arms: 1, Stockpile: 1, Pile: 0.6,
}
