package board

import (
	"iter"
	"math/bits"
)

// A Set holds territories, one bit each. It is a value: compare sets with ==.
type Set struct {
	// Four fields, unlike an array, are kept in registers.
	a, b, c, d uint64
}

// SetOf returns the set of the given territories.
func SetOf(territories ...Territory) (s Set) {
	for _, t := range territories {
		s = s.With(t)
	}
	return s
}

// single returns the set of one territory.
func single(t Territory) Set {
	switch bit := uint64(1) << (t & 63); t >> 6 {
	case 0:
		return Set{a: bit}
	case 1:
		return Set{b: bit}
	case 2:
		return Set{c: bit}
	default:
		return Set{d: bit}
	}
}

// Has reports whether t is in the set.
func (s Set) Has(t Territory) bool {
	word := s.a
	switch {
	case t < 64:
	case t < 128:
		word = s.b
	case t < 192:
		word = s.c
	default:
		word = s.d
	}
	return word>>(t&63)&1 != 0
}

// With returns the set with t added.
func (s Set) With(t Territory) Set { return s.Or(single(t)) }

// Without returns the set with t removed.
func (s Set) Without(t Territory) Set { return s.Minus(single(t)) }

// And returns what is in both sets.
func (s Set) And(u Set) Set { return Set{s.a & u.a, s.b & u.b, s.c & u.c, s.d & u.d} }

// Or returns what is in either set.
func (s Set) Or(u Set) Set { return Set{s.a | u.a, s.b | u.b, s.c | u.c, s.d | u.d} }

// Minus returns what is in s and not in u.
func (s Set) Minus(u Set) Set { return Set{s.a &^ u.a, s.b &^ u.b, s.c &^ u.c, s.d &^ u.d} }

// Empty reports whether the set has no territory.
func (s Set) Empty() bool { return s.a|s.b|s.c|s.d == 0 }

// Meets reports whether the sets have a territory in common.
func (s Set) Meets(u Set) bool { return !s.And(u).Empty() }

// Within reports whether all of s is in u.
func (s Set) Within(u Set) bool { return s.Minus(u).Empty() }

// Len counts the territories in the set.
func (s Set) Len() int {
	if s.b|s.c|s.d == 0 {
		return bits.OnesCount64(s.a)
	}
	return bits.OnesCount64(s.a) + bits.OnesCount64(s.b) + bits.OnesCount64(s.c) + bits.OnesCount64(s.d)
}

// First returns the earliest territory, in board order, of a set that is not empty.
func (s Set) First() Territory {
	switch {
	case s.a != 0:
		return Territory(bits.TrailingZeros64(s.a))
	case s.b != 0:
		return Territory(64 + bits.TrailingZeros64(s.b))
	case s.c != 0:
		return Territory(128 + bits.TrailingZeros64(s.c))
	}
	return Territory(192 + bits.TrailingZeros64(s.d))
}

// Nth returns the territory at index n, in board order; n must be below Len.
func (s Set) Nth(n int) (t Territory) {
	for t = range s.All() {
		if n--; n < 0 {
			break
		}
	}
	return t
}

// Sum adds up the set's counts.
func (s Set) Sum(counts *[Slots]int32) int {
	sum := func(word uint64, counts []int32) (total int) {
		for ; word != 0; word &= word - 1 {
			total += int(counts[bits.TrailingZeros64(word)&63])
		}
		return total
	}
	return sum(s.a, counts[:64]) + sum(s.b, counts[64:128]) + sum(s.c, counts[128:192]) + sum(s.d, counts[192:])
}

// AtLeast returns those of the set whose count is at least least.
func (s Set) AtLeast(counts *[Slots]int32, least int32) Set {
	filter := func(word uint64, counts []int32) (kept uint64) {
		for ; word != 0; word &= word - 1 {
			i := bits.TrailingZeros64(word) & 63
			kept |= uint64(uint32(least-1-counts[i])>>31) << i // the sign, since a branch here would be a toss-up
		}
		return kept
	}
	return Set{filter(s.a, counts[:64]), filter(s.b, counts[64:128]), filter(s.c, counts[128:192]), filter(s.d, counts[192:])}
}

// All yields the territories in board order. It visits only as many words as the set uses.
func (s Set) All() iter.Seq[Territory] {
	return func(yield func(Territory) bool) {
		for rest, first := s, Territory(0); ; rest, first = (Set{rest.b, rest.c, rest.d, 0}), first+64 {
			for word := rest.a; word != 0; word &= word - 1 {
				if !yield(first + Territory(bits.TrailingZeros64(word))) {
					return
				}
			}
			if rest.b|rest.c|rest.d == 0 {
				return
			}
		}
	}
}
