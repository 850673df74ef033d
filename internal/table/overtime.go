package table

import (
	"time"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/game"
)

// What stands between a late player and a bot: warnings, and his bank of spare time.

const (
	// A player gets notice of a deadline by this part of his time.
	noticeShare = 4
	// With less time than this he is at the table, and sees the clock.
	shortestWarned = 5 * time.Minute
)

// bankLeft is a seat's spare time, in milliseconds.
func (l *ledger) bankLeft(s *seat) int64 {
	if !s.isPerson() {
		return 0
	}
	return max(0, int64(l.opening.Clock.BankSeconds)*1000-s.Overtime)
}

// bankFor is the spare time that the awaited seat can spend now. An interception needs none: an order decides it.
func (l *ledger) bankFor(s *seat) int64 {
	if s.Away || l.match.step() == game.StepIntercept {
		return 0
	}
	return l.bankLeft(s)
}

// spendBank charges the awaited person, who is about to move, for being late.
func (t *Table) spendBank() {
	s, next := t.awaitedPerson(), t.timing
	if late := min(t.now()-next.due(), t.bankFor(s)); next.due() != 0 && late > 0 {
		s.Overtime += late
		next.postpone(late)
		t.record(entry{Seat: s})
		t.record(entry{Timing: &next})
	}
}

// warnAt is when the awaited person is next told that his time, or his spare time, is nearly up; or 0.
func (l *ledger) warnAt() int64 {
	s := l.timed()
	if s == nil || s.Away || l.allowed() < shortestWarned.Milliseconds() {
		return 0
	}
	switch bank := l.bankFor(s); {
	case l.timing.Warned == 0:
		return l.timing.due() - l.allowed()/noticeShare
	case l.timing.Warned == 1 && bank > 0:
		return l.lastMoment() - min(bank, l.allowed())/noticeShare
	}
	return 0
}

func (t *Table) warn() {
	s, next, text := t.timed(), t.timing, "Your time is nearly up."
	if next.Warned > 0 {
		text = "Your spare time is nearly up, and then a bot plays for you."
	} else if t.bankFor(s) > 0 {
		text = "Your time is nearly up, and then your spare time runs."
	}
	next.Warned++
	t.record(entry{Timing: &next})
	t.urge(s.Person, api.AlertClock, text)
}

// ranOutUnattended reports whether a person would lose his turn and his spare
// time to a server that was down. He is excused once a turn, or a server that
// is often restarted would never move on.
func (t *Table) ranOutUnattended() bool {
	last := t.lastMoment()
	return t.opening.Clock.BankSeconds > 0 && !t.timing.Excused && last != 0 && last < t.started.UnixMilli()
}

func (t *Table) excuse() {
	next := t.timing
	next.postpone(t.now() + t.allowed()/noticeShare - next.due())
	next.Excused, next.Warned = true, 0
	t.record(entry{Timing: &next})
	s := t.timed()
	t.announce(s.Colour, "%s gets more time, since the server was down.", s.Name)
}
