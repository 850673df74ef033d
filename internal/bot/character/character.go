// Package character gives a bot a recognisable way of playing. A character wraps another bot. It
// makes the few moves that its own tactics or its promises call for, and leaves all the others to
// that bot.
package character

import (
	"nukerisk/internal/bot/diplomacy"
	"nukerisk/internal/bot/field"
	"nukerisk/internal/bot/spread"
	"nukerisk/internal/bot/veteran"
	"nukerisk/internal/rules/game"
)

// A Character is a way to play that a person can recognise.
type Character struct {
	ID string
	// CallSign is what it goes by at a table.
	CallSign string
	// Summary says what to expect of it.
	Summary string
	// Style is the prices of a veteran that has this character.
	Style veteran.Style

	personality diplomacy.Personality
	doctrine    doctrine
	remarks     map[Occasion][]string
}

// A tactic returns an order, if the position calls for it. An attack with an N is one roll of so many dice.
type tactic func(*Player) (field.Order, bool)

// A doctrine is a character's tactics. Each list is in order of precedence.
type doctrine struct {
	// deployment places the starting armies. With no shares, that is left to the bot.
	deployment spread.Doctrine

	builds  []tactic // once each, as the turn begins
	opening []tactic // before the bot's own attacks
	closing []tactic // when the bot would end its turn
	// intercept, if it is set, returns how many weapons to spend on a salvo.
	intercept func(*game.View) int
}

// All lists the characters.
var All = []*Character{&hawk, &sentinel, &scorcher, &broker}

// Plain has no doctrine. It only does what it has promised.
var Plain = &Character{
	Style: veteran.Sound,
	remarks: map[Occasion][]string{
		Betrayed: {"I will remember that."},
		Doomsday: {"These were built for this day."},
	},
}

// restyled returns a veteran's prices, with some changed.
func restyled(change func(*veteran.Style)) veteran.Style {
	style := veteran.Sound
	change(&style)
	return style
}
