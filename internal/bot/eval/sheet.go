package eval

import (
	"slices"

	"nukerisk/internal/bot/matrix"
	"nukerisk/internal/rules/game"
)

// A Sheet is all that the network is told of a position. Its rows are filled to whole tiles with zeros.
type Sheet struct {
	Seats   []game.Seat // who is in, in the order in which they will move
	Fog     bool        // the game has it
	players []float32   // a row of features for each
	land    []float32   // a row for each territory that one of them owns
	owners  []uint8     // of those, as places in Seats
}

// Features describes one player.
type Features [Inputs]float32

// Of returns the features of the i-th player.
func (s *Sheet) Of(i int) *Features { return (*Features)(s.players[i*Inputs:]) }

// Players returns the players' features.
func (s *Sheet) Players() matrix.Matrix { return matrix.Of(s.players, Inputs) }

// Land returns the territories' features.
func (s *Sheet) Land() matrix.Matrix { return matrix.Of(s.land, LandInputs) }

// Clone returns a copy, which the next survey leaves alone.
func (s *Sheet) Clone() Sheet {
	return Sheet{slices.Clone(s.Seats), s.Fog, slices.Clone(s.players), slices.Clone(s.land), slices.Clone(s.owners)}
}

// Skills says of each seat whether it searches as a general does: from -1 for no to 1 for yes, with 0 for unknown.
type Skills [game.MaxPlayers]float32

// Tell writes the players' skills on the sheet.
func (s *Sheet) Tell(skills *Skills) {
	for i, seat := range s.Seats {
		s.Of(i)[searcher] = skills[seat]
	}
}

// zeros returns so many, in the room of a buffer.
func zeros(buffer []float32, n int) []float32 {
	buffer = slices.Grow(buffer[:0], n)[:n]
	clear(buffer)
	return buffer
}

// bounded keeps a freak position near those that the network has seen.
func bounded(x float64) float32 {
	const most = 5
	if x > most {
		return most
	}
	if x < -most {
		return -most
	}
	return float32(x)
}

func flag(set bool) float32 {
	if set {
		return 1
	}
	return 0
}
