package general

import (
	"cmp"
	"slices"

	"nukerisk/internal/bot/field"
	"nukerisk/internal/bot/reply"
)

// defeat is what it is worth to be put out by a reply: about what the most hopeless position is.
const defeat = -0.03

// replies is the state of a search's look at what the rivals would do next.
type replies struct {
	contenders []contender
	spent      int // in this turn, as an [effort] counts
	stage      reply.Stage
	rival      *search // for a rival who searches too
}

// mayLookAhead reports whether the turn's budget for replies is not yet spent. On a map of over three
// times the world's size there is none: it would buy too few of them, and people already wait there.
func (s *search) mayLookAhead() bool {
	return s.replies.spent < s.budget.Replies*worldPosition && s.effort.position <= 3*worldPosition
}

// countReplies adds so many positions to what the turn has spent on replies.
func (s *search) countReplies(positions int) { s.replies.spent += positions * s.effort.position }

// pickByReplies settles a close call between lines from start by what the rivals would do after
// each. A veteran is a good model of one who does not search, and a useless one of one who does.
func (s *search) pickByReplies(start *field.Field, memory *field.Memory) {
	if !s.mayLookAhead() || !reply.Suits(start) || s.effort.isSpent() {
		return
	}
	work, effort := s.work, s.effort
	var candidates []*candidate
	if !s.rivalsSearch(start) {
		candidates = s.playOut(start, memory)
	} else if start.View.Hidden().Empty() {
		candidates = s.foresee()
	}
	s.work, s.effort = work, effort // replies have a budget of their own
	if len(candidates) > 0 {
		s.best.copy(slices.MaxFunc(candidates, func(a, b *candidate) int { return cmp.Compare(a.score, b.score) }).line)
	}
}

// rivalsSearch reports whether the rivals, taken together, seem to search as a general does.
func (s *search) rivalsSearch(f *field.Field) bool {
	var skill float32
	for rival := range f.Rivals {
		skill += s.extractor.Skills[rival]
	}
	return skill > 0
}
