package odds

import (
	"fmt"

	"nukerisk/internal/rules/game"
)

// MaxArmies is the most armies on a side for which Exact answers.
const MaxArmies = 2000

// A Battle is the outlook of an attack fought to the end with the most dice.
// Attackers are the armies that can roll, not the one left behind. Where a
// triple's nuke lands is left aside.
type Battle struct {
	Win            float64 `json:"win"`
	AttackerLosses float64 `json:"attacker_losses"` // expected
	DefenderLosses float64 `json:"defender_losses"` // expected
	Nukes          float64 `json:"nukes"`           // triples expected, with Fallout

	// The chance that the attacker wins with n armies left, or the defender
	// does. Both are nil in an approximation.
	AttackersLeft []float64 `json:"attackers_left"`
	DefendersLeft []float64 `json:"defenders_left"`

	Approximate bool `json:"-"`
}

// negligible is below anything that a float64 sum of these chances could show.
// Skipping such states keeps the arithmetic out of slow subnormal numbers.
const negligible = 1e-280

// Exact follows the chance of every state that a battle can pass through.
func Exact(attackers, defenders int, triples bool) (Battle, error) {
	if min(attackers, defenders) < 1 || max(attackers, defenders) > MaxArmies {
		return Battle{}, fmt.Errorf("exact odds are for 1 to %d armies a side, not %d against %d", MaxArmies, attackers, defenders)
	}
	b := fight(certain(attackers), defenders, triples, Throw.Decided)
	b.AttackerLosses, b.DefenderLosses = float64(attackers), float64(defenders)
	for n, chance := range b.AttackersLeft {
		b.Win += chance
		b.AttackerLosses -= float64(n) * chance
	}
	for n, chance := range b.DefendersLeft {
		b.DefenderLosses -= float64(n) * chance
	}
	b.Win = min(b.Win, 1)
	return b, nil
}

// certain gives all the chance to one number of armies.
func certain(armies int) []float64 {
	chances := make([]float64, armies+1)
	chances[armies] = 1
	return chances
}

// fight fills in the survivors and the nukes of a battle that begins with n attackers by the
// chance start[n]. settle says what becomes of a void roll's chance.
func fight(start []float64, defenders int, triples bool, settle func(Throw) Throw) Battle {
	b := Battle{AttackersLeft: make([]float64, len(start))}
	// rows[k][d] is the chance of reaching a-k attackers against d defenders.
	var rows [game.MaxDefendDice + 1][]float64
	for k := range rows {
		rows[k] = make([]float64, defenders+1)
	}
	for a := len(start) - 1; a > 0; a-- {
		rows[0][defenders] += start[a]
		b.Nukes += fightRow(rows, min(a, game.MaxAttackDice), triples, settle)
		b.AttackersLeft[a] = rows[0][0]
		clear(rows[0])
		rows[0], rows[1], rows[2] = rows[1], rows[2], rows[0]
	}
	b.DefendersLeft = rows[0]
	return b
}

// fightRow passes the chances in rows[0] on to the states that a roll leads to,
// and returns the triples expected on the way.
func fightRow(rows [game.MaxDefendDice + 1][]float64, attackDice int, triples bool, settle func(Throw) Throw) (nukes float64) {
	var settled [game.MaxDefendDice + 1]Throw
	for dice := 1; dice < len(settled); dice++ {
		settled[dice] = settle(Roll(attackDice, dice, triples))
	}
	rolls := 0.0
	for d := len(rows[0]) - 1; d > 0; d-- {
		chance, t := rows[0][d], &settled[min(d, game.MaxDefendDice)]
		if chance < negligible {
			continue
		}
		rolls += chance
		for lost := 0; lost <= t.Pairs; lost++ {
			rows[lost][d-(t.Pairs-lost)] += chance * t.AttackerLoss[lost]
		}
	}
	return rolls * voidsPerRoll(Roll(attackDice, 1, triples))
}

// voidsPerRoll is how many void rolls are expected before one that counts.
func voidsPerRoll(t Throw) float64 { return t.Void / (1 - t.Void) }
