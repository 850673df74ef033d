package analyst

import (
	"slices"

	"nukerisk/internal/bot/field"
	"nukerisk/internal/bot/sample"
	"nukerisk/internal/rules/game"
)

// A decision is what a mover knew at one moment.
type decision struct {
	view    game.View
	beliefs sample.Beliefs
	step    int // of the turn's line, the first that is still to come
}

func newDecision(v *game.View, memory *field.Memory, step int) *decision {
	d := &decision{step: step, view: game.View{
		Position: new(*v.Position), Viewer: v.Viewer, Hand: v.Hand, Teammates: slices.Clone(v.Teammates), Missions: v.Missions,
	}}
	if hidden := v.Hidden().And(v.OccupiedByAnyone()); !hidden.Empty() && v.In(v.Viewer) {
		var f field.Field
		memory.Load(&f, v)
		d.beliefs = sample.BeliefsOf(&f)
	}
	return d
}

// guess fills s with a game that the mover could not tell from the real one.
func (d *decision) guess(chance dice, s *game.State) {
	d.view.GuessWith(d.beliefs.Doubted(chance.Pick), chance, s)
}
