package general

import (
	"math"
	"slices"

	"nukerisk/internal/board"
	"nukerisk/internal/bot/eval"
	"nukerisk/internal/bot/field"
	"nukerisk/internal/game"
)

// A line is one way of playing the rest of the turn.
type line struct {
	f      field.Field // as it stands if every attack succeeds
	orders []field.Order
	reach  float64 // the chance that they all do
	banked float64 // the value of the failures, each times its chance
	doubt  float64 // the chance of failures too unlikely to have been judged yet
	value  float64
}

func (l *line) copy(from *line) {
	orders := append(l.orders[:0], from.orders...)
	*l = *from
	l.orders = orders
}

// A search weighs lines, and keeps the best.
type search struct {
	net      *eval.Net
	traitors game.Seats
	midway   bool // the weapons in stock may have been built for a plan that it no longer has
	work     int  // positions judged and territories routed, in this turn
	budget   Budget

	best   line
	beam   []*line // the best lines not yet extended, best first
	spare  []*line
	survey eval.Survey
	route  field.Route
	failed field.Field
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
	s.best.value, s.best.orders = math.Inf(-1), s.best.orders[:0]
	s.drop(s.beam...)
	s.beam = s.beam[:0]
}

// judge returns what a field is worth to Me if the turn ends there: the chance
// of winning, and a little of its log-odds, so that a game that is as good as
// won or lost is still played well.
func (s *search) judge(f *field.Field) float64 {
	const oddsWeight, won, grudge = 0.01, 1.5, 0.1
	switch {
	case f.Mine().Or(f.HeldCraters).Empty():
		return -won
	case f.In.Len() == 1:
		return won
	}
	s.work++
	s.survey.Take(f, f.Rules().After(f.Me), game.SeatsOf(f.Me))
	chances, me := s.net.Judge(&s.survey), s.survey.Players-1
	value, others := chances[me], 0.0
	for i, chance := range chances[:me] {
		if others += chance; s.traitors.Has(s.survey.Seats[i]) {
			value -= float64(grudge * chance)
		}
	}
	return value + float64(oddsWeight*eval.Log(chances[me]/others))
}

// risk allows for the failure of an attack that is about to be added to a line.
func (s *search) risk(l *line, o field.Order) {
	const worthJudging = 0.03
	win := l.f.Outlook(o.From, o.To).Win
	l.doubt += float64(l.reach * (1 - win))
	if l.reach *= win; l.doubt > worthJudging {
		s.failed = l.f
		s.failed.Repulse(o)
		l.banked += float64(l.doubt * s.judge(&s.failed))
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
			s.risk(l, o)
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
	l.value = l.banked + float64(l.reach*value) + float64(l.doubt*(value-math.Abs(value)/4))
	if l.value > s.best.value {
		s.best.copy(l)
	}
}

func frontOrAll(f *field.Field) board.Set {
	if front := f.Front(f.Hostile()); !front.Empty() {
		return front
	}
	return f.Mine()
}

// offer weighs a line and gives it to the beam, which keeps it or drops it.
func (s *search) offer(l *line) {
	const same = 1e-9 // the same orders in another order
	s.weigh(l)
	at := 0
	for at < len(s.beam) && s.beam[at].value > l.value+same {
		at++
	}
	if at >= s.budget.Width || l.f.In.Len() == 1 || at < len(s.beam) && s.beam[at].value > l.value-same {
		s.drop(l)
		return
	}
	if s.beam = slices.Insert(s.beam, at, l); len(s.beam) > s.budget.Width {
		s.drop(s.beam[s.budget.Width])
		s.beam = s.beam[:s.budget.Width]
	}
}

// deepen extends the beam an attack at a time, until that has twice brought nothing better.
func (s *search) deepen() {
	const patience = 2
	var lines []*line
	for stale := 0; stale < patience && len(s.beam) > 0 && s.work < s.budget.Work; stale++ {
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
