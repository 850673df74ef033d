package eval

import (
	"math"

	"nukerisk/internal/bot/field"
	"nukerisk/internal/game"
)

// Width counts the hidden units of a block: as many as there are registers for.
const Width = 8

// MaxBlocks bounds the size of a network.
const MaxBlocks = 16

// The network's two outputs.
const (
	Score = iota // how well one player stands
	Pace         // how soon the game will be won
	Outputs
)

// Discount is what a win is worth if it comes a round later.
const Discount = 0.98

// A Net judges one player: by weighted sums of his features, and one layer of
// rectified units for what they mean together.
type Net struct {
	Direct [Inputs][Outputs]float32
	Blocks []Block
}

// A Block is some hidden units.
type Block struct {
	In  [Inputs][Width]float32
	Out [Width][Outputs]float32
}

// A Pass is what a network has made of one player. The trainer learns from its workings.
type Pass struct {
	Inputs []Input // the features that are not 0
	Hidden [MaxBlocks][Width]float32
	Out    [Outputs]float32

	room [Inputs]Input
}

// An Input is one feature.
type Input struct {
	Index uint8
	Value float32
}

// Run fills in the pass for a player's features.
func (n *Net) Run(x *Features, p *Pass) {
	var score, pace float32
	inputs := p.room[:0]
	for i, value := range x {
		if value != 0 {
			inputs = append(inputs, Input{uint8(i), value})
			score, pace = score+float32(value*n.Direct[i][Score]), pace+float32(value*n.Direct[i][Pace])
		}
	}
	for b := range n.Blocks {
		block := &n.Blocks[b]
		block.sum(inputs, &p.Hidden[b])
		for j, value := range &p.Hidden[b] {
			if value > 0 {
				score, pace = score+float32(value*block.Out[j][Score]), pace+float32(value*block.Out[j][Pace])
			}
		}
	}
	p.Inputs, p.Out = inputs, [Outputs]float32{Score: score, Pace: pace}
}

func (block *Block) sum(inputs []Input, sums *[Width]float32) {
	var a, b, c, d, e, f, g, h float32
	for _, in := range inputs {
		w, value := &block.In[in.Index], in.Value
		a, b, c, d = a+float32(value*w[0]), b+float32(value*w[1]), c+float32(value*w[2]), d+float32(value*w[3])
		e, f, g, h = e+float32(value*w[4]), f+float32(value*w[5]), g+float32(value*w[6]), h+float32(value*w[7])
	}
	*sums = [Width]float32{a, b, c, d, e, f, g, h}
}

// A Verdict is what an evaluation makes of a position.
type Verdict struct {
	// Chances of winning, by seat, add up to 1. A side's is the sum of its members'.
	Chances [game.MaxPlayers]float64
	// Pace is the Discount to be expected by the time that somebody wins: near 1
	// when the end is in sight, and near 0 in a stalemate.
	Pace float64
}

// A Judge is an evaluation. The survey is room for it to work in.
type Judge interface {
	// Judge weighs a field on which next is about to begin his turn.
	Judge(s *Survey, f *field.Field, next game.Seat) Verdict
}

// Judge makes a Net a [Judge].
func (n *Net) Judge(s *Survey, f *field.Field, next game.Seat) Verdict {
	s.Take(f, next)
	var scores [game.MaxPlayers]float64
	pace := 0.0
	for i := range s.Players {
		n.Run(&s.Features[i], &s.pass)
		scores[i], pace = float64(s.pass.Out[Score]), pace+float64(s.pass.Out[Pace])
	}
	return s.verdict(scores, Logistic(pace/float64(s.Players)))
}

// verdict seats the scores, which are in the survey's order.
func (s *Survey) verdict(scores [game.MaxPlayers]float64, pace float64) Verdict {
	Softmax(scores[:s.Players])
	v := Verdict{Pace: pace}
	for i, seat := range s.Seats[:s.Players] {
		v.Chances[seat] = scores[i]
	}
	return v
}

// Logistic turns log-odds into a chance.
func Logistic(x float64) float64 {
	pair := [...]float64{x, 0}
	Softmax(pair[:])
	return pair[0]
}

// Softmax turns scores into chances that add up to 1.
func Softmax(scores []float64) {
	top, total := math.Inf(-1), 0.0
	for _, score := range scores {
		top = max(top, score)
	}
	for i := range scores {
		scores[i] = exp(scores[i] - top)
		total += scores[i]
	}
	for i := range scores {
		scores[i] /= total
	}
}

// exp is close to math.Exp for x up to 0, and the same on every platform.
func exp(x float64) float64 {
	const squarings = 10
	y := 1 + float64(max(x, -30)*(1.0/(1<<squarings)))
	for range squarings {
		y *= y
	}
	return float64(y)
}

// Log is within 0.002 of math.Log for a positive x, and the same on every platform.
func Log(x float64) float64 {
	const mantissa = 1<<52 - 1
	bits := math.Float64bits(x)
	m := math.Float64frombits(bits&mantissa | 1023<<52) // from 1 to 2
	z := (m - 1) / (m + 1)
	return float64(math.Ln2*float64(int(bits>>52)-1023)) + float64(z*(2+float64(0.715*z*z)))
}

func log(x float64) float32 { return float32(Log(x)) }
