package board

import (
	"iter"
	"math/bits"
)

// A Set holds territories, one bit each. Combine sets with &, | and &^.
type Set uint64

// SetOf returns the set of the given territories.
func SetOf(territories ...Territory) Set {
	var s Set
	for _, t := range territories {
		s = s.With(t)
	}
	return s
}

// Has reports whether t is in the set.
func (s Set) Has(t Territory) bool { return s&(1<<t) != 0 }

// With returns the set with t added.
func (s Set) With(t Territory) Set { return s | 1<<t }

// Without returns the set with t removed.
func (s Set) Without(t Territory) Set { return s &^ (1 << t) }

// Len counts the territories in the set.
func (s Set) Len() int { return bits.OnesCount64(uint64(s)) }

// First returns the earliest territory, in board order, of a set that is not empty.
func (s Set) First() Territory { return Territory(bits.TrailingZeros64(uint64(s))) }

// Nth returns the territory at index n, in board order; n must be below Len.
func (s Set) Nth(n int) Territory {
	for range n {
		s &= s - 1
	}
	return s.First()
}

// All yields the territories in board order.
func (s Set) All() iter.Seq[Territory] {
	return func(yield func(Territory) bool) {
		for rest := s; rest != 0; rest &= rest - 1 {
			if !yield(rest.First()) {
				return
			}
		}
	}
}

// Links gives each territory's neighbours.
type Links [MaxTerritories]Set

// Around returns every territory that neighbours one in s.
func (l *Links) Around(s Set) Set {
	var around Set
	for t := range s.All() {
		around |= l[t]
	}
	return around
}

// Reach returns what can be reached from start in one step or more, passing
// only through territories in via. The last step may end anywhere.
func (l *Links) Reach(start, via Set) Set {
	var reached Set
	for edge := start; edge != 0; {
		next := l.Around(edge) &^ reached
		reached |= next
		edge = next & via
	}
	return reached
}
