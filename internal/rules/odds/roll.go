// Package odds computes the exact chances of a battle.
package odds

import (
	"sync"

	"nukerisk/internal/rules/game"
)

// A Throw is the chances of one roll of the dice. They add up to 1.
type Throw struct {
	Pairs        int                             // armies that die, on both sides together, unless the roll is void
	AttackerLoss [game.MaxDefendDice + 1]float64 // the chance that the attacker loses 0, 1 or 2 of them
	Void         float64                         // F1
}

// Roll returns the chances when so many dice meet. With triples, three equal
// attack dice void the roll, as in Fallout.
func Roll(attackDice, defendDice int, triples bool) Throw {
	if triples {
		return falloutThrows()[attackDice][defendDice]
	}
	return plainThrows()[attackDice][defendDice]
}

type throws [game.MaxAttackDice + 1][game.MaxDefendDice + 1]Throw

var (
	plainThrows   = sync.OnceValue(func() *throws { return allThrows(false) })
	falloutThrows = sync.OnceValue(func() *throws { return allThrows(true) })
)

func allThrows(triples bool) *throws {
	var all throws
	for attack := 1; attack <= game.MaxAttackDice; attack++ {
		for defend := 1; defend <= game.MaxDefendDice; defend++ {
			all[attack][defend] = countThrows(attack, defend, triples)
		}
	}
	return &all
}

// countThrows has the engine judge every way in which the dice can fall.
func countThrows(attackDice, defendDice int, triples bool) Throw {
	ways := 1
	for range attackDice + defendDice {
		ways *= 6
	}
	t := Throw{Pairs: min(attackDice, defendDice)}
	for way := range ways {
		var r game.Roll
		for _, dice := range [][]game.Die{r.Attack[:attackDice], r.Defend[:defendDice]} {
			for i := range dice {
				dice[i], way = game.Die(way%6+1), way/6
			}
		}
		if r.Compare(); triples && r.Triple() {
			t.Void++
		} else {
			t.AttackerLoss[r.AttackerLoss]++
		}
	}
	t.Void /= float64(ways)
	for i := range t.AttackerLoss {
		t.AttackerLoss[i] /= float64(ways)
	}
	return t
}

// Decided returns the chances when a void roll is simply rolled again.
func (t Throw) Decided() Throw {
	for i := range t.AttackerLoss {
		t.AttackerLoss[i] /= 1 - t.Void
	}
	t.Void = 0
	return t
}

// ExpectedLosses returns what each side loses on average with as many dice as in a roll that is not void.
func ExpectedLosses(roll *game.Roll, triples bool) (attacker, defender float64) {
	throw := Roll(len(roll.AttackDice()), len(roll.DefendDice()), triples).Decided()
	attacker = throw.AttackerLoss[1] + 2*throw.AttackerLoss[2]
	return attacker, float64(throw.Pairs) - attacker
}
