package eval

import (
	"math"

	"nukerisk/internal/bot/field"
	"nukerisk/internal/rules/game"
)

// Discount is what a win is worth if it comes a round later.
const Discount = 0.99

// A Verdict is what an evaluation makes of a position.
type Verdict struct {
	// Chances of winning, by seat, add up to 1. A side's is the sum of its members'.
	Chances [game.MaxPlayers]float64
	// Pace is the Discount to be expected by the time that somebody wins: near 1
	// when the end is in sight, and low in a stalemate.
	Pace float64
}

// A Judge is an evaluation. The survey is room for it to work in.
type Judge interface {
	// SizeUp tells from how the players stand which of them search, and leaves that in the survey.
	// It is asked before a search, which so cannot make a rival seem weaker than he is.
	SizeUp(s *Survey, f *field.Field)
	// Judge weighs a field on which next is about to begin his turn.
	Judge(s *Survey, f *field.Field, next game.Seat) Verdict
}

// Judge makes a Net a [Judge].
func (n *Net) Judge(s *Survey, f *field.Field, next game.Seat) Verdict {
	s.Take(f, next)
	n.Run(&s.Sheet, &s.pass)
	return s.pass.Verdict(s.Seats)
}

// SizeUp makes a Net a [Judge]. One position tells little, so the survey adds up the
// evidence of all that it has been shown. In set-up there is nothing yet to tell by.
func (n *Net) SizeUp(s *Survey, f *field.Field) {
	if s.Skills = (Skills{}); f.View.Round() == 0 {
		return
	}
	n.Judge(s, f, f.View.Mover())
	s.looks++
	for i, seat := range s.Seats {
		s.evidence[seat] += float64(s.pass.Out.Row(i)[Searches])
		if s.Skills[seat] = 1; seat != f.Me {
			s.Skills[seat] = float32(2*Logistic(s.evidence[seat]/math.Sqrt(float64(s.looks))) - 1)
		}
	}
}

// Verdict reads the outputs of a pass over some seats.
func (p *Pass) Verdict(seats []game.Seat) (v Verdict) {
	var scores [game.MaxPlayers]float64
	pace := 0.0
	for i := range seats {
		out := p.Out.Row(i)
		scores[i], pace = float64(out[Score]), pace+float64(out[Pace])
	}
	Softmax(scores[:len(seats)])
	for i, seat := range seats {
		v.Chances[seat] = scores[i]
	}
	v.Pace = Logistic(pace / float64(len(seats)))
	return v
}
