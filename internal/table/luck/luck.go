// Package luck is all the chance that a table's game has. The browser tests are built
// with another file in place of this one, so that each plays the same game in every run.
package luck

import (
	"crypto/rand"
	mathrand "math/rand/v2"
	"strings"
)

// Seed returns a seed for the dice and the cards, which cannot be guessed from its commitment.
func Seed() string { return strings.ToLower(rand.Text() + rand.Text()) }

// Number returns a seed for a bot, or for the order of play.
func Number() uint64 { return mathrand.Uint64() }
