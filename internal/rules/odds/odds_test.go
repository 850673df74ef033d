package odds

import (
	"fmt"
	"math"
	"strings"
	"testing"
)

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s is %.7f, want %.7f", what, got, want)
	}
}

func exact(t testing.TB, attackers, defenders int, triples bool) Battle {
	t.Helper()
	b, err := Exact(attackers, defenders, triples)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func TestOsbornesTable(t *testing.T) {
	for armies, want := range map[int]float64{3: 0.470251, 5: 0.506203, 10: 0.567593} {
		near(t, fmt.Sprint(armies, " a side"), exact(t, armies, armies, false).Win, want, 5e-7)
	}
	near(t, "10 a side with triples void", exact(t, 10, 10, true).Win, 0.577257, 5e-7)
}

func TestOneRoll(t *testing.T) {
	full := Roll(3, 2, false)
	near(t, "winning both", full.AttackerLoss[0], 2890.0/7776, 1e-12)
	near(t, "losing both", full.AttackerLoss[2], 2275.0/7776, 1e-12)
	near(t, "a triple", Roll(3, 2, true).Void, 1.0/36, 1e-12)
	near(t, "a triple of two dice", Roll(2, 2, true).Void, 0, 0)
}

func TestLossesAndNukes(t *testing.T) {
	duel := exact(t, 1, 1, false)
	near(t, "the attacker's losses", duel.AttackerLosses, 21.0/36, 1e-12)
	near(t, "the defender's losses", duel.DefenderLosses, 15.0/36, 1e-12)
	// Three against one rolls three dice until a roll counts, and never again.
	near(t, "nukes", exact(t, 3, 1, true).Nukes, 1.0/35, 1e-12)
}

func TestSurvivorsAddUp(t *testing.T) {
	b := exact(t, 1000, 1000, true)
	total := b.Win
	for _, chance := range b.DefendersLeft {
		total += chance
	}
	near(t, "the whole", total, 1, 1e-9)
}

func TestPastTheLimit(t *testing.T) {
	if _, err := Exact(MaxArmies+1, 5, false); err == nil || !strings.Contains(err.Error(), "2000") {
		t.Errorf("got %v", err)
	}
	if !Estimate(MaxArmies+1, 5, false).Approximate || Estimate(MaxArmies, 5, false).Approximate {
		t.Error("only an approximation must be marked as one")
	}
	for _, attackers := range []int{500, 830, 860, 890, 1500} {
		want, got := exact(t, attackers, 1000, false), approximate(float64(attackers), 1000, false)
		near(t, fmt.Sprint("the chance of ", attackers), got.Win, want.Win, 0.01)
		near(t, fmt.Sprint("the losses of ", attackers), got.AttackerLosses, want.AttackerLosses, 0.03*want.AttackerLosses)
	}
}

func TestTheChartStaysSmall(t *testing.T) {
	for _, size := range [][2]int{{1, 1}, {10, 10}, {860, 1000}, {2000, 1}, {1, 2000}} {
		var text strings.Builder
		if err := exact(t, size[0], size[1], false).WriteText(&text); err != nil {
			t.Fatal(err)
		}
		if bars := strings.Count(text.String(), "% █"); bars < 1 || bars > chartRows+2 {
			t.Errorf("%v has %d bars", size, bars)
		}
	}
}

func BenchmarkThousandASide(b *testing.B) {
	for b.Loop() {
		exact(b, 1000, 1000, false)
	}
}
