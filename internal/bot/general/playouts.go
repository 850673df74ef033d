package general

import (
	"math"
	"slices"

	"nukerisk/internal/bot/field"
)

// defeat is what it is worth to be put out by a reply: about what the most hopeless position is.
const defeat = -0.03

// A trial is a line, with the rounds that have been played out after it.
type trial struct {
	*line
	end       field.Field // after its strategic move
	expected  float64     // what the evaluation makes of end
	surprises []float64   // in each sample, how much better the round went than expected
	score     float64     // the line's value, corrected by them
	doubt     float64     // the standard error of its score
}

// trialsOf ends each line, of which the first is the best, with its strategic move.
func (s *search) trialsOf(lines []*line) []*trial {
	trials := make([]*trial, len(lines))
	for i, l := range lines {
		t := &trial{line: l, end: l.f}
		if march, gain := s.lastMarch(l); gain > 0 {
			if t.end.Do(march); i > 0 { // the best line's value has its march already
				l.value += float64(l.reach * gain)
			}
		}
		t.expected, t.score = s.judge(&t.end), l.value
		trials[i] = t
	}
	return trials
}

// playOut scores the candidates by rounds that veterans play after them, on the same dice for each.
// After every batch of rounds it drops those that can no longer catch up.
func (s *search) playOut(start *field.Field, memory *field.Memory) []*trial {
	const lines, batch, rounds = 5, 8, 32
	all := s.trialsOf(s.candidates(lines))
	trials := slices.Clone(all)
	s.replies.stage.Set(start)
	// The samples differ from one position to the next, so that no run of luck is always counted on.
	first := uint64(start.View.ArmiesIn(start.Hostile()))<<32 | uint64(start.View.ArmiesIn(start.Mine()))<<8
	for played := uint64(0); len(trials) > 1 && played < rounds && s.canAffordReplies(); played += batch {
		for _, t := range trials {
			for i := range uint64(batch) {
				if s.effort.isUnwanted() {
					return all
				}
				t.surprises = append(t.surprises, float64(t.reach*(s.afterRound(t, memory, first+played+i)-t.expected)))
			}
		}
		trials = winnow(trials)
	}
	return all
}

// afterRound returns what a trial's line is worth once one sample of the round has been played out.
func (s *search) afterRound(t *trial, memory *field.Memory, sample uint64) float64 {
	const movesPerPosition, layingOut = 3, 3
	if t.end.Won() {
		return t.expected
	}
	stage, me := &s.replies.stage, t.end.Me
	before := stage.Moves
	v, err := stage.Play(&t.end, sample)
	s.countReplies(layingOut + (stage.Moves-before)/movesPerPosition)
	switch {
	case err != nil: // the line counts on a guess that this sample contradicts, so it shows nothing
		return t.expected
	case v.Winners().Has(me):
		return 1
	case v.Over() || !v.In(me):
		return defeat
	case v.Hidden().Empty():
		s.trial.Load(v)
	default:
		later := *memory
		later.Note(v)
		later.Load(&s.trial, v)
	}
	s.trial.Builds = 0
	return s.judgeBefore(&s.trial, me)
}

// winnow scores each trial against the first, and returns the first and those that may yet be the best.
func winnow(trials []*trial) []*trial {
	top := trials[0].score
	for _, t := range trials[1:] {
		t.compare(trials[0])
		top = max(top, t.score)
	}
	kept := trials[:1]
	for _, t := range trials[1:] {
		if t.score+t.doubt >= top {
			kept = append(kept, t)
		}
	}
	return kept
}

// compare scores a trial by how much better its rounds went than another's. That mean is noisy, so it
// is shrunk towards the evaluation's own opinion, the more so the fewer and the more scattered the samples.
func (t *trial) compare(base *trial) {
	const (
		weight = 0.8 // of a veteran's reply, since the rival may not be one
		// The evaluation's error in a difference has this variance, and more where the rounds differ much.
		usualError, perScatter = 0.0002, 0.025
		unseen                 = 0.01 // the square of a rare surprise that no sample has shown
	)
	var sum, squares float64
	for i, surprise := range t.surprises {
		gain := surprise - base.surprises[i]
		sum, squares = sum+gain, squares+float64(gain*gain)
	}
	n := float64(len(t.surprises))
	mean := sum / n
	scatter := max(0, squares/n-float64(mean*mean))
	prior, noise := usualError+float64(perScatter*scatter), (scatter+unseen/n)/n
	trust := prior / (prior + noise)
	t.score, t.doubt = t.value+float64(weight*trust*mean), math.Sqrt(prior*(1-trust))
}
