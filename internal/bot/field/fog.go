package field

import (
	"slices"

	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

// guessFog fills in what fog hides. It extends each rival's land outwards from the parts that are
// in sight, and gives each hidden territory the average garrison of the visible ones, up to three
// armies.
func (f *Field) guessFog() {
	const mostGuessed = 3
	unknown, rivals := f.Owned[game.Unknown], slices.Collect(f.Rules().InOrder(f.In.Without(f.Me)))
	for t := range unknown.And(f.Wastelands).All() {
		f.setOwner(t, game.Nobody)
	}
	unknown = unknown.And(f.Occupied)
	seen := f.Hostile().Minus(unknown)
	armies := Clamp(f.Sum(seen)/float64(max(1, seen.Len())), 1, mostGuessed)
	give := func(territories board.Set, seat game.Seat) {
		for t := range territories.And(unknown).All() {
			f.setOwner(t, seat)
			f.Armies[t], unknown = armies, unknown.Without(t)
		}
	}
	for i, rival := range rivals {
		switch {
		case !f.Land(rival).Empty() || f.InCraters[rival] > 0:
		case unknown.Empty():
			f.InCraters[rival] = 1
		default:
			give(board.SetOf(unknown.Nth(unknown.Len()*(i+1)/(len(rivals)+1))), rival)
		}
	}
	for before := (board.Set{}); unknown != before; {
		before = unknown
		for _, rival := range rivals {
			give(f.Rules().Ways.Neighbours.Around(f.Land(rival)), rival)
		}
	}
	give(unknown, rivals[0])
}
