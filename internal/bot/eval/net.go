package eval

import (
	"math"

	"nukerisk/internal/game"
)

// Hidden counts the network's hidden units.
const Hidden = 16

// A Net scores one player: a weighted sum of his features, plus one layer of
// rectified units for what they mean together.
type Net struct {
	Direct [Inputs]float32
	In     [Inputs][Hidden]float32
	Out    [Hidden]float32
}

// Score returns a player's score, and leaves the hidden units' values in hidden.
func (n *Net) Score(x *Features, hidden *[Hidden]float32) (score float32) {
	// The sums are kept in registers, half of the units at a time.
	for half := 0; half < Hidden; half += 8 {
		var a, b, c, d, e, f, g, h float32
		for i, value := range x {
			if value == 0 {
				continue
			}
			w := (*[8]float32)(n.In[i][half:])
			a, b, c, d = a+float32(value*w[0]), b+float32(value*w[1]), c+float32(value*w[2]), d+float32(value*w[3])
			e, f, g, h = e+float32(value*w[4]), f+float32(value*w[5]), g+float32(value*w[6]), h+float32(value*w[7])
		}
		*(*[8]float32)(hidden[half:]) = [8]float32{a, b, c, d, e, f, g, h}
	}
	for i, value := range x {
		score += float32(value * n.Direct[i])
	}
	for j, value := range hidden {
		if value > 0 {
			score += float32(value * n.Out[j])
		}
	}
	return score
}

// Judge returns the surveyed players' chances of winning, in the survey's order.
func (n *Net) Judge(s *Survey) [game.MaxPlayers]float64 {
	const landAtTheLimit = 8 // B19: in the last round, territories are all that counts
	var hidden [Hidden]float32
	var scores [game.MaxPlayers]float64
	endgame := s.f.Endgame()
	for i := range s.Players {
		x := &s.Features[i]
		scores[i] = float64(float64(n.Score(x, &hidden))*(1-endgame/2)) + float64(landAtTheLimit*endgame*float64(x[lands]))
	}
	Softmax(scores[:s.Players])
	return scores
}

// Softmax turns scores into chances that add up to 1.
func Softmax(scores []float64) {
	top, total := math.Inf(-1), 0.0
	for _, score := range scores {
		top = max(top, score)
	}
	for i := range scores {
		scores[i] = exp(scores[i] - top)
		total += scores[i]
	}
	for i := range scores {
		scores[i] /= total
	}
}

// exp is close to math.Exp for x up to 0, and the same on every platform.
func exp(x float64) float64 {
	const squarings = 10
	y := 1 + float64(max(x, -30)*(1.0/(1<<squarings)))
	for range squarings {
		y *= y
	}
	return float64(y)
}

// Log is within 0.002 of math.Log for a positive x, and the same on every platform.
func Log(x float64) float64 {
	const mantissa = 1<<52 - 1
	bits := math.Float64bits(x)
	m := math.Float64frombits(bits&mantissa | 1023<<52) // from 1 to 2
	z := (m - 1) / (m + 1)
	return float64(math.Ln2*float64(int(bits>>52)-1023)) + float64(z*(2+float64(0.715*z*z)))
}

func log(x float64) float32 { return float32(Log(x)) }
