package analyst

import (
	"slices"

	"nukerisk/internal/bot/field"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

// A decision is what a mover knew at one moment.
type decision struct {
	view game.View
	// likeliest is what he could best believe of each occupied territory that fog hides.
	likeliest []belief
	step      int // of the turn's line, the first that is still to come
}

type belief struct {
	territory board.Territory
	owner     game.Seat
	spare     float64 // armies, beside the one that must be there
}

func newDecision(v *game.View, memory *field.Memory, step int) *decision {
	d := &decision{step: step, view: game.View{
		Position: new(*v.Position), Viewer: v.Viewer, Hand: v.Hand, Teammates: slices.Clone(v.Teammates), Missions: v.Missions,
	}}
	if hidden := v.Hidden().And(v.OccupiedByAnyone()); !hidden.Empty() && v.In(v.Viewer) {
		var f field.Field
		memory.Load(&f, v)
		for t := range hidden.All() {
			d.likeliest = append(d.likeliest, belief{t, f.Owner[t], f.Armies[t] - 1})
		}
	}
	return d
}

// guess fills s with a game that the mover could not tell from the real one.
func (d *decision) guess(chance dice, s *game.State) { d.view.GuessWith(d.doubted(chance), chance, s) }

// doubted varies the likeliest board, so that no line can count on what fog hides. One hidden territory
// in three goes to any rival. Each rival has from half to twice the spare armies, and half of them in one stack.
func (d *decision) doubted(chance dice) map[board.Territory]game.Garrison {
	if len(d.likeliest) == 0 {
		return nil
	}
	rivals := slices.Collect((d.view.Survivors() &^ d.view.Rules().Side(d.view.Viewer)).All())
	garrisons := map[board.Territory]game.Garrison{}
	var lands [game.Owners][]board.Territory
	var spare [game.Owners]float64
	for _, b := range d.likeliest {
		spare[b.owner] += b.spare
		// A rival keeps his first territory, which may be all that he has.
		if len(lands[b.owner]) > 0 && chance.pick(3) == 0 {
			b.owner = rivals[chance.pick(len(rivals))]
		}
		lands[b.owner] = append(lands[b.owner], b.territory)
		garrisons[b.territory] = game.Garrison{Owner: b.owner, Armies: 1}
	}
	for owner, land := range lands {
		if len(land) == 0 {
			continue
		}
		armies, stack := int(spare[owner]*[...]float64{0.5, 1, 1, 1.5, 2}[chance.pick(5)]), land[chance.pick(len(land))]
		for army := range armies {
			t := stack
			if army%2 == 1 {
				t = land[chance.pick(len(land))]
			}
			garrisons[t] = game.Garrison{Owner: game.Seat(owner), Armies: garrisons[t].Armies + 1}
		}
	}
	return garrisons
}
