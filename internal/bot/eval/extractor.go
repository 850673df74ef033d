package eval

import (
	"slices"

	"nukerisk/internal/bot/field"
	"nukerisk/internal/bot/matrix"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

// An Extractor computes the features of a position. Reuse it, to save allocations. Its methods
// identify a player by his index in Seats, not by his seat.
type Extractor struct {
	FeatureSet
	Skills Skills // as an [Evaluator] last estimated them

	evidence [game.MaxPlayers]float64 // for those skills, as log-odds
	looks    int                      // how many positions the evidence is the sum of

	f           *field.Field
	adjacency   adjacency
	forces      []playerInfo
	mean        float64 // the average player's potential
	perMean     float64
	scale       float64   // the map's size, as a multiple of the one on which a feature is near 1
	set         float64   // the value of the next set of cards
	exposed     board.Set // what a triple or a rival's card could nuke
	territories [board.Slots]territoryInfo
	continents  []continentInfo
	pieces      []piece
	kills       [game.MaxPlayers][game.MaxPlayers]killProspect // by hunter and victim
	pass        Activations

	seats     [game.MaxPlayers]game.Seat
	everybody [game.MaxPlayers]playerInfo
	members   [board.Slots]board.Territory // the territories of the pieces
}

// These indexes come after the players', and stand for the owner of a territory that no player has.
const (
	neutral = uint8(game.MaxPlayers) + iota
	nobody
)

// An indexSet is a set of indexes in Seats.
type indexSet uint8

func (p indexSet) has(place uint8) bool { return p>>(place&7)&1 != 0 }

// An adjacency holds a map's borders as lists, which are quicker to walk than sets.
type adjacency struct {
	rules   *game.Rules
	out, in [board.Slots][]board.Territory
	all     []board.Territory
}

func (m *adjacency) load(rules *game.Rules) {
	list := func(s board.Set) []board.Territory { return slices.Collect(s.All()) }
	m.rules, m.all = rules, list(rules.Board.All)
	for _, t := range m.all {
		m.out[t], m.in[t] = list(rules.Ways.Out[t]), list(rules.Ways.In[t])
	}
}

// Extract computes the features of a field on which next is about to begin his turn.
func (s *Extractor) Extract(f *field.Field, next game.Seat) {
	const usualSize = 42
	rules := f.Rules()
	if s.adjacency.rules != rules {
		s.adjacency.load(rules)
	}
	s.f, s.scale, s.set = f, float64(len(s.adjacency.all))/usualSize, float64(f.SetValue())
	s.exposed, s.Fog = f.Exposed(), rules.Fog
	s.countForces(next)
	s.players = zeros(s.players, matrix.Padded(len(s.Seats))*Inputs)
	s.findFronts()
	for i := range s.forces {
		s.findRoads(i)
		s.describeForces(i)
		s.describeFront(i)
	}
	s.describeContinents()
	s.describeEliminations()
	s.describeTable()
	for i := range s.forces {
		if rules.Fallout {
			s.describeFallout(i)
		}
		if rules.Weapons {
			s.describeArsenal(i)
			s.describeExposure(i)
		}
	}
	if rules.Goal != game.GoalConquest {
		s.describeGoals()
	}
	s.describeLand()
	s.SetSkills(&s.Skills)
}

// rivals reports whether two players are on different sides.
func (s *Extractor) rivals(i, j int) bool { return s.forces[i].rivals.has(uint8(j)) }

// share converts a number of armies to a multiple of the average player's potential.
func (s *Extractor) share(force float64) float32 { return bounded(force * s.perMean) }
