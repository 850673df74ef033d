package players

import (
	"slices"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/storage/sqlite"
	"nukerisk/internal/table"
	"nukerisk/internal/text/names"
)

const maxDevices = 20

// Link makes a device one of those of the player with a code. Its own games become
// his, unless it shares them with other devices, which then keep them.
func (r *Registry) Link(b Browser, request api.Linking) (api.Linked, error) {
	linked, err := r.link(b, request)
	return linked, refusal(err)
}

func (r *Registry) link(b Browser, request api.Linking) (linked api.Linked, err error) {
	c, err := readCode(request.Code)
	if err != nil {
		return linked, err
	}
	move := sqlite.Move{Link: b.Link(), Sealed: seal([]byte(c), b.Secret, c.hash())}
	if move.To, err = r.store.PlayerWithCode(c.hash()); err != nil {
		return linked, err
	}
	his, err := r.store.Memberships(move.To.ID)
	linked = api.Linked{Name: move.To.Name, Games: countListed(his), Already: move.To.ID == move.Player}
	if err != nil || linked.Already {
		return linked, err
	} else if move.To.Devices >= maxDevices {
		return linked, api.Errorf(api.CodeLimit, "That code is on its limit of %d devices. Replace it on one of them, which shuts out the rest.", maxDevices)
	}
	from, err := r.store.Player(move.Player)
	if err != nil {
		return linked, err
	}
	own, err := r.store.Memberships(move.Player)
	if move.Merge = from.Devices <= 1; err == nil && move.Merge {
		linked.Brought = countListed(own)
		move.Displaces, err = displaced(own, his)
	} else {
		linked.Left = countListed(own)
	}
	if err != nil || request.Preview {
		return linked, err
	}
	if err := r.store.MoveDevice(move); err != nil {
		return linked, err
	}
	r.tables.ForgetMembers(names.Of(own, func(m table.Membership) string { return m.Key }))
	return linked, nil
}

func countListed(memberships []table.Membership) (n int) {
	for _, m := range memberships {
		if _, listed := m.Listing(false); listed {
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

func stakeOf(m table.Membership) stake {
	s, _ := m.Listing(false)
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
func displaced(own, his []table.Membership) (keys []string, err error) {
	places := map[string]table.Membership{}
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
