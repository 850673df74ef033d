package scenario

import (
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/study/scenario/goal"
)

// Focus returns the territories that the goals are about, with their neighbours, for a
// screen to show first. It goes by the goals alone, and so gives nothing away. It may be empty.
func (s *Scenario) Focus() (places board.Set) {
	p := &s.start.Position
	if p.Step() == game.StepIntercept {
		places = places.With(p.Salvo().Target)
	}
	for _, g := range s.Goals {
		switch g.Kind {
		case goal.Out, goal.Deny:
			places = places.Or(p.Held(g.Seat))
		case goal.Survive, goal.Builds:
			places = places.Or(p.Held(s.Seat))
		default:
			places = places.Or(g.Ground(p))
		}
	}
	if p.Rules().Fog {
		return board.Set{} // where a rival stands is a secret
	}
	return places.Or(p.Rules().Ways.In.Around(places))
}
