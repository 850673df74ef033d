package sample

import (
	"slices"

	"nukerisk/internal/bot/field"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

// Beliefs are what a player could best believe of each occupied territory that fog hides.
type Beliefs struct {
	rivals    []game.Seat
	likeliest []belief
}

type belief struct {
	territory board.Territory
	owner     game.Seat
	spare     float64 // armies, beside the one that must be there
}

// BeliefsOf returns the guesses in a field on which no order has been tried.
func BeliefsOf(f *field.Field) (b Beliefs) {
	v := f.View
	for t := range v.Hidden().And(v.OccupiedByAnyone()).All() {
		b.likeliest = append(b.likeliest, belief{t, f.Owner[t], f.Armies[t] - 1})
	}
	if !b.Empty() {
		b.rivals = slices.Collect((v.Survivors() &^ v.Rules().Side(v.Viewer)).All())
	}
	return b
}

// Empty reports whether fog hides nothing that is occupied.
func (b Beliefs) Empty() bool { return len(b.likeliest) == 0 }

// Doubted varies the likeliest board, so that no line can count on what fog hides. One hidden territory
// in three goes to any rival. Each rival has from half to twice the spare armies, and half of them in one stack.
// Pick returns a number below n.
func (b Beliefs) Doubted(pick func(n int) int) map[board.Territory]game.Garrison {
	if b.Empty() {
		return nil
	}
	garrisons := make(map[board.Territory]game.Garrison, len(b.likeliest))
	var lands [game.Owners][]board.Territory
	var spare [game.Owners]float64
	for _, hidden := range b.likeliest {
		spare[hidden.owner] += hidden.spare
		// A rival keeps his first territory, which may be all that he has.
		if len(lands[hidden.owner]) > 0 && pick(3) == 0 {
			hidden.owner = b.rivals[pick(len(b.rivals))]
		}
		lands[hidden.owner] = append(lands[hidden.owner], hidden.territory)
		garrisons[hidden.territory] = game.Garrison{Owner: hidden.owner, Armies: 1}
	}
	for owner, land := range lands {
		if len(land) == 0 {
			continue
		}
		armies, stack := int(spare[owner]*[...]float64{0.5, 1, 1, 1.5, 2}[pick(5)]), land[pick(len(land))]
		for army := range armies {
			t := stack
			if army%2 == 1 {
				t = land[pick(len(land))]
			}
			garrisons[t] = game.Garrison{Owner: game.Seat(owner), Armies: garrisons[t].Armies + 1}
		}
	}
	return garrisons
}
