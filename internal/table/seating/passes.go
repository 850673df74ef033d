package seating

import (
	"crypto/rand"
	"slices"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/table/journal"
)

// A pass carries a person's seats to one more device. Both then speak for him.

var errOwnPlace = api.Errorf(api.CodeConflict, "This device already has its own place in this game. Open the link on another.")

// IssuePass returns the token of a new pass, which replaces the person's last.
func (s *Seating) IssuePass(d *journal.Draft, person Person) (token string) {
	token = rand.Text()
	d.Write(journal.Entry{Pass: &journal.Pass{Person: person, Hash: journal.Hash(token)}})
	return token
}

// RedeemPass makes a player speak for the person who asked for a token.
func (s *Seating) RedeemPass(d *journal.Draft, player journal.PlayerID, token string) error {
	for person, hash := range s.passes {
		if hash != journal.Hash(token) {
			continue
		}
		if was := s.members[player]; was != person && (was == s.firstHost() || s.isSeated(was)) {
			return errOwnPlace
		}
		s.admit(d, player, person)
		d.Write(journal.Entry{Pass: &journal.Pass{Person: person}})
		return nil
	}
	return api.Errorf(api.CodeForbidden, "That link has been used or replaced. Make a new one on the device that has the seat.")
}

// ShutOutOthers leaves a player the only one who speaks for his person: it undoes his passes, used or not.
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
}

// PassHolders returns the people who have a pass that is not yet used.
func (s *Seating) PassHolders() (people []Person) {
	for person, hash := range s.passes {
		if hash != "" {
			people = append(people, person)
		}
	}
	slices.Sort(people)
	return people
}
