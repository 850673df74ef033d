package odds

import (
	"math"
	"testing"
)

func TestLookupAgreesWithExact(t *testing.T) {
	for _, c := range []struct {
		attackers, defenders int
		within               float64 // of a chance; of armies, a hundred times as much
	}{
		{1, 1, 1e-9}, {3, 3, 1e-9}, {10, 10, 1e-9}, {2, 9, 1e-9}, {40, 3, 1e-9}, {140, 159, 1e-9},
		{160, 170, 0.03}, {200, 5, 0.01}, {850, 1000, 0.03}, {1000, 1000, 0.03},
	} {
		exact, err := Exact(c.attackers, c.defenders, false)
		if err != nil {
			t.Fatal(err)
		}
		got := Lookup(c.attackers, c.defenders)
		left := (float64(c.attackers) - exact.AttackerLosses) / exact.Win
		if math.Abs(got.Win-exact.Win) > c.within || math.Abs(got.Left-left) > 100*c.within+left*c.within {
			t.Errorf("%d against %d: wins %.4f with %.2f left, not %.4f with %.2f", c.attackers, c.defenders, got.Win, got.Left, exact.Win, left)
		}
	}
}

func TestNormal(t *testing.T) {
	for z := -5.0; z <= 5; z += 0.1 {
		if got, want := Normal(z), math.Erfc(-z/math.Sqrt2)/2; math.Abs(got-want) > 0.01 {
			t.Errorf("Normal(%.1f) = %.4f, not %.4f", z, got, want)
		}
	}
}
