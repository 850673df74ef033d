package eval

import (
	_ "embed"
	"fmt"
	"math"
	"strconv"
	"strings"
	"sync"
)

//go:embed weights.txt
var learnt string

// Learnt returns the network that training last promoted. Do not change it.
var Learnt = embedded(Parse, learnt)

// embedded returns a function that parses, once, weights that are part of the program.
func embedded[T any](parse func(string) (T, error), text string) func() T {
	return sync.OnceValue(func() T {
		weights, err := parse(text)
		if err != nil {
			panic(err)
		}
		return weights
	})
}

// Rows yields every weight of the network, as the lines of its file: one for
// each output, with the hidden units' weights into it, and one for each feature,
// with its weights into the outputs and into the hidden units.
func (n *Net) Rows(yield func(name string, weights []*float32) bool) {
	for output, name := range [Outputs]string{Score: "out", Pace: "pace"} {
		var row []*float32
		for b := range n.Blocks {
			for j := range Width {
				row = append(row, &n.Blocks[b].Out[j][output])
			}
		}
		if !yield(name, row) {
			return
		}
	}
	for i, name := range names {
		row := []*float32{&n.Direct[i][Score], &n.Direct[i][Pace]}
		for b := range n.Blocks {
			for j := range Width {
				row = append(row, &n.Blocks[b].In[i][j])
			}
		}
		if !yield(name, row) {
			return
		}
	}
}

// Format writes the network's rows.
func (n *Net) Format() string {
	var text strings.Builder
	for name, weights := range n.Rows {
		fmt.Fprintf(&text, "%-14s", name)
		for _, weight := range weights {
			fmt.Fprintf(&text, " %6.3f", *weight)
		}
		text.WriteByte('\n')
	}
	return text.String()
}

// Parse reads what Format wrote. A feature that has no line has no weight, so
// old weights still serve when features are added.
func Parse(text string) (*Net, error) {
	first, _, _ := strings.Cut(text, "\n")
	n := &Net{Blocks: make([]Block, min(MaxBlocks, len(strings.Fields(first))/Width))}
	rows := map[string][]*float32{}
	for name, weights := range n.Rows {
		rows[name] = weights
	}
	return n, fill(rows, text)
}

// fill reads each line of a text into the row that it names.
func fill(rows map[string][]*float32, text string) error {
	for line := range strings.Lines(text) {
		name, rest, _ := strings.Cut(strings.TrimSpace(line), " ")
		words := strings.Fields(rest)
		weights, known := rows[name]
		if !known || len(words) != len(weights) {
			return fmt.Errorf("weights: %.40q is not a feature followed by its weights", line)
		}
		for i, word := range words {
			number, err := strconv.ParseFloat(word, 32)
			if err != nil || math.IsNaN(number) || math.IsInf(number, 0) {
				return fmt.Errorf("weights of %s: %.40q is not a number", name, word)
			}
			*weights[i] = float32(number)
		}
	}
	return nil
}
