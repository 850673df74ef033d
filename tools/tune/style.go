package main

import (
	"fmt"
	"math/rand/v2"
	"reflect"

	"nukerisk/internal/bot"
	"nukerisk/internal/bot/veteran"
	"nukerisk/internal/rules/game"
)

// styleCmd tunes a veteran's style by simultaneous perturbation (SPSA). Two styles, with opposite
// changes to every number, play the same deal against the same opponents. If only one of them wins,
// the style moves towards it.
type styleCmd struct {
	mix
	Pairs int     `default:"20000" help:"Pairs of games."`
	Rate  float64 `default:"0.03" help:"The first step, as a share of a change; it falls to 0."`
}

func (c *styleCmd) Run() error {
	rng := rand.New(rand.NewPCG(c.Seed, 0))
	style := veteran.Sound
	for pair := range c.Pairs {
		change := perturbation(&style, rng)
		seed, lead := rng.Uint64(), 0.0
		for _, sign := range []float64{1, -1} {
			won, err := c.wins(shifted(style, change, sign), style, seed)
			if err != nil {
				return err
			}
			if won {
				lead += sign
			}
		}
		style = shifted(style, change, lead*c.Rate*(1-float64(pair)/float64(c.Pairs)))
		if (pair+1)%max(1, c.Pairs/5) == 0 {
			for i, number := range numbers(&style) {
				fmt.Printf("%s: %.2f, ", reflect.TypeOf(style).Field(i).Name, *number)
			}
			fmt.Println()
		}
	}
	return nil
}

func (c *styleCmd) wins(candidate, current veteran.Style, seed uint64) (bool, error) {
	rng := rand.New(rand.NewPCG(seed, 0))
	rules, players, err := c.table(rng, func() bot.Bot { return veteran.New(current, 0) })
	if err != nil {
		return false, err
	}
	seat := game.Seat(rng.IntN(len(players)))
	players[seat] = veteran.New(candidate, 0)
	end, err := play(rules, players, seed, fullGame, nil)
	return err == nil && end.Winners().Has(seat), err
}

// numbers returns a style's numbers, which are its first fields.
func numbers(s *veteran.Style) (list []*float64) {
	for _, value := range reflect.ValueOf(s).Elem().Fields() {
		if number, ok := value.Addr().Interface().(*float64); ok {
			list = append(list, number)
		}
	}
	return list
}

func perturbation(s *veteran.Style, rng *rand.Rand) (change []float64) {
	for _, number := range numbers(s) {
		change = append(change, (0.08+0.25**number)*float64(2*rng.IntN(2)-1))
	}
	return change
}

func shifted(s veteran.Style, change []float64, by float64) veteran.Style {
	for i, number := range numbers(&s) {
		*number = max(0, *number+by*change[i])
	}
	return s
}
