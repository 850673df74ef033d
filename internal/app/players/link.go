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
func (all *Devices) Link(d Device, request api.Linking) (api.Linked, error) {
	linked, err := all.link(d, request)
	return linked, Refusal(err)
}

func (all *Devices) link(d Device, request api.Linking) (linked api.Linked, err error) {
	c, err := readCode(request.Code)
	if err != nil {
		return linked, err
	}
	move := Move{From: d.Link(), Sealed: seal([]byte(c), d.Secret, c.hash())}
	if move.To, err = all.store.PlayerWithCode(c.hash()); err != nil {
		return linked, err
	}
	his, err := all.history.Memberships(move.To.ID)
	linked = api.Linked{Name: move.To.Name, Games: countListed(his), Already: move.To.ID == move.From.Player}
	if err != nil || linked.Already {
		return linked, err
	} else if move.To.Devices >= maxDevices {
		return linked, api.Errorf(api.CodeLimit, "That code is on its limit of %d devices. Replace it on one of them, which shuts out the rest.", maxDevices)
	}
	from, err := all.store.Player(move.From.Player)
	if err != nil {
		return linked, err
	}
	own, err := all.history.Memberships(move.From.Player)
	if move.Merge = from.Devices <= 1; err == nil && move.Merge {
		linked.Brought = countListed(own)
		move.Displaces, err = displaced(own, his)
	} else {
		linked.Left = countListed(own)
	}
	if err != nil || request.Preview {
		return linked, err
	}
	if err := all.store.MoveDevice(move); err != nil {
		return linked, err
	}
	all.tables.Reload(names.Of(own, func(m journal.Membership) string { return m.Key }))
	return linked, nil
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
