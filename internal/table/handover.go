package table

import (
	"cmp"
	"crypto/rand"
	"maps"
	"slices"
	"time"

	"nukerisk/internal/protocol/api"
)

// A link moves a seat in a running game to a new person: its own player on a
// new device, or a substitute. Whoever makes a link could use it himself, so
// the table is told, and the one who had the seat can take it back.

const seatLinkLife = 7 * 24 * time.Hour

// newPerson returns a number that nobody at the table has, or has had a seat by.
func (l *ledger) newPerson() (int, error) {
	last := max(opener, slices.Max(slices.Collect(maps.Values(l.members))), l.lastSeated)
	if last >= maxPeople {
		return stranger, api.Errorf(api.CodeLimit, "Too many people have come and gone at this table. Ask the host to open a new one.")
	}
	return last + 1, nil
}

// mayLink reports whether a person may make a link for a seat's own player. For
// the host's seat, that falls to the next player.
func (l *ledger) mayLink(person int, s *seat) bool {
	if l.phase() != api.PhasePlaying || s == nil || !s.isPerson() || s.Person == person || !l.match.in(s.Colour.inGame()) {
		return false
	}
	host := l.host()
	return person == host || s.Person == host && person == earliest(l.peopleIn(), func(o *seat) bool { return o.Person != host && !o.Away })
}

// isVacant reports whether a seat's person has left it to a bot.
func (l *ledger) isVacant(s *seat) bool {
	return l.phase() == api.PhasePlaying && s != nil && (s.Resigned || s.Away) && l.match.in(s.Colour.inGame())
}

func (l *ledger) mayGiveAway(person int, s *seat) bool {
	return l.isVacant(s) && person == l.host() && !s.playedBy(person)
}

func (t *Table) linkSeat(person int, c colour, reply *api.Reply) error {
	s := t.seat(c)
	if !t.mayLink(person, s) {
		return cmp.Or(t.during(api.PhasePlaying), error(api.Errorf(api.CodeForbidden,
			"The host can make a link for another person who is still in, and the next player for the host.")))
	}
	reply.Token = t.issueLink(seatLink{Seat: c})
	reply.Fragment = "#seat=" + reply.Token
	t.announce(c, "%s makes a link that moves %s's seat to a new device.", t.nameFor(person), s.Name)
	return nil
}

func (t *Table) offerSeat(person int, c colour, reply *api.Reply) error {
	s := t.seat(c)
	if person != t.host() {
		return errNotHost
	} else if !t.mayGiveAway(person, s) {
		return cmp.Or(t.during(api.PhasePlaying), error(api.Errorf(api.CodeConflict,
			"A substitute can have only a seat that is still in, and that its player has resigned or left to a bot.")))
	}
	reply.Token = t.issueLink(seatLink{Seat: c, Substitute: true})
	reply.Fragment = "#substitute=" + reply.Token
	t.announce(c, "%s looks for a substitute for %s.", t.nameFor(person), s.Name)
	return nil
}

func (t *Table) issueLink(link seatLink) (token string) {
	token = rand.Text()
	link.Hash, link.Expires = hash(token), time.Now().Add(seatLinkLife).UnixMilli()
	t.record(entry{Link: &link})
	return token
}

// ClaimSeat gives the device the seat that a token was made for.
func (v *Visit) ClaimSeat(claim api.SeatClaim) error {
	t := v.table
	return t.change(func() error {
		link, err := t.linkFor(claim.Token, t.members[string(v.device)])
		if err != nil {
			return err
		}
		person, err := t.newPerson()
		if err != nil {
			return err
		}
		old := t.seat(link.Seat)
		if link.Substitute {
			err = t.substitute(old, person, claim.Name)
		} else {
			t.moveSeats(old.Person, person)
		}
		if err != nil {
			return err
		}
		t.admit(v.device, person)
		if !old.Resigned {
			t.alert([]seat{*old}, api.AlertAnswer, topicTable, "A link has given your seat to another device. If that is not your wish, take it back.")
		}
		return nil
	})
}

// linkFor finds the link with a token, if the person who brings it may use it.
func (l *ledger) linkFor(token string, bringer int) (seatLink, error) {
	for _, link := range l.links {
		if link.Hash != hash(token) || time.Now().UnixMilli() > link.Expires {
			continue
		}
		s := l.seat(link.Seat)
		switch {
		case l.phase() != api.PhasePlaying:
			return link, l.during(api.PhasePlaying)
		case link.Substitute && !l.isVacant(s):
			return link, api.Errorf(api.CodeConflict, "That seat is no longer free: %s is back, or is out of the game.", s.Name)
		case !link.Substitute && s.Resigned:
			return link, api.Errorf(api.CodeConflict, "That seat has been resigned. Ask the host for a substitute's link.")
		case len(l.claimsOf(bringer)) > 0:
			return link, api.Errorf(api.CodeConflict, "This device has had a seat in this game, and can take that back.")
		case l.isSeated(bringer), l.tookPart(bringer) && !s.takenBy(bringer):
			return link, api.Errorf(api.CodeConflict, "This device already has its own place in this game. Open the link on another.")
		}
		return link, nil
	}
	return seatLink{}, api.Errorf(api.CodeForbidden, "That link has been used or replaced, or is over a week old. Ask the host for a new one.")
}

// moveSeats gives all the seats that one person plays to another, who is he on a new device.
func (t *Table) moveSeats(from, to int) {
	for _, s := range t.people() {
		if !s.playedBy(from) {
			continue
		}
		t.record(entry{Handover: &handover{Was: s, To: to}})
		s.Person, s.Away, s.Misses, s.StopUntil = to, false, 0, 0
		t.reseat(s)
		t.announce(s.Colour, "%s's seat moves to a new device, by a link.", s.Name)
	}
}

func (t *Table) substitute(old *seat, person int, name string) error {
	s := seat{Colour: old.Colour, Kind: seatPerson, Person: person, PlaceRest: old.PlaceRest}
	if err := t.name(&s, name); err != nil {
		return err
	}
	t.record(entry{Handover: &handover{Was: *old, To: person, Substitute: true}})
	t.reseat(s)
	t.announce(s.Colour, "%s takes over from %s, as a substitute.", s.Name, old.Name)
	return nil
}

// reseat records a seat that has changed hands. Its link is spent, and every viewer may have other secrets now.
func (t *Table) reseat(s seat) {
	t.record(entry{Seat: &s})
	t.record(entry{Link: &seatLink{Seat: s.Colour}})
	t.bots.forget(s.Colour)
	t.draft.news.reset = true
}

// claimsOf returns the seats that a person may take back, as he had them.
func (l *ledger) claimsOf(person int) (seats []seat) {
	for _, h := range l.handovers {
		if h.Was.Person == person && !h.Was.Resigned && l.phase() == api.PhasePlaying {
			seats = append(seats, h.Was)
		}
	}
	return seats
}

func (t *Table) reclaim(person int) error {
	claims := t.claimsOf(person)
	if len(claims) == 0 {
		return cmp.Or(t.during(api.PhasePlaying), error(api.Errorf(api.CodeConflict, "No link has taken a seat from you.")))
	}
	t.record(entry{Reclaimed: person})
	for _, s := range claims {
		holder := t.seat(s.Colour)
		s.Away, s.Misses, s.StopUntil = false, 0, 0
		if t.name(&s, s.Name) != nil { // another has his name by now
			s.Name = s.Colour.inGame().Name()
		}
		t.reseat(s)
		t.announce(s.Colour, "%s takes the %s seat back from the device that had it by a link.", s.Name, s.Colour)
		t.alert([]seat{*holder}, api.AlertAnswer, topicTable, "The player who had your seat before has taken it back.")
	}
	return nil
}

// undoHandovers forgets that a person lost his seats, and the claims of all who had them since.
func (l *ledger) undoHandovers(person int) {
	var undone []colour
	l.handovers = slices.DeleteFunc(l.handovers, func(h handover) bool {
		if h.Was.Person == person && !h.Was.Resigned {
			undone = append(undone, h.Was.Colour)
		}
		return slices.Contains(undone, h.Was.Colour)
	})
}
