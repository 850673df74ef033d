package eval

import "math"

// Logistic turns log-odds into a chance.
func Logistic(x float64) float64 {
	pair := [...]float64{x, 0}
	Softmax(pair[:])
	return pair[0]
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

func log(x float64) float32 { return bounded(Log(x)) }

func blend(chance, yes, no float64) float64 { return no + float64(chance*(yes-no)) }

// greater and lesser are max and min, without the built-ins' costly care for NaN.
func greater[F float32 | float64](a, b F) F {
	if b > a {
		return b
	}
	return a
}

func lesser[F float32 | float64](a, b F) F {
	if b < a {
		return b
	}
	return a
}
