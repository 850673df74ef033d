package seating

import (
	"maps"
	"slices"
	"time"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/table/journal"
)

// Sitters describes the seats, but for who is online and their spare time.
func (s *Seating) Sitters() []api.Sitter {
	sitters, host := make([]api.Sitter, len(s.seats)), s.Host()
	for i, each := range s.seats {
		sitters[i] = api.Sitter{
			Seat: wire.Seat(each.Colour), Kind: api.SeatKind(each.Kind), Name: each.Name, Bot: each.Bot, Host: each.Person == host,
			Away: each.Away, Resigned: each.Resigned, WantsStop: each.StopUntil > 0,
		}
	}
	return sitters
}

// You tells a person which seats are his, and what he may do about the others.
func (s *Seating) You(person Person, stalled bool, t Timekeeping) api.You {
	you := api.You{Seats: []wire.Seat{}, Taken: journal.ColoursOf[wire.Seat](s.claimsOf(person))}
	if !s.TookPart(person) {
		return you
	}
	you.Host, you.MayTakeOver, you.Ending = person == s.Host(), s.mayTakeOver(person, t), s.endingFor(person, stalled, t)
	for _, each := range s.seats {
		id := wire.Seat(each.Colour)
		if s.mayLink(person, &each) {
			you.SeatLinks = append(you.SeatLinks, id)
		}
		if s.mayGiveAway(person, &each) {
			you.Vacancies = append(you.Vacancies, id)
		}
		if s.mayAgree(person, &each, t.Now) {
			you.LinksToAgree = append(you.LinksToAgree, id)
		}
		switch {
		case each.PlayedBy(person):
			you.Seats = append(you.Seats, id)
		case each.TakenBy(person):
			you.Resigned = append(you.Resigned, id)
		case s.checkStandIn(person, &each, t) == nil:
			you.StandIns = append(you.StandIns, id)
		}
	}
	return you
}

// LinkWaitsUntil returns when the link for a seat begins to work, or 0 if none is waiting.
func (s *Seating) LinkWaitsUntil(held seat, now time.Time) int64 {
	if link, found := s.threatTo(held, now); found && now.UnixMilli() < link.From {
		return link.From
	}
	return 0
}

// Identities names the person in each seat as he is known in his other games. It
// has "" for a bot, and for one of several on a device.
func (s *Seating) Identities() []string {
	identities, players := make([]string, len(s.seats)), slices.Sorted(maps.Keys(s.members))
	for i, each := range s.seats {
		own := s.seats.Where(func(other seat) bool { return other.TakenBy(each.Person) })
		if first := slices.IndexFunc(players, func(p journal.PlayerID) bool { return s.members[p] == each.Person }); len(own) == 1 && first >= 0 {
			identities[i] = journal.Hash("who " + string(players[first]))[:16]
		}
	}
	return identities
}
