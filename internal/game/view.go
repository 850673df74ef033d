package game

// A View is all that one viewer may know of a game. It is a copy, and has no
// field that could hold another's cards or the order of the draw pile.
type View struct {
	Position
	Viewer Seat // Nobody for a spectator
	Hand   Cards
}

// View fills v with what viewer may know. A View can be filled again and again.
func (s *State) View(viewer Seat, v *View) {
	v.Position, v.Viewer, v.Hand = s.Position, viewer, s.Hand(viewer)
}

// Check returns the [Refusal] that a move of the viewer's would meet, or nil.
func (v *View) Check(m Move) error { return v.check(&m, v.Hand) }

// Unseen returns the cards that are in the draw pile or in another's hand.
func (v *View) Unseen() Cards { return v.cardsInGame().minus(v.traded).minus(v.Hand) }

// Guess fills s with a game that the viewer could not tell from the real one:
// the unseen cards are dealt at random.
func (v *View) Guess(chance Chance, s *State) {
	*s = State{Position: v.Position}
	s.pile.shuffle(v.Unseen(), chance)
	for _, seat := range v.rules.Players {
		if seat == v.Viewer {
			s.hands[seat] = v.Hand
			continue
		}
		for range v.handSize[seat] {
			s.hands[seat] = s.hands[seat].With(s.pile.draw())
		}
	}
}
