package game

// A View is all that one viewer may know of a game. It has no field that could
// hold another's cards or the order of the draw pile. It can be filled again and again.
type View struct {
	*Position
	Viewer Seat // Nobody for a spectator
	Hand   Cards

	own *Position // where a copy is kept
}

// View fills v with what viewer may know. It is a copy, which later moves leave alone.
func (s *State) View(viewer Seat, v *View) {
	s.Glance(viewer, v)
	v.detach()
}

// Glance is View without the cost of a copy. It is good only until the next move.
func (s *State) Glance(viewer Seat, v *View) {
	v.Position, v.Viewer, v.Hand = &s.Position, viewer, s.Hand(viewer)
}

// detach gives the view a position of its own.
func (v *View) detach() {
	if v.own == nil {
		v.own = new(Position)
	}
	if v.Position != v.own {
		*v.own, v.Position = *v.Position, v.own
	}
}

// Check returns the [Refusal] that a move of the viewer's would meet, or nil.
func (v *View) Check(m Move) error { return v.check(&m, v.Hand) }

// Unseen returns the cards that are in the draw pile or in another's hand.
func (v *View) Unseen() Cards { return v.cardsInGame().minus(v.traded).minus(v.Hand) }

// Guess fills s with a game that the viewer could not tell from the real one:
// the unseen cards are dealt at random.
func (v *View) Guess(chance Chance, s *State) {
	*s = State{Position: *v.Position}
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
