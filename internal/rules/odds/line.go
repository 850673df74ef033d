package odds

import "math"

// A Leg is the outlook for one territory of a line of attack.
type Leg struct {
	// Win is the chance of taking it and all before it. As in a Battle, a triple
	// is rolled again, and where its nuke lands is left aside.
	Win float64
	// Unbroken is the chance of doing so without rolling any triple.
	Unbroken float64
	// Armies is how many are expected to move in, if it is taken.
	Armies      float64
	Approximate bool
}

// Line follows attackers through territories with so many defenders. Each battle is
// fought to the end with the most dice. All the survivors move in, and all but one go on.
// It is exact for as long as that costs no more than the largest exact battle.
func Line(attackers int, defenders []int, triples bool) []Leg {
	exact, faced := 0, 0
	for _, d := range defenders {
		if faced += d; max(attackers, d) > MaxArmies || attackers*faced > MaxArmies*MaxArmies {
			break
		}
		exact++
	}
	var legs []Leg
	if exact > 0 {
		legs = exactLine(attackers, defenders[:exact], triples)
	}
	if exact < len(defenders) {
		legs = append(legs, approximateLine(attackers, defenders, triples)[exact:]...)
	}
	// An approximation may not promise more than the leg before it.
	for i := 1; i < len(legs); i++ {
		legs[i].Win, legs[i].Unbroken = min(legs[i].Win, legs[i-1].Win), min(legs[i].Unbroken, legs[i-1].Unbroken)
	}
	return legs
}

func exactLine(attackers int, defenders []int, triples bool) []Leg {
	legs := make([]Leg, len(defenders))
	going, unbroken := certain(attackers), certain(attackers)
	for i, d := range defenders {
		leg := &legs[i]
		going = fight(going, d, triples, Throw.Decided).AttackersLeft
		leg.Win, leg.Armies, _ = moments(going)
		leg.Unbroken, going = leg.Win, leaveOne(going)
		if triples {
			// A void roll's chance is passed on to no state, so it drops out.
			unbroken = fight(unbroken, d, triples, func(t Throw) Throw { return t }).AttackersLeft
			leg.Unbroken, _, _ = moments(unbroken)
			unbroken = leaveOne(unbroken)
		}
	}
	return legs
}

// leaveOne turns the chances of so many armies in a territory into those of so many attackers from it (B10).
func leaveOne(armies []float64) []float64 { return armies[min(1, len(armies)):] }

// moments returns the chance that any armies are left and, if some are, the mean and the variance of their number.
func moments(left []float64) (chance, mean, variance float64) {
	for n, p := range left {
		chance, mean, variance = chance+p, mean+float64(n)*p, variance+float64(n*n)*p
	}
	if chance == 0 {
		return 0, 0, 0
	}
	mean /= chance
	// No battle is certain, however near to it the sum has been rounded.
	return min(math.Nextafter(1, 0), chance), mean, variance/chance - mean*mean
}

// approximateLine takes the sum of the losses so far to be normally distributed.
func approximateLine(attackers int, defenders []int, triples bool) []Leg {
	legs, costs := make([]Leg, len(defenders)), map[int]cost{}
	full, _, _ := fullRoll(triples)
	var sum cost
	for i, d := range defenders {
		// Past this many, each further defender costs the same.
		const few = 30
		base := min(d, few)
		if _, known := costs[base]; !known {
			costs[base] = costOf(base, triples)
		}
		sum = sum.plus(costs[base], 1).plus(costPerDefender(triples), float64(d-base))
		left := float64(attackers-i) - sum.losses
		win := math.Erfc(-(left-0.5)/math.Sqrt(2*sum.variance)) / 2
		legs[i] = Leg{Win: win, Unbroken: win, Armies: max(1, left), Approximate: true}
		if triples {
			legs[i].Unbroken *= math.Pow(1-full.Void, sum.nukes/voidsPerRoll(full))
		}
	}
	return legs
}

// A cost is what an army that never runs short of dice pays for some defenders.
type cost struct{ losses, variance, nukes float64 }

func (c cost) plus(d cost, times float64) cost {
	return cost{c.losses + times*d.losses, c.variance + times*d.variance, c.nukes + times*d.nukes}
}

func costOf(defenders int, triples bool) cost {
	const plenty = 150
	b := fight(certain(plenty), defenders, triples, Throw.Decided)
	_, left, variance := moments(b.AttackersLeft)
	return cost{plenty - left, variance, b.Nukes}
}

func costPerDefender(triples bool) cost {
	full, mean, variance := fullRoll(triples)
	kills := 2 - mean
	return cost{mean / kills, 4 * variance / (kills * kills * kills), voidsPerRoll(full) / kills}
}
