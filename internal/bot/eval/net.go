package eval

import (
	"nukerisk/internal/bot/matrix"
	"nukerisk/internal/rules/game"
)

// The network's outputs, for each player.
const (
	Score    = iota // how well he stands
	Pace            // how soon the game will be won
	Searches        // the log-odds that he searches as a general does
	Outputs
)

// The widths of the network's layers.
const (
	landUnits   = 16
	playerUnits = 64
	tableUnits  = 32
	outUnits    = matrix.TileCols // of which the first are the outputs

	// The network sees four rows for a player: his own, the next player's, the previous player's, and
	// the mean of the others.
	neighbours = 4
	mostRows   = 8 // game.MaxPlayers, in whole tiles
)

// Weights counts the numbers of a network.
const Weights = LandInputs*landUnits + (landUnits+2*Inputs+neighbours*tableUnits)*playerUnits + tableUnits*outUnits

// A Net judges all the players at once, by three layers of rectified units:
//
//  1. Land looks at each territory alone, and what it finds is summed by owner.
//  2. Pooled and Player look at those sums and at each player's own features. In fog those
//     are partly guesses, and Fog adds how differently each then counts.
//  3. Table looks at what they found of him and of his neighbours in the order of play.
//
// Out then gives the outputs. No weight belongs to a territory or a seat, so one network serves every map and table.
type Net struct {
	All                                   []float32 // of which the layers are views
	Land, Pooled, Player, Fog, Table, Out matrix.Matrix
}

// NewNet returns a network whose weights are all 0.
func NewNet() *Net {
	n := &Net{All: make([]float32, Weights)}
	rest := n.All
	layer := func(inputs, units int) matrix.Matrix {
		m := matrix.Of(rest[:inputs*units], units)
		rest = rest[inputs*units:]
		return m
	}
	n.Land, n.Pooled = layer(LandInputs, landUnits), layer(landUnits, playerUnits)
	n.Player, n.Fog = layer(Inputs, playerUnits), layer(Inputs, playerUnits)
	n.Table, n.Out = layer(neighbours*playerUnits, tableUnits), layer(tableUnits, outUnits)
	return n
}

// Clone returns a copy.
func (n *Net) Clone() *Net {
	other := NewNet()
	copy(other.All, n.All)
	return other
}

// Activations holds the output of each layer of a network for one position. The trainer needs them
// all to compute gradients.
type Activations struct {
	Land    matrix.Matrix // by territory
	Owners  matrix.Matrix // which sums those by player
	Pooled  matrix.Matrix // the sums
	Player  matrix.Matrix
	Seating matrix.Matrix // which sets each player's row beside his neighbours'
	Seated  matrix.Matrix // the rows so set
	Table   matrix.Matrix
	Out     matrix.Matrix

	land, owners []float32
	pooled       [mostRows * landUnits]float32
	player       [mostRows * playerUnits]float32
	seated       [mostRows * neighbours * playerUnits]float32
	table        [mostRows * tableUnits]float32
	out          [mostRows * outUnits]float32
}

// Run computes the activations for a position's features.
func (n *Net) Run(s *FeatureSet, p *Activations) {
	const pooling = 0.25
	land, players := s.Land(), s.Players()
	rows := players.Rows
	p.land, p.owners = zeros(p.land, land.Rows*landUnits), zeros(p.owners, rows*land.Rows)
	for t, owner := range s.owners {
		p.owners[int(owner)*land.Rows+t] = pooling
	}
	p.Land, p.Owners, p.Seating = matrix.Of(p.land, landUnits), matrix.Of(p.owners, land.Rows), seatings[len(s.Seats)]
	p.Land.AddRectified(land, n.Land)
	p.Pooled = matrix.Zero(p.pooled[:], rows, landUnits)
	p.Pooled.Add(p.Owners, p.Land)

	p.Player = matrix.Zero(p.player[:], rows, playerUnits)
	p.Player.Add(p.Pooled, n.Pooled)
	if s.Fog {
		p.Player.Add(players, n.Fog)
	}
	p.Player.AddRectified(players, n.Player)

	p.Seated = matrix.Zero(p.seated[:], rows*neighbours, playerUnits)
	p.Seated.Add(p.Seating, p.Player)
	p.Seated = p.Seated.Reshape(neighbours * playerUnits)
	p.Table = matrix.Zero(p.table[:], rows, tableUnits)
	p.Table.AddRectified(p.Seated, n.Table)

	p.Out = matrix.Zero(p.out[:], rows, outUnits)
	p.Out.Add(p.Table, n.Out)
}

// seatings has a matrix for each number of players. Multiplying by it sets each player's row beside
// the next player's, the previous player's and the mean of the others.
var seatings = func() (all [game.MaxPlayers + 1]matrix.Matrix) {
	for players := 1; players < len(all); players++ {
		rows := matrix.Padded(players)
		m := matrix.Of(make([]float32, rows*neighbours*rows), rows)
		for i := range players {
			for k, j := range [...]int{i, (i + 1) % players, (i + players - 1) % players} {
				m.Row(i*neighbours + k)[j] = 1
			}
			for j := range players {
				m.Row(i*neighbours + neighbours - 1)[j] = flag(j != i) / float32(max(1, players-1))
			}
		}
		all[players] = m
	}
	return all
}()
