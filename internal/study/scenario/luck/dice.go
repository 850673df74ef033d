// Package luck takes chance out of a scenario. Its dice let every attack win, at
// the usual cost, and its Tally counts how often real dice would have done as much.
package luck

import (
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/odds"
)

// Dice appends the dice for a legal move: none, unless it is an attack or a blitz.
// A roll depends only on the armies that face each other, so a battle goes the
// same way in a blitz as roll by roll, and at every try.
func Dice(p *game.Position, m *game.Move, dice []game.Die) []game.Die {
	if m.Kind != game.MoveAttack && m.Kind != game.MoveBlitz {
		return dice
	}
	attackers, defenders := p.Spare(m.Seat, m.From), p.Armies(m.To)
	if m.Kind == game.MoveAttack {
		dice, _, _ = roll(dice, m.N, attackers, defenders)
		return dice
	}
	kept := 0
	if m.Stated {
		kept = m.N - p.Garrison(m.From)
	}
	for attackers > kept && defenders > 0 {
		dice, attackers, defenders = roll(dice, min(game.MaxAttackDice, attackers-kept), attackers, defenders)
	}
	return dice
}

// roll appends one roll's dice, and returns the armies that it leaves.
func roll(dice []game.Die, attackDice, attackers, defenders int) (_ []game.Die, attackersLeft, defendersLeft int) {
	defendDice := min(game.MaxDefendDice, defenders)
	throw := &throws[0][attackDice][defendDice]
	lost := usualLoss(throw, attackers, defenders)
	dice = append(dice, []game.Die{5, 4, 2}[:attackDice]...)
	dice = append(dice, [][]game.Die{{3, 1}, {6, 3}, {6, 4}}[lost][:defendDice]...)
	return dice, attackers - lost, defenders - (throw.Pairs - lost)
}

// usualLoss is the median of what a roll costs the attacker, among the battles that he goes on to win.
func usualLoss(throw *odds.Throw, attackers, defenders int) int {
	var upTo [game.MaxDefendDice + 1]float64
	total := 0.0
	for lost := range throw.Pairs + 1 {
		switch a, d := attackers-lost, defenders-(throw.Pairs-lost); {
		case d == 0:
			total += throw.AttackerLoss[lost]
		case a > 0:
			total += float64(throw.AttackerLoss[lost] * odds.Lookup(a, d).Win)
		}
		upTo[lost] = total
	}
	lost := 0
	for upTo[lost] < total/2 {
		lost++
	}
	return lost
}

// throws has the chances of a roll by its dice, without triples and with them rolled again.
var throws = func() (table [2][game.MaxAttackDice + 1][game.MaxDefendDice + 1]odds.Throw) {
	for triples := range table {
		for a := 1; a <= game.MaxAttackDice; a++ {
			for d := 1; d <= game.MaxDefendDice; d++ {
				table[triples][a][d] = odds.Roll(a, d, triples == 1).Decided()
			}
		}
	}
	return table
}()
