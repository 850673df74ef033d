package general

import (
	"cmp"
	"slices"

	"nukerisk/internal/bot/field"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

// closeCall is how far behind the best line another may be, and still be tried against the replies.
const closeCall = 0.04

// A kind holds what makes two lines differ in more than detail. The best lines of a search are
// nearly all of one kind, and replies could not tell those apart.
type kind struct {
	sets, land    int
	in            game.Seats
	stack         board.Territory
	earned, armed bool
}

func kindOf(f *field.Field) kind {
	k := kind{sets: f.Sets, land: (f.Mine().Len() + 1) / 2, in: f.In, earned: f.Earned, armed: f.TotalWeapons(f.Me) > 0}
	if !f.Mine().Empty() {
		k.stack = f.Largest(f.Mine())
	}
	return k
}

// A contender is the best line of its kind.
type contender struct {
	*line
	kind kind
}

// noteContender keeps a copy of a line that has been weighed, if it is near the best and the best of its kind.
func (s *search) noteContender(l *line) {
	r := &s.replies
	if !r.areWanted || l.value < s.best.value-closeCall {
		return
	}
	k := kindOf(&l.f)
	if i := slices.IndexFunc(r.contenders, func(c contender) bool { return c.kind == k }); i < 0 {
		r.contenders = append(r.contenders, contender{s.branch(l), k})
	} else if known := r.contenders[i]; l.value > known.value {
		known.copy(l)
	}
}

// dropContenders forgets them, and notes no more until they are wanted again.
func (s *search) dropContenders() {
	for _, c := range s.replies.contenders {
		s.drop(c.line)
	}
	s.replies.contenders, s.replies.areWanted = s.replies.contenders[:0], false
}

// candidates returns the best line, and then the best of other kinds: at most so many in all, and
// none if the best has no rival.
func (s *search) candidates(most int) []*line {
	others, best := s.replies.contenders, kindOf(&s.best.f)
	slices.SortStableFunc(others, func(a, b contender) int { return cmp.Compare(b.value, a.value) })
	lines := []*line{&s.best}
	for _, c := range others {
		if len(lines) < most && c.kind != best && c.value > s.best.value-closeCall {
			lines = append(lines, c.line)
		}
	}
	if len(lines) == 1 {
		return nil
	}
	return lines
}
