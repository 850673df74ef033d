package seating

import (
	"fmt"
	"slices"
	"time"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/table/journal"
)

// A poll sorts the people still in by where they stand on ending the game.
type poll struct {
	agreed journal.Seats
	// undecided must agree. Those who are away need not, but without their
	// consent the game is abandoned.
	undecided, away journal.Seats
}

// poll counts one who is away as undecided for a while, if only one person is left to overrule him.
func (s *Seating) poll(t Timekeeping) (p poll) {
	in := s.PeopleIn()
	voters := in.Where(func(each seat) bool { return !each.Away || each.StopUntil > 0 })
	isAlone := len(voters) > 0 && len(voters.PlayedBy(voters[0].Person)) == len(voters)
	for _, each := range in {
		switch {
		case each.StopUntil > 0:
			p.agreed = append(p.agreed, each)
		case each.Away && (!isAlone || t.hasCome(s.abandonAt(each, t))):
			p.away = append(p.away, each)
		default:
			p.undecided = append(p.undecided, each)
		}
	}
	return p
}

// abandonAt is when one player alone may end the game without a seat's consent, or zero while no bot keeps that.
func (s *Seating) abandonAt(held seat, t Timekeeping) time.Time {
	if !held.Away {
		return time.Time{}
	}
	return s.times.leftToBot[held.Colour].Add(t.notice())
}

// VoteToStop casts the vote of a person who is still in. It lapses after the next
// round, so that it cannot be taken up when the game has turned.
func (s *Seating) VoteToStop(d *journal.Draft, person Person) {
	for _, own := range s.SeatsIn(person) {
		if own.StopUntil == 0 {
			own.StopUntil = s.game.Round() + 1
			d.Announce(own.Colour, "%s offers to end the game here.", own.Name)
			d.WriteSeat(own)
		}
	}
}

// PlayOn refuses the offer to stop, for a person who is still in. That ends the vote.
func (s *Seating) PlayOn(d *journal.Draft, person Person) {
	voters := s.PeopleIn().Where(func(each seat) bool { return each.StopUntil > 0 })
	if objector := s.SeatsIn(person)[0]; len(voters) > 0 {
		d.Announce(objector.Colour, "%s wants to play on.", objector.Name)
	}
	withdrawVotes(d, voters)
}

func withdrawVotes(d *journal.Draft, voters journal.Seats) {
	for _, voter := range voters {
		voter.StopUntil = 0
		d.WriteSeat(voter)
	}
}

// CountVotes ends a game that its people agree to end. One that has stalled needs only one
// vote, since whoever is behind would never agree, or none if nobody is left to vote.
func (s *Seating) CountVotes(d *journal.Draft, stalled bool, t Timekeeping) {
	withdrawVotes(d, s.seats.Where(func(each seat) bool { return each.StopUntil > 0 && each.StopUntil < s.game.Round() && s.isIn(each) }))
	const deserted = "No territory had changed hands for 15 rounds, and nobody was left to play on."
	p := s.poll(t)
	switch consented := len(p.away) == 0; {
	case stalled && len(p.agreed) > 0 && len(p.undecided)+len(p.away) > 0:
		d.Stop(fmt.Sprintf("%s ended the game, since no territory had changed hands for 15 rounds.", p.agreed.Names()), nil)
	case len(p.undecided) > 0:
	case len(p.agreed) > 0 && consented:
		d.Stop("The players agreed to end the game.", nil)
	case len(p.agreed) > 0:
		why := fmt.Sprintf("%s ended the game without %s, so nobody wins.", p.agreed.Names(), p.away.Names())
		d.Stop(why, &journal.Stop{By: journal.ColoursOf[journal.Colour](p.agreed)})
	case stalled && consented:
		d.Stop(deserted, nil)
	case stalled:
		d.Stop(deserted, &journal.Stop{})
	}
}

// mayClaimWin reports whether every rival of a person's who is still in has resigned. A seat
// that his own link took from its holder does not count: he may have resigned it himself.
func (s *Seating) mayClaimWin(person Person) bool {
	own := s.SeatsIn(person)
	if len(own) == 0 {
		return false
	}
	side := s.game.Side(own[0].Colour.InGame())
	return !s.seats.Any(func(rival seat) bool {
		taken := slices.ContainsFunc(s.handovers, func(h journal.Handover) bool {
			return h.Was.Colour == rival.Colour && h.By == person && !h.Was.Resigned
		})
		return !side.Has(rival.Colour.InGame()) && s.isIn(rival) && (!rival.Resigned || taken)
	})
}

// ClaimWin ends the game in a person's favour, if he may claim it.
func (s *Seating) ClaimWin(d *journal.Draft, person Person) error {
	if !s.mayClaimWin(person) {
		return api.Errorf(api.CodeConflict, "You can claim the win only when every rival who is still in has resigned.")
	}
	own := s.SeatsIn(person)[0]
	d.Stop(own.Name+" claims the win, since every rival has resigned.", &journal.Stop{Claimed: true, By: []journal.Colour{own.Colour}})
	return nil
}

// endingFor tells a person what it would take for him to end the game, or is nil if he has no say.
func (s *Seating) endingFor(person Person, stalled bool, t Timekeeping) *api.Ending {
	if !s.isPlaying() || len(s.SeatsIn(person)) == 0 {
		return nil
	}
	var p poll
	if !stalled {
		p = s.poll(t)
	}
	others := func(seats journal.Seats) []wire.Seat {
		return journal.ColoursOf[wire.Seat](seats.Where(func(each seat) bool { return each.Person != person }))
	}
	return &api.Ending{MustAgree: others(p.undecided), Without: others(p.away), MayClaim: s.mayClaimWin(person)}
}
