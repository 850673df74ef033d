package eval

import (
	_ "embed"
	"fmt"
	"math"
	"strconv"
	"strings"
	"sync"

	"nukerisk/internal/game"
)

// Weights are two networks, since weapons make another game of it.
type Weights struct {
	Conventional, Nuclear Net
}

// For returns the network for a game's rules.
func (w *Weights) For(rules *game.Rules) *Net {
	if rules.Weapons {
		return &w.Nuclear
	}
	return &w.Conventional
}

//go:embed weights.txt
var tuned string

// Tuned returns the weights that `general` plays by. Do not change them.
var Tuned = Embedded(tuned)

// Embedded returns a function that parses, once, weights that are part of the program.
func Embedded(text string) func() *Weights {
	return sync.OnceValue(func() *Weights {
		w, err := Parse(text)
		if err != nil {
			panic(err)
		}
		return w
	})
}

// rows yields each line of a weights file: its name, and its numbers.
func (w *Weights) rows(yield func(string, []*float32) bool) {
	for i, net := range []*Net{&w.Conventional, &w.Nuclear} {
		prefix := [...]string{"conventional.", "nuclear."}[i]
		if !yield(prefix+"out", pointers(nil, &net.Out)) {
			return
		}
		for input, name := range names {
			if !yield(prefix+name, pointers([]*float32{&net.Direct[input]}, &net.In[input])) {
				return
			}
		}
	}
}

func pointers(list []*float32, units *[Hidden]float32) []*float32 {
	for j := range units {
		list = append(list, &units[j])
	}
	return list
}

// Format writes a line for each feature: its name, its direct weight, and its weight into each hidden unit.
func (w *Weights) Format() string {
	var text strings.Builder
	for name, numbers := range w.rows {
		fmt.Fprintf(&text, "%-27s", name)
		for _, number := range numbers {
			fmt.Fprintf(&text, " %6.3f", *number)
		}
		text.WriteByte('\n')
	}
	return text.String()
}

// Parse reads what Format wrote. A feature that has no line has no weight, so
// old weights still serve when features are added.
func Parse(text string) (*Weights, error) {
	w := new(Weights)
	rows := map[string][]*float32{}
	for name, numbers := range w.rows {
		rows[name] = numbers
	}
	for line := range strings.Lines(text) {
		name, rest, _ := strings.Cut(line, " ")
		words, numbers := strings.Fields(rest), rows[name]
		if numbers == nil || len(words) != len(numbers) {
			return nil, fmt.Errorf("weights: %.40q is not a feature followed by its weights", line)
		}
		for i, word := range words {
			number, err := strconv.ParseFloat(word, 32)
			if err != nil || math.IsNaN(number) || math.IsInf(number, 0) {
				return nil, fmt.Errorf("weights of %s: %.40q is not a number", name, word)
			}
			*numbers[i] = float32(number)
		}
	}
	return w, nil
}
