package general

import (
	"nukerisk/internal/bot/field"
	"nukerisk/internal/rules/board"
)

// glance is the budget with which a rival's turn is foreseen.
var glance = Budget{Width: 1, Patience: 1, Doubt: 0.12, LongShot: 0.6, Routes: 1, Work: 200}

// foresee scores the candidates by what rivals who search would do after them.
func (s *search) foresee() []*candidate {
	// A glance often misses what a whole search finds, so the evaluation keeps most of the say.
	const lines, weight = 4, 0.35
	r := &s.replies
	if r.rival == nil {
		r.rival = &search{evaluation: s.evaluation, budget: glance}
	}
	r.rival.extractor.Skills, r.rival.effort = s.extractor.Skills, s.effort
	candidates := s.candidates(lines)
	for _, c := range candidates {
		if s.effort.isUnwanted() {
			return nil // those that were not looked at would have the advantage
		}
		if !c.end.Won() {
			c.score += float64(weight * c.reach * (foresight{s, r.rival, &c.end}.value(&c.end, 1) - c.expected))
		}
	}
	return candidates
}

// A foresight follows a round from the end of one line. Each rival plays the best turn that a glance
// finds. The round forks on whether he holds a set, and on whether his attacks succeed.
type foresight struct {
	own, rival *search
	start      *field.Field
}

// value returns what a field is worth to the viewer, if the turn of its Me ends there. The chance is
// that of getting so far.
func (r foresight) value(f *field.Field, chance float64) float64 {
	const unlikely = 0.3
	viewer := r.start.Me
	if !f.In.Has(viewer) || f.Won() {
		return defeat
	}
	next := f.Me
	for next = range f.Rivals {
		break
	}
	if next == viewer || chance < unlikely {
		end := *f
		end.TakeBack(r.start)
		return r.own.judgeBefore(&end, next)
	}
	root := line{f: *f, reach: 1}
	if root.f.HandTo(next); root.f.Mine().Empty() {
		return r.value(&root.f, chance)
	}
	without, with, set := r.turns(&root, f.SetChance(next))
	if with.value <= without.value {
		return r.outcome(&root.f, without, chance)
	}
	return float64(set*r.outcome(&root.f, with, chance*set)) + float64((1-set)*r.outcome(&root.f, without, chance*(1-set)))
}

// turns returns a rival's best turn if he has no set that he may keep or trade, his best if he has, and the chance that he has.
func (r foresight) turns(root *line, set float64) (without, with *line, _ float64) {
	s := r.rival
	s.work, s.effort.turn = 0, 0
	clear(s.rejectedAttacks[:])
	s.begin()
	l := s.branch(root)
	defer s.drop(l)
	for ; l.f.MustTrade(); set = 0 {
		l.do(field.Order{Kind: field.Trade})
	}
	without, with = new(line), new(line)
	s.sketch(l)
	if without.copy(&s.best); set > 0 {
		l.do(field.Order{Kind: field.Trade})
		s.sketch(l)
	}
	with.copy(&s.best)
	r.own.countReplies(s.work)
	return without, with, set
}

// sketch offers the campaigns, and what the largest stack can do with all the builds.
func (s *search) sketch(l *line) {
	s.campaign(l)
	stack, next := l.f.Largest(frontOrAll(&l.f)), s.branch(l)
	next.do(field.Order{Kind: field.Place, To: stack, N: l.f.Builds})
	s.weigh(next)
	s.extend(next, board.SetOf(stack))
	s.drop(next)
	s.deepen()
}

// outcome returns the value of a rival's turn from a field. One failure stands for all: that of the
// attack by which half of them have happened.
func (r foresight) outcome(from *field.Field, l *line, chance float64) float64 {
	const certain = 0.95
	if l.reach > certain {
		return r.value(&l.f, chance)
	}
	failed, reach := *from, 1.0
	for _, o := range l.orders {
		if o.Kind == field.Attack {
			if reach = float64(reach * failed.Outlook(o.From, o.To).Win); 2*reach <= 1+l.reach {
				failed.FailAttack(o)
				break
			}
		}
		failed.Do(o)
	}
	return float64(l.reach*r.value(&l.f, chance*l.reach)) + float64((1-l.reach)*r.value(&failed, chance*(1-l.reach)))
}
