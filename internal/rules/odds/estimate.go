package odds

import (
	"math"

	"nukerisk/internal/rules/game"
)

// Estimate is Exact up to MaxArmies, and past it an approximation that is
// marked as one. Each side needs at least one army.
func Estimate(attackers, defenders int, triples bool) Battle {
	if b, err := Exact(attackers, defenders, triples); err == nil {
		return b
	}
	return approximate(float64(attackers), float64(defenders), triples)
}

// approximate takes every roll to be three dice against two. After (a+d)/2
// such rolls one side is gone, and the attacker's losses until then are close
// to normally distributed.
func approximate(attackers, defenders float64, triples bool) Battle {
	full, mean, variance := fullRoll(triples)
	toTheEnd := (attackers + defenders) / 2
	z := (attackers - 1 - toTheEnd*mean) / math.Sqrt(toTheEnd*variance)
	rolls := min(attackers/mean, defenders/(2-mean))
	return Battle{
		Win:            math.Erfc(-z/math.Sqrt2) / 2,
		AttackerLosses: rolls * mean,
		DefenderLosses: rolls * (2 - mean),
		Nukes:          rolls * voidsPerRoll(full),
		Approximate:    true,
	}
}

// fullRoll returns three dice against two, and the mean and the variance of the attacker's loss in one that counts.
func fullRoll(triples bool) (full Throw, mean, variance float64) {
	full = Roll(game.MaxAttackDice, game.MaxDefendDice, triples)
	loss := full.Decided().AttackerLoss
	mean = loss[1] + 2*loss[2]
	return full, mean, loss[1] + 4*loss[2] - mean*mean
}
