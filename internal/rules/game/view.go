package game

// A View is all that one viewer may know of a game. Its Position is masked by
// fog, and it has no field that could hold a rival's cards or the order of the
// draw pile. It can be filled again and again.
type View struct {
	*Position
	Viewer Seat // Nobody for a spectator
	Hand   Cards
	// Teammates are his teammates' hands, in order of play (S5).
	Teammates []ShownHand
	// Missions has his own, and once the game is over everybody's (G4).
	Missions [Owners]Mission

	own *Position // where a copy is kept
}

// A ShownHand is a teammate's cards.
type ShownHand struct {
	Seat Seat
	Hand Cards
}

// View fills v with what viewer may know. It is a copy, which later moves leave alone.
func (s *State) View(viewer Seat, v *View) {
	s.Glance(viewer, v)
	if v.Position != v.own {
		*v.ownPosition() = s.Position
	}
}

// Glance is View without the cost of a copy. It is good only until the next move.
func (s *State) Glance(viewer Seat, v *View) {
	v.Position, v.Viewer, v.Teammates = &s.Position, viewer, v.Teammates[:0]
	v.Hand = s.hands[viewer] // apart, or it is copied twice
	clear(v.Missions[:])
	if len(s.rules.Teams) > 0 || s.rules.Goal == GoalMissions || s.rules.Fog {
		s.applyHouseRules(v)
	}
}

func (s *State) applyHouseRules(v *View) {
	viewer := v.Viewer
	for seat := range s.rules.InOrder(s.rules.Teammates(viewer)) {
		v.Teammates = append(v.Teammates, ShownHand{seat, s.hands[seat]})
	}
	if v.Missions[viewer] = s.missions[viewer]; s.Over() {
		v.Missions = s.missions
	}
	if s.Foggy() {
		v.ownPosition().mask(&s.Position, s.SightOf(viewer))
	}
}

// ownPosition turns the view to a position of its own, for the caller to fill.
func (v *View) ownPosition() *Position {
	if v.own == nil {
		v.own = new(Position)
	}
	v.Position = v.own
	return v.own
}

// Check returns the [Refusal] that a move of the viewer's would meet, or nil.
func (v *View) Check(m Move) error { return v.check(&m, &v.Hand) }

// Unseen returns the cards that are in the draw pile or in a rival's hand.
func (v *View) Unseen() Cards {
	unseen := v.cardsInGame().minus(v.traded).minus(v.Hand)
	for _, shown := range v.Teammates {
		unseen = unseen.minus(shown.Hand)
	}
	return unseen
}
