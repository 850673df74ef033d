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
var Learnt = Embed(learnt)

// Embed returns a function that parses, once, weights that are part of the program.
func Embed(text string) func() *Net {
	return sync.OnceValue(func() *Net {
		net, err := Parse(text)
		if err != nil {
			panic(err)
		}
		return net
	})
}

// Rows yields the weights that count, as the lines of a file: one for each input of each layer.
func (n *Net) Rows(yield func(name string, weights []float32) bool) {
	ok := true
	emit := func(name string, weights []float32) { ok = ok && yield(name, weights) }
	for i, name := range landNames {
		emit(name, n.Land.Row(i))
	}
	for i := range landUnits {
		emit(fmt.Sprint("pooled-", i), n.Pooled.Row(i))
	}
	for i, name := range names {
		emit(name, n.Player.Row(i))
	}
	for i, name := range names {
		emit("fog-"+name, n.Fog.Row(i))
	}
	for k, whose := range [neighbours]string{"own-", "next-", "last-", "others-"} {
		for i := range playerUnits {
			emit(fmt.Sprint(whose, i), n.Table.Row(k*playerUnits+i))
		}
	}
	for i := range tableUnits {
		emit(fmt.Sprint("out-", i), n.Out.Row(i)[:Outputs])
	}
}

// A file gives weights in thousandths.
const perUnit = 1000

// Format writes the network's rows.
func (n *Net) Format() string {
	var text strings.Builder
	for name, weights := range n.Rows {
		text.WriteString(name)
		for _, weight := range weights {
			fmt.Fprint(&text, " ", int(math.Round(float64(weight)*perUnit)))
		}
		text.WriteByte('\n')
	}
	return text.String()
}

// Parse reads what Format wrote. A feature that has no line has no weight, so
// old weights still serve when features are added.
func Parse(text string) (*Net, error) {
	n, rows := NewNet(), map[string][]float32{}
	for name, weights := range n.Rows {
		rows[name] = weights
	}
	for line := range strings.Lines(text) {
		name, rest, _ := strings.Cut(strings.TrimSpace(line), " ")
		words := strings.Fields(rest)
		weights, known := rows[name]
		if !known || len(words) != len(weights) {
			return nil, fmt.Errorf("weights: %.40q is not an input followed by its weights", line)
		}
		for i, word := range words {
			number, err := strconv.ParseInt(word, 10, 32)
			if err != nil {
				return nil, fmt.Errorf("weights of %s: %.40q is not a whole number", name, word)
			}
			weights[i] = float32(number) / perUnit
		}
	}
	return n, nil
}
