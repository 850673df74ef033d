package draw

import (
	"testing"

	"nukerisk/internal/maps/atlas"
)

// A crowded corner of a roomy map must swell many times over.
func TestSpreadingACrowdTurnsNoTriangleOver(t *testing.T) {
	const side = 7
	var points []atlas.Point
	for i := range side * side {
		x, y := i%side, i/side
		points = append(points, atlas.Point{X: float64(10*x + 5*y), Y: float64(9 * y)})
	}
	for i := range 60 {
		points = append(points, atlas.Point{X: float64(300 + i%10*50), Y: float64(i / 10 * 50)})
	}
	centres := spread(points)
	for i := range side * (side - 1) {
		if i%side == side-1 {
			continue
		}
		east, south := centres[i+1].minus(centres[i]), centres[i+side].minus(centres[i])
		if east.X*south.Y <= east.Y*south.X || east.length() < closest-2 {
			t.Errorf("tile %d has its neighbours at %v and %v", i, east, south)
		}
	}
}
