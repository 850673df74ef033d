// Package seating holds the people at a table: who has which seat, who is there,
// who is the host, the links that move a seat, and the votes to end the game.
//
// Its methods trust the table of commands to have checked the phase, and the role
// of whoever asks.
package seating

import (
	"maps"
	"slices"
	"time"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/table/journal"
)

// The log's types that every file here speaks of.
type (
	// A Person is somebody's number at one table.
	Person = journal.Person
	seat   = journal.Seat
)

// A Game is what seating needs to know of the match.
type Game interface {
	Phase() api.Phase
	Round() int
	// In reports whether a seat is still in. In the lobby all are.
	In(game.Seat) bool
	// Side returns a seat with its teammates, once the game has begun.
	Side(game.Seat) game.Seats
}

// A Seating is the people at one table.
type Seating struct {
	game     Game
	presence *Presence

	seats   journal.Seats
	members journal.Members
	// lastSeated is the highest number of a person who has had a seat, and held
	// are the seats that each has had since the game started.
	lastSeated Person
	held       map[Person][]journal.Colour
	// actingHost has taken over the role, if anybody has.
	actingHost Person
	times      times
	unlisted   map[Person]bool
	passes     map[Person]pass
	links      map[journal.Colour]journal.SeatLink
	// handovers are those that have not been undone, in order.
	handovers []journal.Handover
}

// New returns a table's seating before its first entry. Members are stored beside the log.
func New(g Game, presence *Presence, members journal.Members) *Seating {
	return &Seating{
		game: g, presence: presence, members: maps.Clone(members),
		unlisted: map[Person]bool{}, passes: map[Person]pass{}, links: map[journal.Colour]journal.SeatLink{},
		held: map[Person][]journal.Colour{}, times: times{acted: map[Person]time.Time{}, leftToBot: map[journal.Colour]time.Time{}},
	}
}

// Apply folds in an entry of the log.
func (s *Seating) Apply(e journal.Entry) {
	switch s.times.apply(e, s.seats); {
	case e.Seat != nil:
		s.seats, s.lastSeated = s.seats.With(*e.Seat), max(s.lastSeated, e.Seat.Person)
	case e.Started != nil:
		s.seats = s.seats.InOrder(e.Started.Order)
		for _, each := range s.seats.People() {
			s.held[each.Person] = append(s.held[each.Person], each.Colour)
		}
	case e.Host != journal.Nobody:
		s.actingHost = e.Host
	case e.Unlisted != journal.Nobody:
		s.unlisted[e.Unlisted] = true
	case e.Pass != nil:
		s.passes[e.Pass.Person] = pass{e.Pass.Hash, time.UnixMilli(e.At).Add(PassLife)}
	case e.Link != nil:
		s.links[e.Link.Seat] = *e.Link
	case e.Handover != nil:
		s.handovers = append(s.handovers, *e.Handover)
		s.held[e.Handover.To] = append(s.held[e.Handover.To], e.Handover.Was.Colour)
	case e.Reclaimed != journal.Nobody:
		s.undoHandovers(e.Reclaimed)
	}
	delete(s.unlisted, e.By) // he takes part again
}

// Seats returns the seats as they are now.
func (s *Seating) Seats() journal.Seats { return s.seats }

// PersonOf returns whom a player speaks for, or Nobody.
func (s *Seating) PersonOf(player journal.PlayerID) Person { return s.members[player] }

// PeopleIn returns the seats of the people who have neither resigned nor been put out.
func (s *Seating) PeopleIn() journal.Seats {
	return s.seats.Where(func(each seat) bool { return each.IsPerson() && s.isIn(each) })
}

// SeatsIn returns those of PeopleIn that are one person's.
func (s *Seating) SeatsIn(person Person) journal.Seats {
	return s.seats.Where(func(each seat) bool { return each.PlayedBy(person) && s.isIn(each) })
}

// TookPart reports whether a person opened the table, or has a seat, if only a resigned one.
func (s *Seating) TookPart(person Person) bool {
	return person == s.firstHost() || s.seats.Any(func(each seat) bool { return each.TakenBy(person) })
}

// Unlisted returns those who have taken the table off their lists.
func (s *Seating) Unlisted() []Person { return slices.Sorted(maps.Keys(s.unlisted)) }

func (s *Seating) isIn(each seat) bool { return s.game.In(each.Colour.InGame()) }

func (s *Seating) isSeated(person Person) bool {
	return s.seats.Any(func(each seat) bool { return each.PlayedBy(person) })
}

func (s *Seating) isPlaying() bool { return s.game.Phase() == api.PhasePlaying }

// nameFor names a person who acts on another's seat. If he has none of his own in the game, he is the host.
func (s *Seating) nameFor(person Person) string {
	if own := s.SeatsIn(person); len(own) > 0 {
		return own[0].Name
	}
	return "The host"
}

// maxPeople bounds those who ever take a seat at one table.
const maxPeople = 100

// newPerson returns a number that nobody at the table has, or has had a seat by.
func (s *Seating) newPerson() (Person, error) {
	last := max(journal.FirstHost, s.lastSeated)
	for _, person := range s.members {
		last = max(last, person)
	}
	if last >= maxPeople {
		return journal.Nobody, api.Errorf(api.CodeLimit, "Too many people have come and gone at this table. Ask the host to open a new one.")
	}
	return last + 1, nil
}

// admit lets a player speak for a person, or with Nobody shuts him out.
func (s *Seating) admit(d *journal.Draft, player journal.PlayerID, person Person) {
	s.members[player] = person
	d.Admit(player, person)
}
