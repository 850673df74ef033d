package analyst

import "math"

// An outcome is how one play-out ended.
type outcome struct {
	chance   float64
	luck     float64
	story    story
	holdings holdings
}

// An estimate is a mean, and its standard error.
type estimate struct{ mean, err float64 }

func (e estimate) low(errors float64) float64  { return e.mean - float64(errors*e.err) }
func (e estimate) high(errors float64) float64 { return e.mean + float64(errors*e.err) }

// gain estimates how much more one line wins than another, from play-outs of both on the same dice.
// Whatever part of the difference goes with their difference in luck is taken out.
func gain(line, other []outcome) estimate {
	// A few play-outs can all agree by chance. So it is as if one more had differed by this much.
	const surprise = 0.2
	n := float64(len(line))
	var meanGain, meanLuck, gainSquares, luckSquares, products float64
	for i := range line {
		meanGain += (line[i].chance - other[i].chance) / n
		meanLuck += (line[i].luck - other[i].luck) / n
	}
	for i := range line {
		g, l := line[i].chance-other[i].chance-meanGain, line[i].luck-other[i].luck-meanLuck
		gainSquares, luckSquares, products = gainSquares+float64(g*g), luckSquares+float64(l*l), products+float64(g*l)
	}
	slope := 0.0
	if luckSquares > 0 {
		slope = max(0, min(2, products/luckSquares))
	}
	residue := max(0, gainSquares-float64(2*slope*products)+float64(slope*slope*luckSquares))
	return estimate{meanGain - float64(slope*meanLuck), math.Sqrt((residue + surprise*surprise) / (n - 1) / n)}
}

// worth estimates how often a line wins.
func worth(line []outcome) estimate {
	e := gain(line, make([]outcome, len(line)))
	e.mean = max(0, min(1, e.mean))
	return e
}

// average is the mean of some measure of the outcomes.
func average(outcomes []outcome, measure func(*outcome) float64) (mean float64) {
	for i := range outcomes {
		mean += measure(&outcomes[i])
	}
	return mean / float64(len(outcomes))
}
