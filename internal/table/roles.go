package table

import (
	"cmp"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/table/journal"
	"nukerisk/internal/table/state"
)

// A role is who may make a kind of request.
type role int

const (
	anyone role = iota
	// invited came by the table's own key.
	invited
	// Each of the rest is a member: somebody who has, or has had, a place at the table.
	member
	host
	// tookPart opened the table or has a seat, and stillIn has neither resigned nor been put out.
	tookPart
	stillIn
	// playerOfSeat plays the seat that the request names. speakerOfSeat may also have resigned it.
	playerOfSeat
	speakerOfSeat
	// mover is asked to move, in the position that the request answers.
	mover
)

// check says why a request is not allowed now, if it is not.
func (c *call) check(s *state.State) error {
	person, who, phase := s.PersonOf(c.visit.access), c.command.who, s.Match.Phase()
	seat := cmp.Or(s.Seats().Find(journal.Colour(c.request.Seat())), new(journal.Seat))
	position, answers := c.request.Answers()
	switch {
	case who == invited && !c.visit.access.Invited:
		return forbidden("This link is for watching. Ask the host for an invitation.")
	case who >= member && person == journal.Nobody:
		return forbidden("You are only watching this game.")
	case who == host && person != s.Seating.Host():
		return forbidden("Only the host can do that.")
	case who == tookPart && !s.Seating.TookPart(person):
		return forbidden("Only those who played can do that.")
	case who == playerOfSeat && !seat.PlayedBy(person), who == speakerOfSeat && !seat.TakenBy(person):
		return forbidden("That seat is not yours to play.")
	case c.command.phase == lobby && phase != lobby:
		return api.Errorf(api.CodeConflict, "The game has already started.")
	case c.command.phase != always && c.command.phase != phase:
		return api.WrongPhase(phase)
	case who == stillIn && len(s.Seating.SeatsIn(person)) == 0:
		return forbidden("Only the people still in can do that.")
	case answers && position != s.Match.Position():
		return api.Errorf(api.CodeStale, "The game has moved on, so that move was not made.")
	case who == mover && s.ToMove(person) == game.Nobody:
		return forbidden("It is not your move.")
	}
	return s.Match.Attempt().Check(&c.request)
}

func forbidden(why string) error { return api.Errorf(api.CodeForbidden, "%s", why) }
