package general

import (
	"math"
	"slices"

	"nukerisk/internal/bot/eval"
	"nukerisk/internal/bot/field"
	"nukerisk/internal/bot/hunt"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

// A line is one way of playing the rest of the turn, as in chess.
type line struct {
	f            field.Field // as it stands if every attack succeeds
	orders       []field.Order
	reach        float64 // the chance that they all do
	failureValue float64 // the value of the failures, each times its chance
	doubt        float64 // the chance of failures too unlikely to have been judged yet
	value        float64
	outAt        [game.MaxPlayers]float64 // the reach at each elimination, if it has been noted
	hunting      bool                     // it holds a hunt, which has to be planned again after each battle
}

func (l *line) copy(from *line) {
	orders := append(l.orders[:0], from.orders...)
	*l = *from
	l.orders = orders
}

// reachOf returns the chance that the line gets as far as putting a victim out.
func (l *line) reachOf(victim game.Seat) float64 { return max(l.reach, l.outAt[victim]) }

// victory is what a won game is worth: more than any position.
const victory = 1.1

// A search is a beam search over lines. To offer it a line is to have the line evaluated, and kept
// if it is among the best.
type search struct {
	evaluation eval.Evaluator
	traitors   game.Seats
	midway     bool // the weapons in stock may have been built for a plan that it no longer has
	work       int  // positions judged and territories routed, in this turn
	budget     Budget
	effort     effort

	best            line
	beam            []*line // the best lines not yet extended, best first
	finalists       []*line // the best lines of all
	tempted         temptations
	replies         replies
	spare           []*line
	rejectedAttacks rejectedAttacks
	extractor       eval.Extractor
	route           field.Route
	hunt            hunt.Hunt
	trial           field.Field
}

// branch returns a copy of a line, to be given back with drop.
func (s *search) branch(from *line) (l *line) {
	if last := len(s.spare) - 1; last >= 0 {
		l, s.spare = s.spare[last], s.spare[:last]
	} else {
		l = new(line)
	}
	l.copy(from)
	return l
}

func (s *search) drop(lines ...*line) { s.spare = append(s.spare, lines...) }

func (s *search) begin() {
	s.effort.beginSearch()
	s.best.value, s.best.orders = math.Inf(-1), s.best.orders[:0]
	s.tempted = temptations{}
	s.drop(s.beam...)
	s.drop(s.finalists...)
	s.beam, s.finalists = s.beam[:0], s.finalists[:0]
	s.dropContenders()
}

// count adds so many positions, or as much routing, to the turn's work.
func (s *search) count(positions int) {
	s.work += positions
	s.effort.spend(positions)
}

// judge returns what a field is worth to Me if Me's turn ends there.
func (s *search) judge(f *field.Field) float64 {
	if f.Won() && alive(f) {
		return victory
	}
	return s.judgeBefore(f, f.Rules().After(f.Me))
}

func alive(f *field.Field) bool { return !f.Mine().Or(f.HeldCraters).Empty() }

const oddsWeight = 0.01

// judgeBefore returns what a field is worth to Me as next's turn begins. That is the side's chance
// of winning, plus a little of its log-odds so that a game that is as good as won or lost is still
// played well. Both are discounted by how long the win will take.
func (s *search) judgeBefore(f *field.Field, next game.Seat) float64 {
	const grudge = 0.1
	if !alive(f) {
		return -victory
	}
	s.count(1)
	verdict, side := s.evaluation.Evaluate(&s.extractor, f, next), f.Allies.With(f.Me)
	ours := chanceOf(side, &verdict)
	value, theirs := ours, 0.0
	for rival := range f.Rivals {
		if theirs += verdict.Chances[rival]; s.traitors.Has(rival) {
			value -= float64(grudge * verdict.Chances[rival])
		}
	}
	return float64(verdict.Pace * (value + float64(oddsWeight*logOdds(ours, theirs))))
}

// logOdds levels off below 8, so that no position is worth as much as a [victory].
func logOdds(ours, theirs float64) float64 {
	const knee, ceiling = 6, 8
	odds := eval.Log(ours / theirs)
	if odds > knee {
		return ceiling - (ceiling-knee)*knee/odds
	}
	return odds
}

func chanceOf(seats game.Seats, verdict *eval.Evaluation) (chance float64) {
	for seat := range seats.All() {
		chance += verdict.Chances[seat]
	}
	return chance
}

// addFailure accounts for the chance that an attack fails, before the attack is added to a line.
func (s *search) addFailure(l *line, o field.Order) {
	win := l.f.Outlook(o.From, o.To).Win
	l.doubt += float64(l.reach * (1 - win))
	if l.reach *= win; l.doubt > s.budget.Doubt {
		s.trial = l.f
		s.trial.FailAttack(o)
		l.failureValue += float64(l.doubt * s.judge(&s.trial))
		l.doubt = 0
	}
}

func (l *line) do(o field.Order) {
	l.f.Do(o)
	l.orders = append(l.orders, o)
}

// follow adds orders to a line, as far as they are possible.
func (s *search) follow(l *line, orders ...field.Order) {
	const hopeless = 0.1
	for _, o := range orders {
		if !l.f.Possible(o) || l.reach < hopeless {
			return
		}
		if o.Kind == field.Attack {
			s.addFailure(l, o)
		}
		l.do(o)
	}
}

// weigh values a line, after placing any builds that it has left.
func (s *search) weigh(l *line) {
	if f := &l.f; f.Builds > 0 && !f.Mine().Empty() {
		l.do(field.Order{Kind: field.Place, To: f.Largest(frontOrAll(f)), N: f.Builds})
	}
	// An unjudged failure is taken to be a little worse than the success.
	value := s.judge(&l.f)
	l.value = l.failureValue + float64(l.reach*value) + float64(l.doubt*(value-math.Abs(value)/4))
	if l.value > s.best.value {
		s.best.copy(l)
	}
	s.shortlist(l)
	s.noteContender(l)
	s.tempted.note(l)
}

func frontOrAll(f *field.Field) board.Set {
	if front := f.Front(f.Hostile()); !front.Empty() {
		return front
	}
	return f.Mine()
}

// offer weighs a line and gives it to the beam, which keeps it or drops it.
func (s *search) offer(l *line) {
	s.weigh(l)
	s.keep(l)
}

// keep gives the beam a line that has been weighed.
func (s *search) keep(l *line) {
	at, ok := placeIn(s.beam, l, s.budget.Width)
	if !ok || l.f.Won() {
		s.drop(l)
		return
	}
	if s.beam = slices.Insert(s.beam, at, l); len(s.beam) > s.budget.Width {
		s.drop(s.beam[s.budget.Width])
		s.beam = s.beam[:s.budget.Width]
	}
}

// placeIn returns a line's place in a list of the best so many, if it has one.
func placeIn(list []*line, l *line, most int) (at int, ok bool) {
	const same = 1e-9 // the same orders in another order
	for at < len(list) && list[at].value > l.value+same {
		at++
	}
	return at, at < most && (at == len(list) || list[at].value <= l.value-same)
}

// deepen extends the beam an attack at a time, until that brings nothing better.
func (s *search) deepen() {
	var lines []*line
	for stale := 0; stale < s.budget.Patience && len(s.beam) > 0 && s.work < s.budget.Work; stale++ {
		before := s.best.value
		lines, s.beam = append(lines[:0], s.beam...), s.beam[:0]
		for _, l := range lines {
			s.extend(l, l.f.Mine().Or(l.f.HeldCraters))
		}
		s.drop(lines...)
		if s.best.value > before {
			stale = -1
		}
	}
}
