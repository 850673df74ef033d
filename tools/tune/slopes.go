package main

import (
	"slices"

	"nukerisk/internal/bot/eval"
	"nukerisk/internal/bot/matrix"
)

// slopes adds up, for each weight of a network, how fast a loss rises with it.
type slopes struct {
	*eval.Net // the slopes, laid out as the weights are

	of                 *eval.Net
	pooled, table, out matrix.Matrix // its layers, transposed
	transposed, room   []float32
}

func newSlopes(of *eval.Net) *slopes {
	s := &slopes{Net: eval.NewNet(), of: of, transposed: make([]float32, eval.Weights)}
	s.reset()
	return s
}

// reset begins again from 0, at the network's present weights.
func (s *slopes) reset() {
	clear(s.All)
	rest := s.transposed
	transpose := func(m matrix.Matrix) matrix.Matrix {
		t := m.T().Copy(rest)
		rest = rest[m.Rows*m.Cols:]
		return t
	}
	s.pooled, s.table, s.out = transpose(s.of.Pooled), transpose(s.of.Table), transpose(s.of.Out)
}

// like returns zeros in the shape of m, which last until the next add.
func (s *slopes) like(m matrix.Matrix) matrix.Matrix {
	used := len(s.room)
	s.room = slices.Grow(s.room, m.Rows*m.Cols)[:used+m.Rows*m.Cols]
	return matrix.Zero(s.room[used:], m.Rows, m.Cols)
}

// add goes back through a pass, from the slope of the loss by each player's outputs. It is [eval.Net.Run] in reverse.
func (s *slopes) add(sheet *eval.Sheet, p *eval.Pass, misses [][eval.Outputs]float32) {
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
	s.Player.Add(sheet.Players().T(), player)
	if sheet.Fog {
		s.Fog.Add(sheet.Players().T(), player)
	}
	s.Pooled.Add(p.Pooled.T(), player)

	pooled, land := s.like(p.Pooled), s.like(p.Land)
	pooled.Add(player, s.pooled)
	land.Add(p.Owners.T(), pooled)
	land.Gate(p.Land)
	s.Land.Add(sheet.Land().T(), land)
}
