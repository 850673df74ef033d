package seating

import (
	"crypto/rand"
	"time"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/table/journal"
)

// A link moves a seat in a running game to a new person: its own player on a
// new device, or a substitute. Whoever makes a link could use it himself, so
// the table is told, and the one who had the seat can take it back.

// LinkLife is how long a link works.
const LinkLife = 7 * 24 * time.Hour

// mayLink reports whether a person may make a link for a seat's own player. For
// the host's seat, that falls to the next player.
func (s *Seating) mayLink(person Person, lost *seat) bool {
	if !s.isPlaying() || lost == nil || !lost.IsPerson() || lost.Person == person || !s.isIn(*lost) {
		return false
	}
	host := s.Host()
	guests := s.PeopleIn().Where(func(each seat) bool { return each.Person != host && !each.Away })
	return person == host || lost.Person == host && person == earliest(guests)
}

// isVacant reports whether a seat's person has left it to a bot.
func (s *Seating) isVacant(left *seat) bool {
	return s.isPlaying() && left != nil && (left.Resigned || left.Away) && s.isIn(*left)
}

func (s *Seating) mayGiveAway(person Person, left *seat) bool {
	return s.isVacant(left) && person == s.Host() && !left.PlayedBy(person)
}

// LinkToNewDevice returns the token of a link that moves a seat to its own player's new device.
func (s *Seating) LinkToNewDevice(d *journal.Draft, person Person, c journal.Colour) (token string, err error) {
	lost := s.seats.Find(c)
	if !s.mayLink(person, lost) {
		return "", api.Errorf(api.CodeForbidden, "The host can make a link for another person who is still in, and the next player for the host.")
	}
	token = issueLink(d, journal.SeatLink{Seat: c})
	d.Announce(c, "%s makes a link that moves %s's seat to a new device.", s.nameFor(person), lost.Name)
	return token, nil
}

// LinkToSubstitute returns the token of a link that gives a vacant seat to somebody new.
func (s *Seating) LinkToSubstitute(d *journal.Draft, person Person, c journal.Colour) (token string, err error) {
	left := s.seats.Find(c)
	if !s.mayGiveAway(person, left) {
		return "", api.Errorf(api.CodeConflict, "A substitute can have only a seat that is still in, and that its player has resigned or left to a bot.")
	}
	token = issueLink(d, journal.SeatLink{Seat: c, Substitute: true})
	d.Announce(c, "%s looks for a substitute for %s.", s.nameFor(person), left.Name)
	return token, nil
}

func issueLink(d *journal.Draft, link journal.SeatLink) (token string) {
	token = rand.Text()
	link.Hash, link.Expires = journal.Hash(token), d.Now.Add(LinkLife).UnixMilli()
	d.Write(journal.Entry{Link: &link})
	return token
}

// findLink returns the link with a token, if the person who brings it may use it.
func (s *Seating) findLink(token string, bringer Person, now time.Time) (journal.SeatLink, error) {
	for _, link := range s.links {
		if link.Hash != journal.Hash(token) || now.UnixMilli() > link.Expires {
			continue
		}
		wanted := s.seats.Find(link.Seat)
		switch {
		case !s.isPlaying():
			return link, api.WrongPhase(s.game.Phase())
		case link.Substitute && !s.isVacant(wanted):
			return link, api.Errorf(api.CodeConflict, "That seat is no longer free: %s is back, or is out of the game.", wanted.Name)
		case !link.Substitute && wanted.Resigned:
			return link, api.Errorf(api.CodeConflict, "That seat has been resigned. Ask the host for a substitute's link.")
		case len(s.claimsOf(bringer)) > 0:
			return link, api.Errorf(api.CodeConflict, "This device has had a seat in this game, and can take that back.")
		case s.isSeated(bringer), s.TookPart(bringer) && !wanted.TakenBy(bringer):
			return link, errOwnPlace
		}
		return link, nil
	}
	return journal.SeatLink{}, api.Errorf(api.CodeForbidden, "That link has been used or replaced, or is over a week old. Ask the host for a new one.")
}
