package servertest

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"nukerisk/internal/protocol/wire"
)

// Choose picks a move at random by what Legal says alone, as a client must. It
// likes a fight, so that games get somewhere.
func Choose(legal *wire.Legal) string {
	var moves []string
	add := func(weight int, format string, args ...any) {
		moves = append(moves, slices.Repeat([]string{string(legal.Seat) + " " + fmt.Sprintf(format, args...)}, weight)...)
	}
	if legal.Claim != nil {
		add(1, "claim %s", anyOf(legal.Claim))
	}
	if legal.Capital != nil {
		add(1, "capital %s", anyOf(legal.Capital))
	}
	if o := legal.Offer; o != nil {
		add(1, "offer %s %s", anyOf(o.Mine), anyOf(o.Theirs))
		add(1, "pass")
	}
	if legal.Step == wire.StepAnswer {
		add(1, "%s", anyOf([]string{"accept", "decline"}))
	}
	if p := legal.Place; p != nil {
		add(12, "place %s %d", anyOf(p.Territories), between(1, p.Max))
	}
	if legal.Arm != nil {
		add(5, "arm %s", volley(legal.Arm, 3))
	}
	if legal.Trades != nil {
		add(8, "trade %s", strings.Join(anyOf(legal.Trades).Cards, " "))
	}
	if legal.Nuke != nil {
		add(1, "nuke %s", anyOf(legal.Nuke))
	}
	if o := legal.Occupy; o != nil {
		add(1, "occupy %d", between(o.Min, o.Max))
	}
	if i := legal.Intercept; i != nil {
		add(1, "intercept none")
		add(1, "intercept %s", volley(i.Sites, i.Max))
	}
	chooseInCombat(legal, add)
	return anyOf(moves)
}

func chooseInCombat(legal *wire.Legal, add func(int, string, ...any)) {
	if legal.Attacks != nil {
		front := anyOf(legal.Attacks)
		add(2, "attack %s %s %d", front.From, anyOf(front.To), between(1, front.Dice))
		add(6, "blitz %s %s keep %d", front.From, anyOf(front.To), between(front.MinKeep, front.MaxKeep))
	}
	if l := legal.Launch; l != nil {
		site := anyOf(slices.Collect(maps.Keys(l.Sites)))
		targets, atSea := l.Reach[site]
		if !atSea {
			targets = l.Targets
		}
		if len(targets) > 0 {
			add(2, "launch %s from %s %d", anyOf(targets), site, between(1, l.Sites[site]))
		}
	}
	if legal.Moves != nil {
		route := anyOf(legal.Moves)
		to, armies, weapons := anyOf(route.To), between(0, route.Armies), between(0, route.Weapons)
		if slices.Contains(route.KeepsArmy, to) {
			armies = min(armies, route.Armies-1)
		}
		if weapons > 0 && !slices.Contains(route.NoWeapons, to) && (armies > 0 || !slices.Contains(route.NeedsArmy, to)) {
			add(1, "move %s %s %d weapons %d", route.From, to, armies, weapons)
		} else if armies > 0 {
			add(1, "move %s %s %d", route.From, to, armies)
		}
	}
	if legal.End {
		add(1, "end")
	}
}

func volley(sites map[string]int, most int) string {
	site := anyOf(slices.Collect(maps.Keys(sites)))
	return fmt.Sprint(site, " ", between(1, min(most, sites[site])))
}

func anyOf[T any](list []T) T { return list[rand.N(len(list))] }

// between favours the two ends, where a wrong range would show.
func between(least, most int) int { return anyOf([]int{least, most, least + rand.N(most-least+1)}) }
