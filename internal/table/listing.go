package table

import (
	"encoding/json"
	"maps"
	"slices"
	"time"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/table/tally"
)

// A summary is a table as lists show it. It is kept beside the log, and can be
// made again from it, so it may be in the API's terms.
type summary struct {
	api.Summary
	// Winner stands for Winners in the summaries that the first release stored.
	Winner wire.Seat `json:"winner,omitempty"`
	// People is the person in each of Seats, or 0.
	People []int `json:"people"`
	// Deleters is absent if only the opener may delete the table.
	Deleters []int `json:"deleters,omitempty"`
	Unlisted []int `json:"unlisted,omitempty"`
	// Claimants may take a seat back, and Carriers have a token out.
	Claimants []int `json:"claimants,omitempty"`
	Carriers  []int `json:"carriers,omitempty"`
	// Due is when the awaited person's time is up, and Bank how much of it is spare time.
	Due  int64 `json:"due,omitempty"`
	Bank int64 `json:"bank,omitempty"`

	// The rest is for records, and there once the game has finished.
	FromFile bool     `json:"fromFile,omitempty"`
	Who      []string `json:"who,omitempty"`
	// Forfeits are the seats that people resigned, and that substitutes took.
	Forfeits  map[int]wire.Seat `json:"forfeits,omitempty"`
	Standings tally.Standings   `json:"standings,omitzero"`
}

func (t *Table) coverNow() Cover {
	s := summary{
		Summary: api.Summary{
			Phase: t.phase(), Rules: t.rules(), Seats: t.sitters(), Round: t.round(), Lesson: t.opening.Lesson,
			Title: t.title, Created: t.created, Pause: t.describePause(),
		},
		Deleters: t.deleters(), Unlisted: slices.Sorted(maps.Keys(t.unlisted)),
	}
	for _, seat := range t.seats {
		s.People = append(s.People, seat.Person)
	}
	for _, h := range t.handovers {
		if len(t.claimsOf(h.Was.Person)) > 0 {
			s.Claimants = append(s.Claimants, h.Was.Person)
		}
	}
	for person, hashed := range t.passes {
		if hashed != "" {
			s.Carriers = append(s.Carriers, person)
		}
	}
	slices.Sort(s.Carriers)
	if t.opening.board() != board.World() {
		s.MapTitle = t.opening.atlas.Title
	}
	var cover Cover
	switch s.Phase {
	case api.PhaseLobby:
		cover.Lobby = true
	case api.PhasePlaying:
		if s.Waiting, s.Due = wire.SeatOf(t.match.awaited()), t.lastMoment(); s.Due != 0 {
			s.Bank = t.bankFor(t.timed())
		}
		if t.awaitedPerson() == nil {
			cover.Due = 1 // at once, should the server stop before the bots have moved
		} else if wake := t.wakeAt(); !wake.IsZero() {
			cover.Due = wake.UnixMilli()
		}
	case api.PhaseFinished:
		t.summariseEnd(&s)
	}
	text, _ := json.Marshal(s)
	cover.Summary = string(text)
	return cover
}

func (t *Table) summariseEnd(s *summary) {
	result := t.result()
	s.Winners, s.Abandoned, s.Ended = result.Winners, result.Abandoned, t.ended
	s.FromFile, s.Who, s.Standings, s.Forfeits = t.opening.From != "", t.whoIsWho(), t.standings(), map[int]wire.Seat{}
	for _, h := range t.handovers {
		if h.Was.Resigned {
			s.Forfeits[h.Was.Person] = wire.Seat(h.Was.Colour)
		}
	}
}

// summary reads the table's, and reports whether it could.
func (m Membership) summary() (s summary, whole bool) {
	if json.Unmarshal([]byte(m.Summary), &s) != nil || len(s.Seats) == 0 || len(s.People) != len(s.Seats) {
		return summary{Summary: api.Summary{Phase: api.PhasePlaying, Rules: wire.Rules{Options: map[string]string{}}, Seats: []api.Sitter{}}}, false
	}
	if s.Winners == nil && s.Winner != "" { // as the first release wrote it
		s.Winners = []wire.Seat{s.Winner}
	}
	return s, true
}

func (s summary) seatsOf(person int) []wire.Seat {
	seats := []wire.Seat{}
	for i, sitter := range s.People {
		if sitter == person && person != stranger {
			seats = append(seats, s.Seats[i].Seat)
		}
	}
	return seats
}

// Listing returns the table as its member's list shows it, and whether it is on
// that list: he has a seat, a claim to one or the right to delete it, or it is
// damaged, and he has not taken it off.
func (m Membership) Listing(damaged bool) (api.Summary, bool) {
	s, whole := m.summary()
	if s.Damaged = damaged || !whole; s.Damaged || s.Deleters == nil {
		s.Deleters = []int{opener}
	}
	s.Key, s.Updated, s.Host, s.Yours = m.Key, m.Updated, slices.Contains(s.Deleters, m.Person), s.seatsOf(m.Person)
	if s.Taken = slices.Contains(s.Claimants, m.Person); s.Due != 0 {
		s.Deadline = deadlineAt(s.Waiting, time.UnixMilli(s.Due), s.Bank)
	}
	unlisted := m.Person == stranger || slices.Contains(s.Unlisted, m.Person)
	return s.Summary, !unlisted && (s.Host || len(s.Yours) > 0 || s.Taken || s.Damaged)
}

// IsLent reports whether another device speaks for the member's person, or could by a token.
func (m Membership) IsLent() bool {
	s, _ := m.summary()
	return m.Person != stranger && (m.Shared || slices.Contains(s.Carriers, m.Person))
}

// Unlist takes the table off the list of a device's person, until he takes part
// again. He keeps his seats, except in the lobby.
func (t *Table) Unlist(device Device) error {
	err := t.change(func() error {
		person := t.members[string(device)]
		if person == stranger || t.unlisted[person] {
			return nil
		}
		for _, s := range t.seatsIn(person) {
			if t.phase() != api.PhaseLobby || person == opener {
				break
			} else if err := t.leave(person, s.Colour); err != nil {
				return err
			}
		}
		t.record(entry{Unlisted: person})
		return nil
	})
	if err == errDamaged {
		return t.dismiss(device)
	}
	return err
}

// dismiss makes a member of a damaged table a stranger to it, since nothing can be added to its log.
func (t *Table) dismiss(device Device) error {
	members, err := t.store.Members(t.keys.ID)
	if err != nil || members[string(device)] == stranger {
		return err
	}
	if err := t.store.Append(t.keys.ID, Batch{Members: map[string]int{string(device): stranger}}); err != nil {
		return t.unsaved(err)
	}
	return nil
}
