package odds

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
)

// WriteText describes an exact battle, with a chart of its survivors.
func (b Battle) WriteText(w io.Writer) error {
	var text strings.Builder
	fmt.Fprintf(&text, "%d attacking %d, to the end\n\n", len(b.AttackersLeft)-1, len(b.DefendersLeft)-1)
	fmt.Fprintf(&text, "Chance to win     %.6f (%.1f%%)\n", b.Win, 100*b.Win)
	fmt.Fprintf(&text, "Expected losses   attacker %.2f, defender %.2f\n", b.AttackerLosses, b.DefenderLosses)
	if b.Nukes > 0 {
		fmt.Fprintf(&text, "Expected nukes    %.3f\n\n", b.Nukes)
		text.WriteString("Triples are void and rolled again. Where their nukes land is left aside.\n")
	}
	text.WriteString("\nSurvivors\n")
	b.chart(&text)
	_, err := io.WriteString(w, text.String())
	return err
}

const (
	chartRows  = 20   // about
	chartWidth = 36   // characters in the longest bar
	chartTail  = 5e-4 // a row less likely than this is left out
)

type bar struct {
	label  string
	chance float64
}

// chart runs from the attacker's best result to the defender's.
func (b Battle) chart(w io.Writer) {
	step := (likely(b.AttackersLeft)+likely(b.DefendersLeft))/(chartRows+1) + 1
	bars := barsOf("attacker", b.AttackersLeft, step)
	slices.Reverse(bars)
	bars = append(bars, barsOf("defender", b.DefendersLeft, step)...)
	longest := 0.0
	for _, bar := range bars {
		longest = max(longest, bar.chance)
	}
	for _, bar := range bars {
		fmt.Fprintf(w, "  %-18s %5.1f%% %s\n", bar.label, 100*bar.chance, strings.Repeat("█", int(math.Ceil(chartWidth*bar.chance/longest))))
	}
}

// likely counts the numbers of survivors that are worth showing.
func likely(left []float64) int {
	n := 0
	for _, chance := range left {
		if chance > chartTail/10 {
			n++
		}
	}
	return n
}

// barsOf groups one side's survivors, step at a time from the fewest.
func barsOf(side string, left []float64, step int) []bar {
	var bars []bar
	for low := 1; low < len(left); low += step {
		high := min(low+step, len(left)) - 1
		b := bar{label: fmt.Sprintf("%s %d", side, low)}
		if high > low {
			b.label += fmt.Sprint("-", high)
		}
		for _, chance := range left[low : high+1] {
			b.chance += chance
		}
		if b.chance >= chartTail {
			bars = append(bars, b)
		}
	}
	return bars
}
