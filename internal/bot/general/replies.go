package general

import (
	"cmp"
	"slices"

	"nukerisk/internal/bot/field"
	"nukerisk/internal/bot/reply"
)

// replies is the state of a search's look at what the rivals would do next.
type replies struct {
	areWanted  bool // by this search
	contenders []contender
	spent      int // in this turn, as an [effort] counts
	stage      reply.Stage
}

// wantsReplies reports whether a search from a field should look at replies. On a map of over three times
// the world's size the budget would buy too few of them, and people already wait there. A veteran is a
// good model of a rival who does not search, and a useless one of one who does.
func (s *search) wantsReplies(f *field.Field) bool {
	var skill float32
	for rival := range f.Rivals {
		skill += s.extractor.Skills[rival]
	}
	return skill <= 0 && s.canAffordReplies() && s.effort.position <= 3*worldPosition && reply.Suits(f)
}

func (s *search) canAffordReplies() bool { return s.replies.spent < s.budget.Replies*worldPosition }

// countReplies adds so many positions to what the turn has spent on replies.
func (s *search) countReplies(positions int) { s.replies.spent += positions * s.effort.position }

// pickByReplies settles a close call between lines from start by what the rivals would do after each.
// A line that goes for the win stands: there is no reply to it, and lucky play-outs could lift another above it.
func (s *search) pickByReplies(start *field.Field, memory *field.Memory) {
	if !s.replies.areWanted || s.best.f.Won() || s.effort.isSpent() {
		return
	}
	work, effort := s.work, s.effort
	trials := s.playOut(start, memory)
	s.work, s.effort = work, effort // replies have a budget of their own
	if len(trials) > 0 {
		s.best.copy(slices.MaxFunc(trials, func(a, b *trial) int { return cmp.Compare(a.score, b.score) }).line)
	}
}
