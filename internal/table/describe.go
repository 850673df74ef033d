package table

import (
	"encoding/json"

	"nukerisk/internal/api"
	"nukerisk/internal/board"
	"nukerisk/internal/wire"
)

func (t *Table) describe() api.Table {
	table := api.Table{
		Phase: t.phase(), Rules: t.rules(), Map: api.MapInfoOf(t.atlas), Seats: t.sitters(), Clock: t.Clock,
		Hints: t.hintsAllowed(), Lesson: t.Lesson, Trouble: t.trouble,
	}
	for i, s := range t.seats {
		table.Seats[i].Online = s.isPerson() && t.online(s.Person)
	}
	if t.match != nil {
		table.Commitment, table.Result = t.commitment(), t.result()
		table.Stalled = table.Phase == api.PhasePlaying && t.match.stalled()
	}
	return table
}

func (l *ledger) rules() wire.Rules {
	options, _ := l.options() // checked when the table was opened or loaded
	return wire.RulesOf(options)
}

func (l *ledger) sitters() []api.Sitter {
	sitters := make([]api.Sitter, len(l.seats))
	for i, s := range l.seats {
		sitters[i] = api.Sitter{
			Seat: s.Seat, Kind: s.Kind, Name: s.Name, Bot: s.Bot, Host: s.Person == host,
			Away: s.Away, Resigned: s.Resigned, WantsStop: s.StopUntil > 0,
		}
	}
	return sitters
}

func (t *Table) describeTo(v *Visit) api.You {
	person := v.person()
	you := api.You{Seats: []wire.Seat{}, Host: person == host, WatchKey: t.keys.WatchKey, Orders: map[wire.Seat]api.Order{}}
	if v.invited {
		you.Key = t.keys.Key
	}
	if person != stranger {
		you.Rematch = t.rematch
	}
	for _, s := range t.seats {
		if s.playedBy(person) {
			you.Seats = append(you.Seats, s.Seat)
			you.Orders[s.Seat] = s.standingOrder(0)
		} else if s.takenBy(person) {
			you.Resigned = append(you.Resigned, s.Seat)
		}
	}
	return you
}

// A summary is a table as lists show it, kept beside its log.
type summary struct {
	api.Summary
	// People is the person in each of Seats, or 0.
	People []int `json:"people"`
}

func (t *Table) coverNow() Cover {
	s := summary{Summary: api.Summary{Phase: t.phase(), Rules: t.rules(), Seats: t.sitters(), Lesson: t.Lesson}}
	for _, seat := range t.seats {
		s.People = append(s.People, seat.Person)
	}
	if t.board() != board.World() {
		s.MapTitle = t.atlas.Title
	}
	var cover Cover
	if t.match != nil {
		s.Round = t.match.Round()
	}
	switch s.Phase {
	case api.PhasePlaying:
		s.Waiting, cover.Due = wire.SeatOf(t.match.Awaited()), t.timing.due()
		if t.awaitedPerson() == nil {
			cover.Due = 1 // at once, should the server stop before the bots have moved
		}
	case api.PhaseFinished:
		s.Winner = t.result().Winner
	}
	text, _ := json.Marshal(s)
	cover.Summary = string(text)
	return cover
}

// Listing returns the table as its member's list shows it, and whether it is
// on that list: he has a seat or is the host, or the table is damaged.
func (m Membership) Listing(damaged bool) (api.Summary, bool) {
	var s summary
	if json.Unmarshal([]byte(m.Summary), &s) != nil || len(s.Seats) == 0 || len(s.People) != len(s.Seats) {
		s = summary{Summary: api.Summary{Phase: api.PhasePlaying, Rules: wire.Rules{Options: map[string]string{}}, Seats: []api.Sitter{}, Damaged: true}}
	}
	s.Key, s.Updated, s.Host, s.Yours = m.Key, m.Updated, m.Person == host, []wire.Seat{}
	s.Damaged = s.Damaged || damaged
	for i, person := range s.People {
		if person == m.Person {
			s.Yours = append(s.Yours, s.Seats[i].Seat)
		}
	}
	return s.Summary, s.Host || len(s.Yours) > 0 || s.Damaged
}
