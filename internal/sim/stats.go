package sim

import (
	"math"

	"gonum.org/v1/gonum/stat/distuv"
)

// confidence is the level of every interval.
const confidence = 0.95

// An Estimate is a mean, or a share, with its 95% interval.
type Estimate struct {
	Mean  float64 `json:"mean"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
	Games int     `json:"games"` // that it is taken over
}

// A sample gathers one number from each game.
type sample struct {
	n, sum, squares float64
}

func (s *sample) add(x float64) { s.n, s.sum, s.squares = s.n+1, s.sum+x, s.squares+x*x }

// quantile returns how many standard errors a two-sided interval spans each way.
func quantile(level float64) float64 { return math.Sqrt2 * math.Erfinv(level) }

// student is like quantile, for a standard error that was itself estimated with df degrees of freedom.
func student(level, df float64) float64 {
	return distuv.StudentsT{Sigma: 1, Nu: df}.Quantile((1 + level) / 2)
}

// mean returns the mean, with Student's interval at that level.
func (s sample) mean(level float64) Estimate {
	if s.n == 0 {
		return Estimate{}
	}
	mean, margin := s.sum/s.n, 0.0
	if df := s.n - 1; df > 0 {
		margin = student(level, df) * math.Sqrt(max(0, s.squares-s.sum*mean)/df/s.n)
	}
	return Estimate{mean, mean - margin, mean + margin, int(s.n)}
}

// within cuts an interval to the values that its measure can take.
func (e Estimate) within(least, most float64) Estimate {
	e.Low, e.High = max(least, e.Low), min(most, e.High)
	return e
}

// most is the largest value that a game can have in a unit. The least is 0.
func (u Unit) most() float64 {
	if u == PerGame {
		return math.Inf(1)
	}
	return 1
}

// Share returns hits out of games, with Wilson's interval.
func Share(hits, games int) Estimate {
	if games == 0 {
		return Estimate{}
	}
	n, z := float64(games), quantile(confidence)
	share := float64(hits) / n
	centre := (share + z*z/(2*n)) / (1 + z*z/n)
	margin := z / (1 + z*z/n) * math.Sqrt(share*(1-share)/n+z*z/(4*n*n))
	return Estimate{share, max(0, min(share, centre-margin)), min(1, max(share, centre+margin)), games}
}
