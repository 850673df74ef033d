package eval

import (
	"slices"

	"nukerisk/internal/bot/field"
	"nukerisk/internal/bot/matrix"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

// A Survey fills a sheet. It can be reused. Within it a player goes by his place in Seats.
type Survey struct {
	Sheet
	Skills Skills // as a [Judge] last sized the players up

	evidence [game.MaxPlayers]float64 // for those skills, as log-odds
	looks    int                      // that it is the sum of

	f       *field.Field
	terrain terrain
	forces  []force
	mean    float64 // potential
	perMean float64
	scale   float64   // the map's size, as a multiple of the one on which a feature is near 1
	set     float64   // the next one's value
	exposed board.Set // to a triple or a card
	spots   [board.Slots]spot
	regions []region
	pieces  []piece
	chases  [game.MaxPlayers][game.MaxPlayers]chase // by hunter and victim
	pass    Pass

	seats     [game.MaxPlayers]game.Seat
	everybody [game.MaxPlayers]force
	members   [board.Slots]board.Territory // of the pieces
}

// Places past the players', for a territory that none of them has.
const (
	neutral = uint8(game.MaxPlayers) + iota
	nobody
)

// A places is a set of them.
type places uint8

func (p places) has(place uint8) bool { return p>>(place&7)&1 != 0 }

// A terrain is a map's ways as lists, which are quicker to walk than sets.
type terrain struct {
	rules   *game.Rules
	out, in [board.Slots][]board.Territory
	all     []board.Territory
}

func (m *terrain) load(rules *game.Rules) {
	list := func(s board.Set) []board.Territory { return slices.Collect(s.All()) }
	m.rules, m.all = rules, list(rules.Board.All)
	for _, t := range m.all {
		m.out[t], m.in[t] = list(rules.Ways.Out[t]), list(rules.Ways.In[t])
	}
}

// Take surveys a field on which next is about to begin his turn.
func (s *Survey) Take(f *field.Field, next game.Seat) {
	const usualSize = 42
	rules := f.Rules()
	if s.terrain.rules != rules {
		s.terrain.load(rules)
	}
	s.f, s.scale, s.set = f, float64(len(s.terrain.all))/usualSize, float64(f.SetValue())
	s.exposed, s.Fog = f.Exposed(), rules.Fog
	s.muster(next)
	s.players = zeros(s.players, matrix.Padded(len(s.Seats))*Inputs)
	s.scout()
	for i := range s.forces {
		s.march(i)
		s.describeForces(i)
		s.describeFront(i)
	}
	s.describeContinents()
	s.hunt()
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
	s.Tell(&s.Skills)
}

// rivals reports whether two players are on different sides.
func (s *Survey) rivals(i, j int) bool { return s.forces[i].rivals.has(uint8(j)) }

// share writes a force in means.
func (s *Survey) share(force float64) float32 { return bounded(force * s.perMean) }
