package notation

import (
	"errors"
	"testing"
)

func TestABudgetIsExactAndStopsABlitzMidway(t *testing.T) {
	file := []byte("rules classic\nplayers red blue\nseed 1\nrest blue 3000\nat brazil red 3000\nturn red combat\nred blitz brazil peru\n")
	steps := 0
	if _, err := Walk(file, func(m Moment) { steps = 1 + rolls(m.Events) }); err != nil {
		t.Fatal(err)
	}
	for budget, want := range map[int]error{steps: nil, steps - 1: ErrTooLong} {
		if _, err := WalkWithin(t.Context(), file, budget, func(Moment) {}); !errors.Is(err, want) {
			t.Errorf("a game of %d within %d: %v", steps, budget, err)
		}
	}
	r := &reader{watch: func(Moment) {}, record: unstarted(), mostSteps: 100}
	if err := r.read(file); !errors.Is(err, ErrTooLong) || r.record.script.audit.Dice > 5*steps/4 {
		t.Errorf("%v, after %d of about %d dice", err, r.record.script.audit.Dice, 5*steps)
	}
}
