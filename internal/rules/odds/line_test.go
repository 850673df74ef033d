package odds

import (
	"fmt"
	"slices"
	"testing"
)

func TestALineBeginsWithItsFirstBattle(t *testing.T) {
	for _, triples := range []bool{false, true} {
		near(t, "the first leg", Line(10, []int{10, 3}, triples)[0].Win, exact(t, 10, 10, triples).Win, 1e-15)
	}
}

func TestEachConquestLeavesAnArmyBehind(t *testing.T) {
	// Two attackers get past the first only if both survive its first roll, and then one goes on.
	legs := Line(2, []int{1, 1, 1, 1}, false)
	near(t, "the second leg", legs[1].Win, 125.0/216*15/36, 1e-12)
	near(t, "the armies in it", legs[1].Armies, 1, 1e-12)
	if legs[2] != (Leg{}) || legs[3] != (Leg{}) {
		t.Errorf("two armies go on to %+v", legs[2:])
	}
}

func TestATripleBreaksALine(t *testing.T) {
	// Only the first roll of three against one has three dice.
	full := Roll(3, 1, true)
	want := full.AttackerLoss[0] + full.AttackerLoss[1]*exact(t, 2, 1, true).Win
	near(t, "the chance with no triple", Line(3, []int{1}, true)[0].Unbroken, want, 1e-12)
}

func TestALineTooLargeIsApproximated(t *testing.T) {
	if legs := Line(MaxArmies, []int{MaxArmies, 1}, false); legs[0].Approximate || !legs[1].Approximate || legs[1].Win > legs[0].Win {
		t.Errorf("the legs are %+v", legs)
	}
	defenders := slices.Repeat([]int{1, 2, 3, 45, 1}, 12)
	for _, triples := range []bool{false, true} {
		want, got := exactLine(450, defenders, triples), approximateLine(450, defenders, triples)
		for i := range want {
			near(t, fmt.Sprint("leg ", i), got[i].Win, want[i].Win, 0.02)
			near(t, fmt.Sprint("leg ", i, " unbroken"), got[i].Unbroken, want[i].Unbroken, 0.02)
		}
	}
}
