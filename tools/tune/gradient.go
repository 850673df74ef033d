package main

import (
	"slices"

	"nukerisk/internal/bot/eval"
	"nukerisk/internal/bot/matrix"
)

// A gradient adds up the derivative of the loss by each weight of a network.
type gradient struct {
	*eval.Net // the derivatives, laid out as the weights are

	of                 *eval.Net
	pooled, table, out matrix.Matrix // its layers, transposed
	transposed, room   []float32
}

func newSlopes(of *eval.Net) *gradient {
	s := &gradient{Net: eval.NewNet(), of: of, transposed: make([]float32, eval.Weights)}
	s.reset()
	return s
}

// reset begins again from 0, at the network's present weights.
func (s *gradient) reset() {
	clear(s.All)
	rest := s.transposed
	transpose := func(m matrix.Matrix) matrix.Matrix {
		t := m.T().Copy(rest)
		rest = rest[m.Rows*m.Cols:]
		return t
	}
	s.pooled, s.table, s.out = transpose(s.of.Pooled), transpose(s.of.Table), transpose(s.of.Out)
}

// like returns a matrix of zeros in the shape of m. It is valid until the next call of add.
func (s *gradient) like(m matrix.Matrix) matrix.Matrix {
	used := len(s.room)
	s.room = slices.Grow(s.room, m.Rows*m.Cols)[:used+m.Rows*m.Cols]
	return matrix.Zero(s.room[used:], m.Rows, m.Cols)
}

// add backpropagates the derivative of the loss by each player's outputs. It is [eval.Net.Run] in
// reverse.
func (s *gradient) add(input *eval.FeatureSet, p *eval.Activations, misses [][eval.Outputs]float32) {
	s.room = s.room[:0]
	out := s.like(p.Out)
	for i := range misses {
		copy(out.Row(i), misses[i][:])
	}
	s.Out.Add(p.Table.T(), out)

	table := s.like(p.Table)
	table.Add(out, s.out)
	table.Gate(p.Table)
	s.Table.Add(p.Seated.T(), table)

	seated, player := s.like(p.Seated), s.like(p.Player)
	seated.Add(table, s.table)
	player.Add(p.Seating.T(), seated.Reshape(player.Cols))
	player.Gate(p.Player)
	s.Player.Add(input.Players().T(), player)
	if input.Fog {
		s.Fog.Add(input.Players().T(), player)
	}
	s.Pooled.Add(p.Pooled.T(), player)

	pooled, land := s.like(p.Pooled), s.like(p.Land)
	pooled.Add(player, s.pooled)
	land.Add(p.Owners.T(), pooled)
	land.Gate(p.Land)
	s.Land.Add(input.Land().T(), land)
}
