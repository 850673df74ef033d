// Package spar holds sparring players: opponents with a fixed idea, so that the
// other bots are tuned and measured against more than their own kind.
package spar

import "nukerisk/internal/bot/veteran"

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

// Raider attacks whatever it can beat, trades at once, and lets nobody keep a continent.
var Raider = veteran.Style{
	Continent: 4, Break: 4, Card: 2, Loot: 1.5, Rival: 0.4, Land: 0.8, Damage: 0.6, Lean: 0.6,
	Caution: 0.3, Guard: 0.5, Hoard: 100, Strike: 1.5, Arms: 0.1, Stockpile: 0.5, Pile: 0.6,
}

// Bomber builds only weapons, wherever the rules have them.
var Bomber = veteran.Style{
	Continent: 2, Break: 1, Card: 1.5, Loot: 1.5, Rival: 0.3, Land: 0.3, Damage: 0.3, Lean: 0.6,
	Caution: 0.5, Guard: 0.5, Hoard: 100, Strike: 2, Arms: 1, Stockpile: 1, Pile: 0.6,
}
