package general

import (
	"slices"

	"nukerisk/internal/bot/field"
	"nukerisk/internal/rules/board"
)

// shortlist keeps a copy of a line that has been weighed, if it is among the best few.
func (s *search) shortlist(l *line) {
	at, ok := placeIn(s.finalists, l, s.budget.Finalists)
	if !ok {
		return
	}
	if s.finalists = slices.Insert(s.finalists, at, s.branch(l)); len(s.finalists) > s.budget.Finalists {
		s.drop(s.finalists[s.budget.Finalists])
		s.finalists = s.finalists[:s.budget.Finalists]
	}
}

// pickFinalist evaluates the finalists again, each with the strategic move that would end it, and
// keeps the best.
func (s *search) pickFinalist() {
	for _, l := range s.finalists {
		_, gain := s.lastMarch(l)
		if l.value += float64(l.reach * gain); l.value > s.best.value {
			s.best.copy(l)
		}
	}
}

// lastMarch returns the strategic move with which to end a line, and what it gains: 0 if there is none.
func (s *search) lastMarch(l *line) (march field.Order, gain float64) {
	f, struck := &l.f, len(l.orders) > 0 && l.orders[0].Kind == field.Strike
	if struck || f.Won() || f.Mine().Empty() {
		return march, 0
	}
	return s.bestMarch(f, marchers(f), f.MarchTargets)
}

// marchers returns the stacks whose strategic move could matter most: the two largest, and one beside each open wasteland.
func marchers(f *field.Field) board.Set {
	stacks := board.SetOf(f.Largest(f.Mine()))
	if rest := f.Mine().Minus(stacks); !rest.Empty() {
		stacks = stacks.With(f.Largest(rest))
	}
	for t := range f.View.OpenWastelands().And(f.Links.Around(f.Mine())).All() {
		stacks = stacks.With(f.Largest(f.Inbound[t].And(f.Mine())))
	}
	return stacks
}
