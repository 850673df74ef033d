package game

import (
	"slices"

	"nukerisk/internal/rules/board"
)

// Guess fills s with a game that an awaited viewer could not tell from the real
// one. The unseen cards and missions are dealt at random, and so is what fog hides.
func (v *View) Guess(chance Chance, s *State) { v.GuessWith(nil, chance, s) }

// A Garrison is whom a viewer believes to occupy a hidden territory, and with how many armies.
type Garrison struct {
	Owner  Seat
	Armies int
}

// GuessWith is Guess by a viewer who has a belief about each occupied territory that fog hides.
func (v *View) GuessWith(belief map[board.Territory]Garrison, chance Chance, s *State) {
	*s = State{Position: *v.Position, missions: v.Missions}
	s.guessHands(v, chance)
	if v.rules.Goal == GoalMissions && v.round > 0 && !v.Over() {
		s.guessMissions(v.Missions[v.Viewer], chance)
	}
	if v.sight.foggy {
		s.guessFog(belief, chance)
	}
}

func (s *State) guessHands(v *View, chance Chance) {
	s.pile.shuffle(v.Unseen(), chance)
	s.hands[v.Viewer] = v.Hand
	for _, shown := range v.Teammates {
		s.hands[shown.Seat] = shown.Hand
	}
	for _, seat := range s.rules.Players {
		for s.hands[seat].Len() < s.handSize[seat] {
			s.hands[seat] = s.hands[seat].With(s.pile.draw())
		}
	}
}

func (s *State) guessMissions(known Mission, chance Chance) {
	pile := slices.DeleteFunc(Missions(s.rules.Board, s.rules.Players), func(m Mission) bool { return m == known })
	chance.Assign(pile, len(s.rules.Players))
	for i, seat := range s.rules.Players {
		if s.missions[seat] == NoMission {
			s.missions[seat] = pile[i]
		}
	}
}

// guessFog deals the hidden territories of which there is no belief round among the rivals, first
// to those who are not in sight.
func (s *State) guessFog(belief map[board.Territory]Garrison, chance Chance) {
	hidden, rivals := s.sight.hidden, slices.Collect(s.rules.InOrder(s.in&^s.sight.side))
	slices.SortStableFunc(rivals, func(a, b Seat) int { return s.Held(a).Len() - s.Held(b).Len() })
	s.sight = Sight{}
	for t := range hidden.And(s.wastelands.all).All() {
		s.setOwner(t, Nobody)
		if s.wastelands.sealed.Has(t) {
			s.wastelands.seal(t, rivals[0])
		}
	}
	for t, believed := range belief {
		s.setOwner(t, believed.Owner)
		s.armies[t] = int32(believed.Armies)
	}
	cards := Cards{Territories: s.owned[Unknown]}.AppendTo(nil)
	chance.Shuffle(cards)
	for i, card := range cards {
		s.setOwner(board.Territory(card), rivals[i%len(rivals)])
		s.armies[card] = int32(chance.Roll()+1) / 2
	}
	for _, seat := range rivals {
		if craters := hidden.And(s.fallout.craters); s.Held(seat).Empty() && !craters.Empty() {
			s.fallout.add(seat, craters.First(), 1)
		}
	}
}
