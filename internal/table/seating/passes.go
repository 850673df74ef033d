package seating

import (
	"crypto/rand"
	"slices"
	"time"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/table/journal"
)

// A pass carries a person's seats to one more device. Both then speak for him.
type pass struct {
	// hash is of its token, or empty once that is used.
	hash    string
	expires time.Time
}

// PassLife is how long a pass works. It is for a device that its maker has at hand.
const PassLife = time.Hour

var errOwnPlace = api.Errorf(api.CodeConflict, "This device already has its own place in this game. Open the link on another.")

// IssuePass returns the token of a new pass, which replaces the person's last.
func (s *Seating) IssuePass(d *journal.Draft, person Person) (token string) {
	token = rand.Text()
	d.Write(journal.Entry{Pass: &journal.Pass{Person: person, Hash: journal.Hash(token)}})
	return token
}

// RedeemPass makes a player speak for the person who asked for a token.
func (s *Seating) RedeemPass(d *journal.Draft, player journal.PlayerID, token string) error {
	for person, p := range s.passes {
		if p.hash != journal.Hash(token) || d.Now.After(p.expires) {
			continue
		}
		if was := s.members[player]; was != person && (was == s.firstHost() || s.isSeated(was) || len(s.held[was]) > 0) {
			return errOwnPlace
		}
		s.admit(d, player, person)
		d.Write(journal.Entry{Pass: &journal.Pass{Person: person}})
		return nil
	}
	return api.Errorf(api.CodeForbidden, "That link has been used or replaced, or is over an hour old. Make a new one on the device that has the seat.")
}

// ShutOutOthers leaves a player the only one who speaks for his person: it undoes his passes,
// used or not, and cancels the links that he has made, since any of his devices may have made them.
func (s *Seating) ShutOutOthers(d *journal.Draft, player journal.PlayerID) {
	person := s.members[player]
	if person == journal.Nobody {
		return
	}
	for other, speaksFor := range s.members {
		if speaksFor == person && other != player {
			s.admit(d, other, journal.Nobody)
		}
	}
	d.Write(journal.Entry{Pass: &journal.Pass{Person: person}})
	for _, each := range s.seats {
		if link := s.links[each.Colour]; link.Hash != "" && link.By == person {
			d.Write(journal.Entry{Link: &journal.SeatLink{Seat: each.Colour}})
		}
	}
}

// TokenMakers returns the people who have made a pass or a link that is not yet used.
func (s *Seating) TokenMakers() (people []Person) {
	for person, p := range s.passes {
		if p.hash != "" {
			people = append(people, person)
		}
	}
	for _, link := range s.links {
		if link.Hash != "" {
			people = append(people, link.By)
		}
	}
	slices.Sort(people)
	return people
}
