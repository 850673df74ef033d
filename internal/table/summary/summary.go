// Package summary is a table as lists and records show it. A summary is stored
// beside the log, so that no list has to read one.
package summary

import (
	"encoding/json"
	"slices"
	"time"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/table/clock"
	"nukerisk/internal/table/journal"
	"nukerisk/internal/table/seating"
	"nukerisk/internal/table/tally"
)

// A Summary is a table at a glance. It can be made again from the log, so it may be in
// the API's terms. But that of a deleted game cannot: add fields, and change none.
type Summary struct {
	api.Summary
	// Winner stands for Winners in the summaries that the first release stored.
	Winner wire.Seat `json:"winner,omitempty"`
	// People is the person in each of Seats, or 0.
	People []journal.Person `json:"people"`
	// Deleters is absent if only the first host may delete the table.
	Deleters []journal.Person `json:"deleters,omitempty"`
	Unlisted []journal.Person `json:"unlisted,omitempty"`
	// Claimants may take a seat back, and a link would take those of the Threatened.
	Claimants  []journal.Person `json:"claimants,omitempty"`
	Threatened []journal.Person `json:"threatened,omitempty"`
	// TokenMakers have made a pass or a link that is not yet used.
	TokenMakers []journal.Person `json:"carriers,omitempty"`
	// Due is when the awaited person's time is up, and Bank how much of it is spare time.
	Due  int64 `json:"due,omitempty"`
	Bank int64 `json:"bank,omitempty"`

	// The rest is for records, and there once the game has finished.
	FromFile bool `json:"fromFile,omitempty"`
	// Identities name the person in each of Seats as he is known in his other games.
	Identities []string `json:"who,omitempty"`
	// Forfeits are the seats that people resigned, and that substitutes took.
	Forfeits  map[journal.Person]wire.Seat `json:"forfeits,omitempty"`
	Standings tally.Standings              `json:"standings,omitzero"`
}

// AddPeople fills in who has which seat, and who may do what without reading the log.
func (s *Summary) AddPeople(people *seating.Seating, now time.Time) {
	s.Deleters, s.Unlisted, s.TokenMakers = people.Deleters(), people.Unlisted(), people.TokenMakers()
	s.Claimants, s.Threatened = people.Claimants(), people.Threatened(now)
	for _, seat := range people.Seats() {
		s.People = append(s.People, seat.Person)
	}
	if s.Phase == api.PhaseFinished {
		s.Identities, s.Forfeits = people.Identities(), people.Forfeits()
	}
}

// JSON returns the summary as it is stored.
func (s *Summary) JSON() string {
	text, _ := json.Marshal(s)
	return string(text)
}

// read returns a table's summary, and reports whether it could be read.
func read(m journal.Membership) (s Summary, whole bool) {
	if json.Unmarshal([]byte(m.Summary), &s) != nil || len(s.Seats) == 0 || len(s.People) != len(s.Seats) {
		return Summary{Summary: api.Summary{Phase: api.PhasePlaying, Rules: wire.Rules{Options: map[string]string{}}, Seats: []api.Sitter{}}}, false
	}
	if s.Winners == nil && s.Winner != "" {
		s.Winners = []wire.Seat{s.Winner}
	}
	return s, true
}

func (s *Summary) seatsOf(person journal.Person) []wire.Seat {
	seats := []wire.Seat{}
	for i, sitter := range s.People {
		if sitter == person && person != journal.Nobody {
			seats = append(seats, s.Seats[i].Seat)
		}
	}
	return seats
}

// hasOthersIn reports whether the game is running, and somebody else plays a seat in it or may take one back.
func (s *Summary) hasOthersIn(person journal.Person) bool {
	others := slices.Clone(s.Claimants)
	for i, sitter := range s.Seats {
		if sitter.Kind == api.SeatPerson && !sitter.Resigned {
			others = append(others, s.People[i])
		}
	}
	return s.Phase == api.PhasePlaying && !s.Damaged && slices.ContainsFunc(others, func(other journal.Person) bool { return other != person })
}

// Listing returns a table as its member's list shows it, and whether it is on
// that list: he has a seat, a claim to one or the right to delete it, or it is
// damaged, and he has not taken it off.
func Listing(m journal.Membership, damaged bool, now time.Time) (api.Summary, bool) {
	s, whole := read(m)
	if s.Damaged = damaged || !whole; s.Damaged || s.Deleters == nil {
		s.Deleters = []journal.Person{journal.FirstHost}
	}
	s.Key, s.Updated, s.Host, s.Yours = m.Key, m.Updated, slices.Contains(s.Deleters, m.Person), s.seatsOf(m.Person)
	s.MayDelete, s.Wanted = s.Host && !s.hasOthersIn(m.Person), slices.Contains(s.Threatened, m.Person)
	if s.Taken = slices.Contains(s.Claimants, m.Person); s.Due != 0 {
		s.Deadline = clock.DeadlineOf(s.Waiting, time.UnixMilli(s.Due).Sub(now), s.Bank)
	}
	unlisted := m.Person == journal.Nobody || slices.Contains(s.Unlisted, m.Person)
	return s.Summary, !unlisted && (s.Host || len(s.Yours) > 0 || s.Taken || s.Damaged)
}

// IsShared reports whether another player speaks for a member's person, or he has made a token that could let one in.
func IsShared(m journal.Membership) bool {
	s, _ := read(m)
	return m.Person != journal.Nobody && (m.Shared || slices.Contains(s.TokenMakers, m.Person))
}
