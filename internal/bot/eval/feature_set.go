package eval

import (
	"slices"

	"nukerisk/internal/bot/matrix"
	"nukerisk/internal/rules/game"
)

// A FeatureSet is all that the network is told of a position. Its rows are padded with zeros to
// whole tiles of package matrix.
type FeatureSet struct {
	Seats   []game.Seat // who is in, in the order in which they will move
	Fog     bool        // the game has it
	players []float32   // a row of features for each
	land    []float32   // a row for each territory that one of them owns
	owners  []uint8     // the owner of each row of land, as an index in Seats
}

// Features describes one player.
type Features [Inputs]float32

// Of returns the features of the i-th player.
func (s *FeatureSet) Of(i int) *Features { return (*Features)(s.players[i*Inputs:]) }

// Players returns the players' features.
func (s *FeatureSet) Players() matrix.Matrix { return matrix.Of(s.players, Inputs) }

// Land returns the territories' features.
func (s *FeatureSet) Land() matrix.Matrix { return matrix.Of(s.land, LandInputs) }

// Clone returns a copy that the next extraction does not overwrite.
func (s *FeatureSet) Clone() FeatureSet {
	return FeatureSet{slices.Clone(s.Seats), s.Fog, slices.Clone(s.players), slices.Clone(s.land), slices.Clone(s.owners)}
}

// Skills says of each seat whether it searches as a general does: from -1 for no to 1 for yes, with 0 for unknown.
type Skills [game.MaxPlayers]float32

// SetSkills writes the players' skills into their features.
func (s *FeatureSet) SetSkills(skills *Skills) {
	for i, seat := range s.Seats {
		s.Of(i)[searcher] = skills[seat]
	}
}

// zeros returns n zeros, reusing a buffer's memory if it is large enough.
func zeros(buffer []float32, n int) []float32 {
	buffer = slices.Grow(buffer[:0], n)[:n]
	clear(buffer)
	return buffer
}

// bounded clamps a feature, so that an extreme position still looks like those that the network was
// trained on.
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
