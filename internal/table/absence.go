package table

import (
	"cmp"
	"slices"
	"time"

	"nukerisk/internal/protocol/api"
)

// patience is how long a player must be offline before anybody but the host may
// have a bot stand in for him.
const patience = 2 * time.Minute

func (t *Table) online(person int) bool {
	return person != stranger && slices.ContainsFunc(t.viewers, func(v *viewer) bool { return v.person() == person })
}

// overdueAt is when patience with an offline person runs out. One who has not
// been here since the table came into memory left at least that long ago,
// unless the table or the server is newer.
func (t *Table) overdueAt(person int) time.Time {
	return cmp.Or(t.left[person], t.since).Add(patience)
}

// checkStandIn says why a person may not have a bot stand in at a seat, if he may not.
func (t *Table) checkStandIn(person int, s *seat) error {
	isHost := person == t.host()
	switch {
	case t.phase() != api.PhasePlaying:
		return t.during(api.PhasePlaying)
	case !isHost && len(t.seatsIn(person)) == 0:
		return api.Errorf(api.CodeForbidden, "Only the host and the players still in can have a bot stand in.")
	case s == nil || !s.isPerson() || s.Away || s.Person == person || t.online(s.Person) || !t.match.in(s.Colour.inGame()):
		return api.Errorf(api.CodeConflict, "A bot can stand in only for a player who is offline.")
	case t.pause != nil:
		return api.Errorf(api.CodeConflict, "No bot stands in while the game is paused.")
	case t.opening.Clock.TurnSeconds > 0:
		return api.Errorf(api.CodeConflict, "This game has a clock, so a bot stands in only when a player's time runs out.")
	case !isHost && time.Now().Before(t.overdueAt(s.Person)):
		return api.Errorf(api.CodeConflict, "A bot can stand in once %s has been offline for two minutes.", s.Name)
	}
	return nil
}

func (t *Table) standIn(person int, c colour) error {
	s := t.seat(c)
	if err := t.checkStandIn(person, s); err != nil {
		return err
	}
	s.Away = true
	t.record(entry{Seat: s})
	t.announce(s.Colour, "%s has a bot keep %s's seat until they are back.", t.nameFor(person), s.Name)
	return nil
}

// watchAbsence has the viewers told when patience with the next offline player runs out.
func (t *Table) watchAbsence() {
	var next time.Time
	if len(t.viewers) > 0 && t.phase() == api.PhasePlaying && t.opening.Clock.TurnSeconds == 0 {
		for _, s := range t.peopleIn() {
			if at := t.overdueAt(s.Person); !s.Away && !t.online(s.Person) && at.After(time.Now()) && (next.IsZero() || at.Before(next)) {
				next = at
			}
		}
	}
	t.absence.set(next, func() {
		t.read(func() error {
			t.tell(news{roster: true})
			return nil
		})
	})
}

func (t *Table) comeBack(person int) error {
	if err := t.during(api.PhasePlaying); err != nil {
		return err
	}
	for _, s := range slices.Clone(t.seats) {
		if !s.playedBy(person) || !s.Away && s.Misses == 0 {
			continue
		}
		if s.Away {
			t.announce(s.Colour, "%s is back.", s.Name)
		}
		s.Away, s.Misses = false, 0
		t.record(entry{Seat: &s})
	}
	return nil
}
