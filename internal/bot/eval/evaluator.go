package eval

import (
	"math"

	"nukerisk/internal/bot/field"
	"nukerisk/internal/rules/game"
)

// Discount is what a win is worth if it comes a round later.
const Discount = 0.99

// An Evaluation is what an [Evaluator] makes of a position.
type Evaluation struct {
	// Chances of winning, by seat, add up to 1. A side's is the sum of its members'.
	Chances [game.MaxPlayers]float64
	// Pace is the Discount to be expected by the time that somebody wins: near 1
	// when the end is in sight, and low in a stalemate.
	Pace float64
}

// An Evaluator estimates who will win. Its methods use the extractor as working memory.
type Evaluator interface {
	// EstimateSkills guesses from the position which players search as a general does, and stores the
	// guess in the extractor. Call it before a search and not during one, or the search would favour
	// lines that only make a rival look less skilled.
	EstimateSkills(s *Extractor, f *field.Field)
	// Evaluate evaluates a field on which next is about to begin his turn.
	Evaluate(s *Extractor, f *field.Field, next game.Seat) Evaluation
}

// Evaluate implements [Evaluator].
func (n *Net) Evaluate(s *Extractor, f *field.Field, next game.Seat) Evaluation {
	s.Extract(f, next)
	n.Run(&s.FeatureSet, &s.pass)
	return s.pass.Evaluation(s.Seats)
}

// EstimateSkills implements [Evaluator]. One position says little about a player, so the extractor
// adds up the evidence from every position that it has seen. During set-up there is no evidence
// yet.
func (n *Net) EstimateSkills(s *Extractor, f *field.Field) {
	if s.Skills = (Skills{}); f.View.Round() == 0 {
		return
	}
	n.Evaluate(s, f, f.View.Mover())
	s.looks++
	for i, seat := range s.Seats {
		s.evidence[seat] += float64(s.pass.Out.Row(i)[Searches])
		if s.Skills[seat] = 1; seat != f.Me {
			s.Skills[seat] = float32(2*Logistic(s.evidence[seat]/math.Sqrt(float64(s.looks))) - 1)
		}
	}
}

// Evaluation reads the network's outputs for some seats.
func (p *Activations) Evaluation(seats []game.Seat) (v Evaluation) {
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
