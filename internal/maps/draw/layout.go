package draw

import (
	"math"

	"nukerisk/internal/maps/atlas"
)

// layOut places territories from their borders alone, so that distances on the page follow those on the board:
// by classical scaling, which finds the general shape, and then by stress majorization, which evens it out.
func layOut(p *Plan) []atlas.Point {
	distance := distances(p)
	centres := classicalScaling(distance)
	for range 200 {
		for i := range centres {
			var sum vec
			total := 0.0
			for j := range centres {
				if j != i {
					apart := centres[i].minus(centres[j])
					weight := 1 / (distance[i][j] * distance[i][j])
					sum = sum.plus(centres[j].plus(apart.times(distance[i][j] / greater(apart.length(), 1e-9))).times(weight))
					total += weight
				}
			}
			centres[i] = sum.times(1 / total)
		}
	}
	points := make([]atlas.Point, len(centres))
	for i, centre := range centres {
		points[i] = atlas.Point{X: 1.25 * centre.X, Y: centre.Y} // screens are wide
	}
	return points
}

// distances returns the shortest way between each two territories. Lanes and frontiers count for more, which
// keeps continents together.
func distances(p *Plan) [][]float64 {
	n := len(p.Territories)
	distance := make([][]float64, n)
	for i := range distance {
		distance[i] = make([]float64, n)
		for j := range n {
			if j != i {
				distance[i][j] = 2 * float64(n)
			}
		}
	}
	for _, j := range p.Joins {
		length := 1.0
		if p.Territories[j.From].Continent != p.Territories[j.To].Continent {
			length += 0.5
		}
		if !j.Land {
			length += 0.15
		}
		if !j.Extra {
			distance[j.From][j.To], distance[j.To][j.From] = length, length
		}
	}
	for via := range n {
		for i := range n {
			for j := range n {
				distance[i][j] = lesser(distance[i][j], distance[i][via]+distance[via][j])
			}
		}
	}
	return distance
}

// classicalScaling returns the two leading axes of the doubly centred squared distances, found by power iteration.
func classicalScaling(distance [][]float64) []vec {
	n := len(distance)
	var axes [2][]float64
	var lengths [2]float64
	for a := range axes {
		axis := make([]float64, n)
		for i := range axis {
			axis[i] = math.Sin(float64((i + 1) * (i + a + 2)))
		}
		for range 60 {
			next, average := make([]float64, n), 0.0
			for i := range n {
				for j := range n {
					next[i] -= distance[i][j] * distance[i][j] * axis[j] / 2
				}
				average += next[i] / float64(n)
			}
			for i := range next {
				next[i] -= average
			}
			if a > 0 {
				overlap := dot(next, axes[0])
				for i := range next {
					next[i] -= overlap * axes[0][i]
				}
			}
			lengths[a] = max(math.Sqrt(dot(next, next)), 1e-9)
			for i := range next {
				axis[i] = next[i] / lengths[a]
			}
		}
		axes[a] = axis
	}
	centres := make([]vec, n)
	for i := range centres {
		// The nudge parts territories that have the same neighbours.
		nudge := vec{math.Cos(float64(i)), math.Sin(float64(i))}.times(0.05)
		centres[i] = vec{axes[0][i] * math.Sqrt(lengths[0]), axes[1][i] * math.Sqrt(lengths[1])}.plus(nudge)
	}
	return centres
}

func dot(a, b []float64) (sum float64) {
	for i := range a {
		sum += a[i] * b[i]
	}
	return sum
}
