package odds

import (
	"math"
	"sync"

	"nukerisk/internal/rules/game"
)

// An Outlook sums up an attack fought to the end, for a search that weighs
// thousands of them. Triples are left aside.
//
// Bots must play alike on every platform, so each product that is added to
// something is converted first: that forbids a fused multiply-add.
type Outlook struct {
	Win     float64
	Left    float64 // the attackers expected to survive a win
	Spread  float64 // the variance of that number
	Holding float64 // the defenders expected to survive a defeat
}

// tabled is the number of armies a side below which Lookup is exact.
const tabled = 160

// The mean and the variance of what each defender costs in a long battle.
const (
	LossPerDefender   = 0.8534
	spreadPerDefender = 2.095
)

// Lookup returns the outlook of a battle from a table and, past its edge, from
// the normal approximation.
func Lookup(attackers, defenders int) Outlook {
	if max(attackers, defenders) < tabled {
		return outlooks()[defenders][attackers]
	}
	loss, spread := Price(defenders)
	margin := float64(attackers) - loss
	// A smooth |margin|, from which each side's survivors follow; exact when the margin is 0.
	square, blur := margin*margin, spread*8/math.Pi
	reach := math.Sqrt(math.Sqrt(float64(square*square) + float64(blur*blur)))
	return Outlook{
		Win:     Normal(margin / math.Sqrt(spread)),
		Left:    min(float64(attackers), max(1, (reach+margin)/2)),
		Spread:  spread,
		Holding: min(float64(defenders), max(1, (reach-margin)/(2*LossPerDefender))),
	}
}

// Price returns the mean and the variance of what an army of any size would
// lose in killing so many defenders.
func Price(defenders int) (loss, spread float64) {
	if defenders >= tabled/2 {
		return float64(float64(defenders) * LossPerDefender), float64(float64(defenders) * spreadPerDefender)
	}
	p := &prices()[defenders]
	return p.loss, p.spread
}

// prices is a column of the outlooks, kept apart so that it stays in the processor's cache.
var prices = sync.OnceValue(func() *[tabled / 2]price {
	column := new([tabled / 2]price)
	for defenders := range column {
		o := &outlooks()[defenders][tabled-1]
		column[defenders] = price{tabled - 1 - o.Left, o.Spread}
	}
	return column
})

type price struct{ loss, spread float64 }

// Normal is the standard normal distribution function to within 0.01, in
// arithmetic that every platform rounds alike.
func Normal(z float64) float64 {
	t := z * (0.8 + float64(0.18*z*z))
	return 0.5 + t/math.Sqrt(4+float64(4*t*t))
}

var outlooks = sync.OnceValue(func() *[tabled][tabled]Outlook {
	// Until the last loop the fields are sums over outcomes, not yet divided by their chances.
	table := new([tabled][tabled]Outlook)
	for n := 1; n < tabled; n++ {
		table[0][n] = Outlook{Win: 1, Left: float64(n), Spread: float64(n * n)}
		table[n][0] = Outlook{Holding: float64(n)}
	}
	for d := 1; d < tabled; d++ {
		for a := 1; a < tabled; a++ {
			throw := Roll(min(a, game.MaxAttackDice), min(d, game.MaxDefendDice), false)
			for lost, chance := range throw.AttackerLoss[:throw.Pairs+1] {
				table[d][a].add(chance, table[d-throw.Pairs+lost][a-lost])
			}
		}
	}
	for d := range table {
		for a := range table[d] {
			table[d][a].condition()
		}
	}
	return table
})

func (o *Outlook) add(chance float64, next Outlook) {
	o.Win += float64(chance * next.Win)
	o.Left += float64(chance * next.Left)
	o.Spread += float64(chance * next.Spread)
	o.Holding += float64(chance * next.Holding)
}

func (o *Outlook) condition() {
	const rare = 1e-9 // what is less likely than this cannot be divided by
	if o.Win > 0 {
		o.Left /= o.Win
		o.Spread = max(0, o.Spread/o.Win-float64(o.Left*o.Left))
	}
	o.Win = min(1, o.Win)
	o.Holding = max(1, o.Holding/max(rare, 1-o.Win))
}
