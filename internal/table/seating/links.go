package seating

import (
	"crypto/rand"
	"fmt"
	"slices"
	"strings"
	"time"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/table/clock"
	"nukerisk/internal/table/journal"
)

// A link moves a seat in a running game to a new person: its own player on a new
// device, or a substitute. Whoever makes a link could use it himself. So unless the
// seat has been resigned, its holder is alerted, and the link works only after he has
// had time to refuse, or once another player agrees. He refuses by coming to the table.
// Even afterwards he can take the seat back.

// LinkLife is how long a link works, from when it is made.
const LinkLife = 7 * 24 * time.Hour

// mayLink reports whether a person may make a link for a seat's own player. For
// the host's seat, that falls to the next player.
func (s *Seating) mayLink(person Person, lost *seat) bool {
	if !s.isPlaying() || lost == nil || !lost.IsPerson() || lost.Person == person || !s.isIn(*lost) || s.IsPresent(lost.Person) {
		return false
	}
	host := s.Host()
	guests := s.PeopleIn().Where(func(each seat) bool { return each.Person != host && !each.Away })
	return person == host || lost.Person == host && person == earliest(guests)
}

// isVacant reports whether a seat's person has resigned it, or has left it to a bot and is not there.
func (s *Seating) isVacant(left *seat) bool {
	return s.isPlaying() && left != nil && (left.Resigned || left.Away && !s.IsPresent(left.Person)) && s.isIn(*left)
}

func (s *Seating) mayGiveAway(person Person, left *seat) bool {
	return s.isVacant(left) && person == s.Host() && !left.PlayedBy(person)
}

// LinkToNewDevice returns the token of a link that moves a seat to its own player's new device.
func (s *Seating) LinkToNewDevice(d *journal.Draft, person Person, c journal.Colour, t Timekeeping) (token string, err error) {
	lost := s.seats.Find(c)
	if !s.mayLink(person, lost) {
		return "", api.Errorf(api.CodeForbidden, "The host can make a link for another person who is still in and is not there, and the next player for the host.")
	}
	token = issueLink(d, journal.SeatLink{Seat: c, By: person}, t)
	d.Announce(c, "%s makes a link that moves %s's seat to a new device. %s", s.nameFor(person), lost.Name, termsOfLink(*lost, t))
	return token, nil
}

// LinkToSubstitute returns the token of a link that gives a vacant seat to somebody new.
func (s *Seating) LinkToSubstitute(d *journal.Draft, person Person, c journal.Colour, t Timekeeping) (token string, err error) {
	left := s.seats.Find(c)
	if !s.mayGiveAway(person, left) {
		return "", api.Errorf(api.CodeConflict, "A substitute can have only a seat that is still in, and that its player has resigned or left to a bot.")
	}
	token = issueLink(d, journal.SeatLink{Seat: c, By: person, Substitute: true}, t)
	d.Announce(c, "%s", strings.TrimSpace(fmt.Sprintf("%s looks for a substitute for %s. %s", s.nameFor(person), left.Name, termsOfLink(*left, t))))
	return token, nil
}

func termsOfLink(wanted seat, t Timekeeping) string {
	if wanted.Resigned {
		return ""
	}
	return fmt.Sprintf("The link works in %s, or once another player agrees, unless %s opens the game first.", clock.InWords(t.notice()), wanted.Name)
}

func issueLink(d *journal.Draft, link journal.SeatLink, t Timekeeping) (token string) {
	token = rand.Text()
	link.Hash, link.From, link.Expires = journal.Hash(token), d.Now.Add(t.notice()).UnixMilli(), d.Now.Add(LinkLife).UnixMilli()
	d.Write(journal.Entry{Link: &link})
	return token
}

// isLive reports whether a link works, or will. It dies with its maker's place at the table.
func (s *Seating) isLive(link journal.SeatLink, now time.Time) bool {
	return link.Hash != "" && now.UnixMilli() <= link.Expires && s.TookPart(link.By)
}

// threatTo returns the live link that would take a seat from somebody who has not given it up, if there is one.
func (s *Seating) threatTo(held seat, now time.Time) (link journal.SeatLink, found bool) {
	link = s.links[held.Colour]
	return link, s.isPlaying() && held.IsPerson() && s.isLive(link, now)
}

// Threatened returns the people whose seats links would take.
func (s *Seating) Threatened(now time.Time) (people []Person) {
	for _, held := range s.seats {
		if _, found := s.threatTo(held, now); found {
			people = append(people, held.Person)
		}
	}
	return people
}

// KeepSeats cancels the links for the seats of those who are there, and of one who has just made a request.
func (s *Seating) KeepSeats(d *journal.Draft, requester Person) {
	for _, held := range s.seats {
		if _, found := s.threatTo(held, d.Now); found && (held.Person == requester || s.IsPresent(held.Person)) {
			d.Write(journal.Entry{Link: &journal.SeatLink{Seat: held.Colour}})
			d.Announce(held.Colour, "%s is here, so the link for that seat is cancelled.", held.Name)
		}
	}
}

// mayAgree reports whether a person is one whose word would let the link for a seat work at once.
// Somebody whom the link's maker brought to the table is not: he could be the maker himself.
func (s *Seating) mayAgree(person Person, held *seat, now time.Time) bool {
	if held == nil {
		return false
	}
	link, found := s.threatTo(*held, now)
	related := slices.ContainsFunc(s.handovers, func(h journal.Handover) bool {
		return h.To == person && h.By == link.By || h.To == link.By && h.By == person
	})
	return found && now.UnixMilli() < link.From && person != link.By && person != held.Person && !related && len(s.SeatsIn(person)) > 0
}

// AgreeLink lets the link for a seat work from now on.
func (s *Seating) AgreeLink(d *journal.Draft, person Person, c journal.Colour) error {
	held, link := s.seats.Find(c), s.links[c]
	if !s.mayAgree(person, held, d.Now) {
		return api.Errorf(api.CodeConflict, "No link for that seat waits for your word.")
	}
	link.From = d.Now.UnixMilli()
	d.Write(journal.Entry{Link: &link})
	d.Announce(c, "%s agrees to the link for %s's seat, so it works now.", s.nameFor(person), held.Name)
	return nil
}

// findLink returns the link with a token, if the person who brings it may use it.
func (s *Seating) findLink(token string, bringer Person, now time.Time) (journal.SeatLink, error) {
	for _, link := range s.links {
		if link.Hash != journal.Hash(token) || !s.isLive(link, now) {
			continue
		}
		wanted := s.seats.Find(link.Seat)
		switch {
		case !s.isPlaying():
			return link, api.WrongPhase(s.game.Phase())
		case link.Substitute && !s.isVacant(wanted), !wanted.Resigned && s.IsPresent(wanted.Person):
			return link, api.Errorf(api.CodeConflict, "That seat is no longer free: %s is back, or is out of the game.", wanted.Name)
		case !link.Substitute && wanted.Resigned:
			return link, api.Errorf(api.CodeConflict, "That seat has been resigned. Ask the host for a substitute's link.")
		case len(s.claimsOf(bringer)) > 0:
			return link, api.Errorf(api.CodeConflict, "This device has had a seat in this game, and can take that back.")
		case s.isSeated(bringer), s.TookPart(bringer) && !wanted.TakenBy(bringer), slices.ContainsFunc(s.held[bringer], func(c journal.Colour) bool { return c != link.Seat }):
			return link, errOwnPlace
		case !wanted.Resigned && now.UnixMilli() < link.From:
			return link, api.Errorf(api.CodeConflict, "That link works in %s, so that %s can refuse it first, or as soon as another player agrees to it. Keep it until then.",
				clock.InWords(time.UnixMilli(link.From).Sub(now)), wanted.Name)
		}
		return link, nil
	}
	return journal.SeatLink{}, api.Errorf(api.CodeForbidden, "That link has been used, replaced or cancelled, or is over a week old. Ask the host for a new one.")
}
