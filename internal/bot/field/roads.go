package field

import "nukerisk/internal/rules/board"

// Roads says how far armies have to march from each place to reach a goal.
type Roads struct {
	// Length counts steps, and a crater as several, since half of an army dies there (F8).
	Length  [board.Slots]int16
	Craters [board.Slots]uint8           // on the way, the place itself included
	End     [board.Slots]board.Territory // where the road reaches the goal
}

// Unreachable is the length of a road that does not exist.
const Unreachable = 1 << 12

// RoadsTo measures the marches to any of goal, through the side's land, craters and wastelands.
func (f *Field) RoadsTo(goal board.Set) (r Roads) {
	const craterLength = 6
	open := f.Friendly().Or(f.Craters).Or(f.Wastelands).Minus(goal)
	for t := range f.Rules().Board.All.Minus(goal).All() {
		r.Length[t] = Unreachable
	}
	for t := range goal.All() {
		r.End[t] = t
	}
	for changed := goal; !changed.Empty(); {
		from := changed.First()
		changed = changed.Without(from)
		for t := range f.Inbound[from].And(open).All() {
			length, craters := r.Length[from]+1, r.Craters[from]
			if f.Craters.Has(t) {
				length, craters = r.Length[from]+craterLength, craters+1
			}
			if length < r.Length[t] {
				r.Length[t], r.Craters[t], r.End[t], changed = length, craters, r.End[from], changed.With(t)
			}
		}
	}
	return r
}

// MarchTargets returns where, craters aside, Me's strategic move from a territory that it occupies could end (B15, T14, S3).
func (f *Field) MarchTargets(from board.Territory) board.Set {
	reached := f.Links[from]
	if f.Rules().PathMoves {
		reached = f.Links.Reach(board.SetOf(from), f.Friendly())
	}
	return reached.And(f.Friendly().Or(f.View.OpenWastelands().And(f.Wastelands))).Without(from)
}
