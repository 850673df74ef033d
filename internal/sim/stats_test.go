package sim

import (
	"math"
	"testing"
)

func TestIntervalsAreStudentsAtAnySize(t *testing.T) {
	for _, c := range []struct{ level, df, want float64 }{
		// One and two degrees of freedom have closed forms.
		{0.95, 1, math.Tan(0.95 * math.Pi / 2)},
		{0.999, 1, math.Tan(0.999 * math.Pi / 2)},
		{0.95, 2, 0.95 * math.Sqrt(2/(1-0.95*0.95))},
		{0.95, 4, 2.7764}, {0.95, 29, 2.0452}, {0.999, 30, 3.6460},
		{0.95, 1e6, 1.96}, {0.95, 1e8, 1.96},
	} {
		if got := student(c.level, c.df); !(math.Abs(got-c.want) < 1e-4) {
			t.Errorf("%+v: got %f", c, got)
		}
	}
	var two sample
	two.add(0)
	two.add(2)
	if e := two.mean(confidence); math.Abs(e.High-e.Mean-12.706) > 1e-3 {
		t.Errorf("two games with a standard error of 1 give %+v", e)
	}
}

func TestIntervalsHoldOnlyPossibleValues(t *testing.T) {
	tally, _ := simulate(t, configOf(t, "thermonuclear", "moratorium=0,3", "recruit,recruit,recruit", 2))
	cut := 0
	for i, m := range tally.Measures {
		e, d := tally.Estimate(1, i), tally.Difference(1, i)
		if e.Low < 0 || m.Unit != PerGame && max(e.High, d.High, -d.Low) > 1 {
			t.Errorf("%s is %+v, and differs by %+v", m.Key, e, d)
		}
		if m.Unit == Fraction && e.High == 1 {
			cut++
		}
	}
	if cut == 0 {
		t.Error("no share's interval reached 100%, so these games show nothing")
	}
}
