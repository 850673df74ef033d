package game

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"unsafe"

	"nukerisk/internal/rules/board"
)

// Same reports whether two games stand alike. Their rules may be copies, and are not compared.
func (s *State) Same(other *State) bool {
	return s.Position.Same(&other.Position) && s.hands == other.hands && s.missions == other.missions && s.pile == other.pile
}

func (p *Position) Same(other *Position) bool {
	a, b := *p, *other
	a.rules, a.fallout.occupants, b.rules, b.fallout.occupants = nil, nil, nil, nil
	return slices.Equal(p.fallout.occupants, other.fallout.occupants) && sameFields(reflect.ValueOf(&a).Elem(), reflect.ValueOf(&b).Elem())
}

// sameFields is reflect.DeepEqual for values without pointers, and quick on long arrays.
func sameFields(a, b reflect.Value) bool {
	open := func(v reflect.Value) any {
		return reflect.NewAt(v.Type(), unsafe.Pointer(v.UnsafeAddr())).Elem().Interface()
	}
	switch {
	case a.Type().Comparable():
		return open(a) == open(b)
	case a.Kind() != reflect.Struct:
		return reflect.DeepEqual(open(a), open(b))
	}
	for i := range a.NumField() {
		if !sameFields(a.Field(i), b.Field(i)) {
			return false
		}
	}
	return true
}

// A Secret is a way in which two games may differ without a viewer's knowing.
type Secret struct {
	Name string
	// Change alters s, where it can, in something that viewer may not know. It
	// goes by the rule book, and asks nothing of the code that makes a View.
	Change func(s *State, viewer Seat, rng *rand.Rand) bool
}

var Secrets = []Secret{
	{"a rival's hand", func(s *State, viewer Seat, rng *rand.Rand) bool {
		rival := s.anyRival(viewer, rng)
		if rival == Nobody || s.handSize[rival] == 0 || s.pile.size == 0 {
			return false
		}
		held, i := s.hands[rival].AppendTo(nil)[0], rng.IntN(s.pile.size)
		s.hands[rival] = s.hands[rival].minus(CardsOf(held)).With(s.pile.cards[i])
		s.pile.cards[i] = held
		return true
	}},
	{"the deck", func(s *State, _ Seat, rng *rand.Rand) bool {
		pile := s.pile.list()
		rng.Shuffle(len(pile), func(i, j int) { pile[i], pile[j] = pile[j], pile[i] })
		return len(pile) > 1
	}},
	{"a rival's mission", func(s *State, viewer Seat, rng *rand.Rand) bool {
		rival, missions := s.anyRival(viewer, rng), Missions(s.rules.Board, s.rules.Players)
		other := missions[rng.IntN(len(missions))]
		if s.missions[rival] == NoMission || slices.Contains(s.missions[:], other) {
			return false
		}
		s.missions[rival] = other
		return true
	}},
	{"armies in the fog", inFog(func(s *State, t board.Territory, rival Seat) {
		if s.armies[t] > 0 || s.fallout.craters.Has(t) {
			s.addArmies(rival, t, 1)
		}
	})},
	{"weapons in the fog", inFog(func(s *State, t board.Territory, _ Seat) {
		if s.rules.Weapons && s.In(s.owner[t]) {
			s.arsenal.add(s.owner[t], LandSite(t), 1)
		}
	})},
	{"an owner in the fog", inFog(func(s *State, t board.Territory, rival Seat) {
		salvo, conquest := s.step == StepIntercept && s.turn.salvo.Target == t, s.turn.conquest
		if s.armies[t] > 0 && s.Occupied(s.owner[t]).Len() > 1 && !salvo && conquest.From != t && conquest.To != t && s.round > 0 {
			s.setOwner(t, rival)
		}
	})},
	{"a seal in the fog", inFog(func(s *State, t board.Territory, rival Seat) {
		if s.wastelands.sealed.Has(t) {
			s.wastelands.remove(t)
			s.wastelands.seal(t, rival)
		}
	})},
	{"a rival's submarines", inFog(func(s *State, _ board.Territory, rival Seat) {
		if s.RoomAtSea(rival, 0) > 0 {
			s.arsenal.add(rival, SeaSite(0), 1)
		}
	})},
	{"a rival's turn", inFog(func(s *State, t board.Territory, rival Seat) {
		if s.turn.mover == rival && s.step == StepBuild {
			s.turn.builds++
		}
		if s.turn.mover == rival {
			s.turn.earnedCard, s.turn.hadCardBonus = !s.turn.earnedCard, !s.turn.hadCardBonus
			s.turn.battles.note(&Event{Seat: rival, Other: rival, From: t, To: t, Roll: Roll{AttackerLoss: 1, DefenderLoss: 1}})
		}
	})},
}

func (s *State) anyRival(viewer Seat, rng *rand.Rand) Seat {
	rivals := slices.Collect((s.in &^ s.rules.Side(viewer)).All())
	if len(rivals) == 0 || s.Over() {
		return Nobody
	}
	return rivals[rng.IntN(len(rivals))]
}

// inFog changes a territory that the viewer does not see. The scenarios and the independent games hold SightOf to V2.
func inFog(change func(s *State, t board.Territory, rival Seat)) func(*State, Seat, *rand.Rand) bool {
	return func(s *State, viewer Seat, rng *rand.Rand) bool {
		hidden, rival := s.SightOf(viewer).hidden, s.anyRival(viewer, rng)
		if hidden.Empty() || rival == Nobody {
			return false
		}
		change(s, hidden.Nth(rng.IntN(hidden.Len())), rival)
		return true
	}
}

// Same reports whether two views show the same.
func (v *View) Same(other *View) bool {
	return v.Position.Same(other.Position) && v.Hand == other.Hand && v.Missions == other.Missions && slices.Equal(v.Teammates, other.Teammates)
}

// Leaks are mistakes that making a View might have, to show that the test of secrecy can fail.
var Leaks = map[string]func(s *State, v *View){
	"every hand": func(s *State, v *View) {
		for _, seat := range s.rules.Players {
			v.Teammates = append(v.Teammates, ShownHand{seat, s.hands[seat]})
		}
	},
	"the top card":  func(s *State, v *View) { v.Hand = v.Hand.With(s.pile.cards[0]) },
	"every mission": func(s *State, v *View) { v.Missions = s.missions },
	"armies":        func(s *State, v *View) { v.armies = s.armies },
	"owners":        func(s *State, v *View) { v.owner = s.owner },
	"builds":        func(s *State, v *View) { v.turn.builds = s.turn.builds },
}
