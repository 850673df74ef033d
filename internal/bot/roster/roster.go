// Package roster lists, by name, the bots that a table can seat. The simulator has more, in package spar.
package roster

import (
	"fmt"
	"slices"
	"strings"

	"nukerisk/internal/bot"
	"nukerisk/internal/bot/cadet"
	"nukerisk/internal/bot/eval"
	"nukerisk/internal/bot/general"
	"nukerisk/internal/bot/random"
	"nukerisk/internal/bot/recruit"
	"nukerisk/internal/bot/veteran"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/pact"
)

// Kinds lists the bots, weakest first.
var Kinds = []bot.Kind{
	{Name: "random", Summary: "Makes any legal move.", New: random.New},
	{Name: "recruit", Summary: "Quick and plain: attacks whatever it outnumbers.", New: func(uint64) bot.Bot { return recruit.New() }},
	{Name: "cadet", Summary: "Holds back: takes little in a turn, and at first spares the weak.", New: func(seed uint64) bot.Bot { return cadet.New(veteran.Sound, seed) }},
	{Name: "veteran", Summary: "Fast and sound: takes continents, breaks yours, and kills for cards.", New: VeteranWith(veteran.Sound)},
	{Name: "general", Summary: "Searches every turn, with exact odds. The strongest.", New: GeneralWith(eval.Learnt)},
}

// VeteranWith returns the constructor of a veteran that plays in a style.
func VeteranWith(style veteran.Style) func(uint64) bot.Bot {
	return func(seed uint64) bot.Bot { return veteran.New(style, seed) }
}

// GeneralWith returns the constructor of a general that plays by some weights.
func GeneralWith(weights func() *eval.Net) func(uint64) bot.Bot {
	return func(seed uint64) bot.Bot { return general.New(weights(), general.Standard, seed) }
}

// NewAdviser returns what gives a game's hints.
func NewAdviser() *general.Adviser {
	return general.NewAdviser(general.New(eval.Learnt(), general.Standard, 0))
}

// Hint suggests the next move of the viewer, who is awaited, and gives the reason in a sentence.
func Hint(v *game.View, pacts pact.Standing) (game.Move, string) {
	advice := NewAdviser().Advise(v, pacts, game.Seat.Name)
	return advice.Move, advice.Reason
}

// findLevel returns the kind of bot with that name, with no character.
func findLevel(extra []bot.Kind, name string) (bot.Kind, error) {
	var names []string
	for _, kind := range slices.Concat(Kinds, extra) {
		if kind.Name == name {
			return kind, nil
		}
		names = append(names, kind.Name)
	}
	return bot.Kind{}, fmt.Errorf("unknown bot %.40q; the bots are %s", name, strings.Join(names, ", "))
}
