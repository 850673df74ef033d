package field

import (
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

// HandTo ends Me's turn in a game without teams, and makes the field that of a rival's next turn.
// It still holds only what the view shows, so the new Me knows none of his cards. [Field.TakeBack]
// returns it to the viewer.
func (f *Field) HandTo(rival game.Seat) {
	v, rules := f.View, f.Rules()
	round := v.Round()
	for seat := v.Viewer; seat != rival; {
		if seat = rules.After(seat); seat == v.Lead() {
			round++
		}
	}
	f.endTurn()
	f.Me, f.Hand, f.HasSet, f.Truce, f.HeldCraters = rival, game.Cards{}, false, Truce{}, board.Set{}
	f.Builds, f.MayArm, f.MayLaunch = f.Income(rival), rules.Weapons, rules.Weapons && round > rules.Moratorium
	f.Ballistics = rules.Ballistics(f.MayLaunch && rules.FirstStrike && !f.Launched)
}

// TakeBack ends a rival's turn, and makes the field the viewer's again, with what only he knows or has promised.
func (f *Field) TakeBack(own *Field) {
	f.endTurn()
	f.Me, f.Hand, f.HasSet, f.Truce, f.HeldCraters = own.Me, own.Hand, own.HasSet, own.Truce, own.HeldCraters
	f.InCraters[f.Me] = 0
}

func (f *Field) endTurn() {
	if f.Earned {
		f.Cards[f.Me]++
	}
	f.InCraters[f.Me] += int32(f.Sum(f.HeldCraters))
	f.Builds, f.Earned, f.LostToDice, f.salvoConquers, f.spread = 0, false, 0, board.Set{}, 0
}
