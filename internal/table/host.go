package table

import (
	"cmp"
	"slices"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/text/plain"
)

// founder is the opener, on whichever device a link has moved him to.
func (l *ledger) founder() int {
	person := opener
	for _, h := range l.handovers {
		if h.Was.Person == person && !h.Substitute {
			person = h.To
		}
	}
	return person
}

// owner is the founder or, once he has resigned or been replaced in every seat, the earliest guest who has not.
func (l *ledger) owner() int {
	founder := l.founder()
	hadSeat := slices.ContainsFunc(l.seats, func(s seat) bool { return s.takenBy(founder) }) ||
		slices.ContainsFunc(l.handovers, func(h handover) bool { return h.Was.Person == founder })
	if !hadSeat || l.isSeated(founder) {
		return founder
	}
	return cmp.Or(earliest(l.seats, (*seat).isPerson), founder)
}

// host is the owner or, while bots keep his seats, the earliest player who is still at his own.
func (l *ledger) host() int {
	owner := l.owner()
	attended := func(s *seat) bool { return !s.Away }
	own := l.seatsIn(owner)
	if l.phase() != api.PhasePlaying || len(own) == 0 || earliest(own, attended) == owner {
		return owner
	}
	return cmp.Or(earliest(l.peopleIn(), attended), owner)
}

// earliest returns the first person to have come, among those in the seats that pass a test.
func earliest(seats []seat, test func(*seat) bool) (person int) {
	for _, s := range seats {
		if test(&s) && (person == stranger || s.Person < person) {
			person = s.Person
		}
	}
	return person
}

// deleters returns who may delete the table. A host who only keeps the role for
// an absent owner may not, nor may an opener while others play on without him.
func (l *ledger) deleters() []int {
	if l.phase() == api.PhaseFinished {
		return slices.Compact([]int{l.founder(), l.owner()})
	}
	return []int{l.owner()}
}

// announceHost tells the players if the role has passed from the person who had it.
func (t *Table) announceHost(was int) {
	host := t.host()
	if s := t.firstSeat(func(s seat) bool { return s.playedBy(host) }); host != was && s != nil && t.phase() == api.PhasePlaying {
		t.announce(s.Colour, "%s is the host now.", s.Name)
	}
}

var errNotHost = api.Errorf(api.CodeForbidden, "Only the host can do that.")

// hintsAllowed is true for a lone person, and between people if the host says so.
func (l *ledger) hintsAllowed() bool {
	people := 0
	for _, s := range l.seats {
		if s.Kind == seatPerson || s.Kind == seatOpen {
			people++
		}
	}
	return l.hints || people <= 1
}

func (t *Table) allowHints(allowed bool) {
	if allowed == t.hints {
		return
	}
	t.record(entry{Hints: &allowed})
	if allowed {
		t.announce("", "The host turns hints on.")
	} else {
		t.announce("", "The host turns hints off.")
	}
}

func checkTitle(typed string) (string, error) {
	title := plain.Line(typed)
	return title, checkLength("title", title, plain.MaxTitle)
}

func (t *Table) setTitle(typed string) error {
	title, err := checkTitle(typed)
	if err == nil && title != t.title {
		t.record(entry{Title: &title})
	}
	return err
}
