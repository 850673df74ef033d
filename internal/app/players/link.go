package players

import (
	"slices"
	"time"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/table/journal"
	"nukerisk/internal/table/summary"
	"nukerisk/internal/text/names"
)

const maxDevices = 20

// Link makes a device one of those of the player with a code. Its own games become
// his, unless it shares them with other devices, which then keep them.
func (all *Devices) Link(d Device, request api.Linking) (linked api.Linked, err error) {
	c, err := readCode(request.Code)
	if err != nil {
		return linked, err
	}
	var changed []journal.Membership
	err = all.store.MoveDevice(d.Link(), c.hash(), func(from, to Side) (move *Move, err error) {
		if linked, move, err = planLink(from, to); move == nil || request.Preview {
			return nil, err
		}
		move.Sealed, changed = seal([]byte(c), d.Secret, c.hash()), from.Tables
		return move, nil
	})
	if err == nil {
		all.tables.Reload(names.Of(changed, func(m journal.Membership) string { return m.Key }))
	}
	return linked, Refusal(err)
}

// planLink says what a link would do. Its move is nil if there is nothing to do, or if it is refused.
func planLink(from, to Side) (api.Linked, *Move, error) {
	linked := api.Linked{Name: to.Name, Games: countListed(to.Tables), Already: to.ID == from.ID}
	switch {
	case linked.Already:
		return linked, nil, nil
	case to.Devices >= maxDevices:
		return linked, nil, api.Errorf(api.CodeLimit, "That code is on its limit of %d devices. Replace it on one of them, which shuts out the rest.", maxDevices)
	case from.Devices > 1:
		linked.Left = countListed(from.Tables)
		return linked, &Move{}, nil
	}
	displaces, err := displaced(from.Tables, to.Tables)
	if err != nil {
		return linked, nil, err
	}
	linked.Brought = countListed(from.Tables)
	return linked, &Move{Merge: true, Displaces: displaces}, nil
}

func countListed(memberships []journal.Membership) (n int) {
	for _, m := range memberships {
		if _, listed := summary.Listing(m, false, time.Time{}); listed {
			n++
		}
	}
	return n
}

// A stake is what a member would lose with his place at a table.
type stake int

const (
	nothing stake = iota
	memories
	aSeat
)

func stakeOf(m journal.Membership) stake {
	s, _ := summary.Listing(m, false, time.Time{})
	plays := slices.ContainsFunc(s.Seats, func(sitter api.Sitter) bool { return !sitter.Resigned && slices.Contains(s.Yours, sitter.Seat) })
	switch {
	case s.Phase != api.PhaseFinished && (plays || s.Host && s.Phase == api.PhaseLobby):
		return aSeat
	case len(s.Yours) > 0 || s.Host || s.Taken:
		return memories
	}
	return nothing
}

// displaced returns the tables that both players are at, and where the device's own
// place is worth more. One player can have only one place at a table.
func displaced(own, his []journal.Membership) (keys []string, err error) {
	places := map[string]journal.Membership{}
	for _, m := range his {
		places[m.Key] = m
	}
	for _, m := range own {
		switch other, both := places[m.Key]; {
		case !both || other.Person == m.Person:
		case stakeOf(m) == aSeat && stakeOf(other) == aSeat:
			return nil, api.Errorf(api.CodeConflict,
				"This device and that code have different seats in a game that is not over, so they cannot be one player. Finish or resign it first, or use another browser.")
		case stakeOf(m) > stakeOf(other):
			keys = append(keys, m.Key)
		}
	}
	return keys, nil
}
