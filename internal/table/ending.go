package table

import (
	"cmp"
	"maps"
	"slices"

	"nukerisk/internal/api"
	"nukerisk/internal/fair"
	"nukerisk/internal/review"
	"nukerisk/internal/wire"
)

func (t *Table) resign(person int, colour wire.Seat) error {
	s, err := t.ownSeat(person, colour)
	if err = cmp.Or(err, t.during(api.PhasePlaying)); err != nil {
		return err
	}
	t.record(entry{Seat: &seat{Seat: s.Seat, Kind: s.Kind, Name: s.Name, Person: s.Person, Resigned: true}})
	t.announce(s.Seat, "%s resigns, and a bot takes the seat.", s.Name)
	for _, p := range t.pacts {
		if p.Status == api.PactProposed && p.Terms.To == colour {
			t.answer(p, false)
		}
	}
	return nil
}

// vote casts or withdraws a person's vote to stop. It lapses after the next
// round, so that it cannot be taken up when the game has turned.
func (t *Table) vote(person int, stop bool) error {
	if err := t.during(api.PhasePlaying); err != nil {
		return err
	}
	own := slices.DeleteFunc(t.peopleIn(), func(s seat) bool { return s.Person != person })
	if len(own) == 0 {
		return api.Errorf(api.CodeForbidden, "Only the people still in can end the game.")
	}
	for _, s := range own {
		switch {
		case stop == (s.StopUntil > 0):
			continue
		case stop:
			s.StopUntil = t.match.Round() + 1
			t.announce(s.Seat, "%s offers to end the game here.", s.Name)
		default:
			s.StopUntil = 0
			t.announce(s.Seat, "%s wants to play on.", s.Name)
		}
		t.record(entry{Seat: &s})
	}
	return nil
}

// stopIfDue ends a game that its people agree to end, or that would never end.
func (t *Table) stopIfDue() {
	agreed, objected := false, false
	people := t.peopleIn()
	for _, s := range people {
		if s.StopUntil > 0 && s.StopUntil < t.match.Round() {
			s.StopUntil = 0
			t.record(entry{Seat: &s})
		}
		agreed, objected = agreed || s.StopUntil > 0, objected || s.StopUntil == 0 && !s.Away
	}
	switch {
	case agreed && !objected:
		t.stop("The players agreed to end the game.")
	case !objected && t.match.stalled():
		t.stop("No territory had changed hands for 15 rounds, and nobody was left to play on.")
	case t.match.progress.Length >= review.MaxLength:
		t.stop("The game reached the server's limit on its length.")
	}
}

func (t *Table) stop(why string) {
	t.record(entry{Stopped: why})
	t.announce("", "%s", why)
}

func (l *ledger) commitment() string {
	if l.Lesson != "" { // its dice are written in advance
		return ""
	}
	return fair.Commitment(l.match.record.Seed())
}

// result is nil until the game has finished. It is the only way out for the
// seed, but for the saved game.
func (l *ledger) result() *api.Result {
	if l.phase() != api.PhaseFinished {
		return nil
	}
	result := review.Result(&l.match.Position, l.match.progress.Fallen, l.teller())
	result.Seed = l.match.record.Seed()
	return result
}

// playAgain opens the same table anew, once, and returns its key.
func (t *Table) playAgain() (string, error) {
	if err := t.during(api.PhaseFinished); err != nil {
		return "", err
	}
	if t.venue.Has(t.rematch) {
		return t.rematch, nil
	}
	key, err := t.venue.Open(&Plan{opening: t.opening, members: maps.Clone(t.members), furnish: func(next *Table) error {
		next.record(entry{Hints: new(t.hints)})
		for _, s := range t.seats {
			next.record(entry{Seat: &seat{Seat: s.Seat, Kind: s.Kind, Name: s.Name, Bot: s.Bot, Person: s.Person, Order: s.Order}})
		}
		return nil
	}})
	if err == nil {
		t.record(entry{Rematch: key})
		t.announce("", "A rematch has begun.")
	}
	return key, err
}
