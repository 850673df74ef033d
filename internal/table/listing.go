package table

import (
	"encoding/json"
	"maps"
	"slices"

	"nukerisk/internal/api"
	"nukerisk/internal/board"
	"nukerisk/internal/wire"
)

// A summary is a table as lists show it. It is kept beside the log, and can be
// made again from it, so it may be in the API's terms.
type summary struct {
	api.Summary
	// People is the person in each of Seats, or 0.
	People []int `json:"people"`
	// Deleters is absent if only the opener may delete the table.
	Deleters []int `json:"deleters,omitempty"`
	Unlisted []int `json:"unlisted,omitempty"`
}

func (l *ledger) coverNow() Cover {
	s := summary{
		Summary:  api.Summary{Phase: l.phase(), Rules: l.rules(), Seats: l.sitters(), Round: l.round(), Lesson: l.opening.Lesson},
		Deleters: l.deleters(), Unlisted: slices.Sorted(maps.Keys(l.unlisted)),
	}
	for _, seat := range l.seats {
		s.People = append(s.People, seat.Person)
	}
	if l.opening.board() != board.World() {
		s.MapTitle = l.opening.atlas.Title
	}
	var cover Cover
	switch s.Phase {
	case api.PhaseLobby:
		cover.Lobby = true
	case api.PhasePlaying:
		s.Waiting, cover.Due = wire.SeatOf(l.match.awaited()), l.timing.due()
		if l.awaitedPerson() == nil {
			cover.Due = 1 // at once, should the server stop before the bots have moved
		}
	case api.PhaseFinished:
		result := l.result()
		s.Winner, s.Winners, s.Abandoned = result.Winner, result.Winners, result.Abandoned
	}
	text, _ := json.Marshal(s)
	cover.Summary = string(text)
	return cover
}

// Listing returns the table as its member's list shows it, and whether it is on
// that list: he has a seat or may delete it, or it is damaged, and he has not
// taken it off.
func (m Membership) Listing(damaged bool) (api.Summary, bool) {
	var s summary
	if json.Unmarshal([]byte(m.Summary), &s) != nil || len(s.Seats) == 0 || len(s.People) != len(s.Seats) {
		s = summary{Summary: api.Summary{Phase: api.PhasePlaying, Rules: wire.Rules{Options: map[string]string{}}, Seats: []api.Sitter{}, Damaged: true}}
	}
	if s.Damaged = s.Damaged || damaged; s.Damaged || s.Deleters == nil {
		s.Deleters = []int{opener}
	}
	if s.Winners == nil && s.Winner != "" { // as the first release wrote it
		s.Winners = []wire.Seat{s.Winner}
	}
	s.Key, s.Updated, s.Host, s.Yours = m.Key, m.Updated, slices.Contains(s.Deleters, m.Person), []wire.Seat{}
	for i, person := range s.People {
		if person == m.Person {
			s.Yours = append(s.Yours, s.Seats[i].Seat)
		}
	}
	unlisted := m.Person == stranger || slices.Contains(s.Unlisted, m.Person)
	return s.Summary, !unlisted && (s.Host || len(s.Yours) > 0 || s.Damaged)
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
