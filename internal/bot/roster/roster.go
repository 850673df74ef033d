// Package roster lists our bots by name.
package roster

import (
	"fmt"
	"slices"
	"strings"

	"nukerisk/internal/bot"
	"nukerisk/internal/bot/eval"
	"nukerisk/internal/bot/general"
	"nukerisk/internal/bot/random"
	"nukerisk/internal/bot/recruit"
	"nukerisk/internal/bot/spar"
	"nukerisk/internal/bot/veteran"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/pact"
)

// Kinds lists the bots, weakest first.
var Kinds = []bot.Kind{
	{Name: "random", Summary: "Makes any legal move.", New: random.New},
	{Name: "recruit", Summary: "Quick and plain, for a first game.", New: func(uint64) bot.Bot { return recruit.New() }},
	{Name: "veteran", Summary: "Fast and sound: takes continents, breaks yours, and kills for cards.", New: styled(veteran.Sound)},
	{Name: "general", Summary: "Searches every turn, with exact odds. The strongest.", New: learnt(eval.Learnt)},
}

// Sparring lists the bots that only the simulator offers, for tuning and experiments.
var Sparring = []bot.Kind{
	{Name: "turtle", Summary: "Takes a card a turn, and piles the rest in one stack.", New: styled(spar.Turtle)},
	{Name: "hunter", Summary: "Holds its sets, and goes for every elimination.", New: styled(spar.Hunter)},
	{Name: "raider", Summary: "Grabs continents, and breaks everyone else's.", New: styled(spar.Raider)},
	{Name: "bomber", Summary: "Builds only weapons.", New: styled(spar.Bomber)},
	{Name: "farmer", Summary: "Asks everybody for an alliance, farms cards in its own wastelands, and strikes late.", New: spar.Farmer},
	{Name: "turncoat", Summary: "Asks everybody for peace, and keeps none.", New: spar.Turncoat},
	{Name: "sniper", Summary: "Asks everybody for peace, hoards weapons, and wipes out whoever holds cards.", New: spar.Sniper},
	{Name: "general-1", Summary: "The general, a tenth of the way through its training.", New: learnt(spar.General1)},
	{Name: "general-2", Summary: "The general, a sixth of the way through its training.", New: learnt(spar.General2)},
}

func styled(style veteran.Style) func(uint64) bot.Bot {
	return func(seed uint64) bot.Bot { return veteran.New(style, seed) }
}

func learnt(weights func() *eval.Net) func(uint64) bot.Bot {
	return func(seed uint64) bot.Bot { return general.New(weights(), general.Standard, seed) }
}

// NewAdviser returns what gives a game's hints.
func NewAdviser() *general.Adviser {
	return general.NewAdviser(general.New(eval.Learnt(), general.Standard, 0))
}

// Hint suggests the next move of the viewer, who is awaited, and gives the reason in a sentence.
func Hint(v *game.View, pacts pact.Standing) (game.Move, string) {
	return NewAdviser().Advise(v, pacts)
}

// Chances returns each seat's chance of winning, from what is public.
func Chances(p *game.Position) [game.MaxPlayers]float64 { return eval.Chances(eval.Learnt(), p) }

// findLevel returns the kind of bot with that name, with no character.
func findLevel(name string) (bot.Kind, error) {
	var names []string
	for _, kind := range slices.Concat(Kinds, Sparring) {
		if kind.Name == name {
			return kind, nil
		}
		names = append(names, kind.Name)
	}
	return bot.Kind{}, fmt.Errorf("unknown bot %.40q; the bots are %s", name, strings.Join(names, ", "))
}
