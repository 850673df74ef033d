package table

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"nukerisk/internal/api"
	"nukerisk/internal/game"
	"nukerisk/internal/plain"
	"nukerisk/internal/wire"
)

// seatFor checks how a seat is to be filled. A person in it is the one given.
func (l *ledger) seatFor(spec api.SeatSpec, person int) (*seat, error) {
	colour := spec.Seat.InGame()
	if colour >= game.Neutral {
		return nil, api.Errorf(api.CodeInvalid, "A seat is red, blue, green, yellow, purple or orange.")
	}
	name := plain.Line(spec.Name)
	if err := checkLength("name", name, plain.MaxName); err != nil {
		return nil, err
	}
	s := &seat{Seat: spec.Seat, Kind: spec.Kind, Name: cmp.Or(name, colour.Name())}
	switch spec.Kind {
	case api.SeatPerson:
		s.Person = person
	case api.SeatBot:
		// Only the catalogue's bots: a web request must never name a program.
		if s.Bot = cmp.Or(spec.Bot, defaultBot); !slices.ContainsFunc(bots(), func(b api.Bot) bool { return b.ID == s.Bot }) {
			return nil, api.Errorf(api.CodeInvalid, "There is no bot called %.40q.", spec.Bot)
		}
	case api.SeatOpen, api.SeatNone:
		s.Name = colour.Name()
		return s, nil
	default:
		return nil, api.Errorf(api.CodeInvalid, "A seat's kind is person, bot or open.")
	}
	if name != "" && slices.ContainsFunc(l.seats, func(other seat) bool { return other.Seat != s.Seat && strings.EqualFold(other.Name, name) }) {
		return nil, api.Errorf(api.CodeConflict, "Somebody at this table is already called %s.", name)
	}
	return s, nil
}

func (v *Visit) sit(sit api.Sit) error {
	t, person := v.table, v.person()
	if !v.invited {
		return api.Errorf(api.CodeForbidden, "This link is for watching. Ask the host for an invitation.")
	}
	if err := cmp.Or(t.during(api.PhaseLobby), t.roomToTalk()); err != nil {
		return err
	}
	old := t.seat(sit.Seat)
	if old == nil || old.Kind != api.SeatOpen && !old.playedBy(person) {
		return api.Errorf(api.CodeConflict, "That seat is not open.")
	}
	if person == stranger {
		person = slices.Max(slices.Collect(maps.Values(t.members))) + 1
	}
	s, err := t.seatFor(api.SeatSpec{Seat: sit.Seat, Kind: api.SeatPerson, Name: sit.Name}, person)
	if err != nil {
		return err
	}
	t.admit(string(v.device), person)
	t.record(entry{Seat: s})
	t.announce(s.Seat, "%s takes the %s seat.", s.Name, s.Seat)
	return nil
}

func (t *Table) leave(person int, colour wire.Seat) error {
	if _, err := t.ownSeat(person, colour); err != nil {
		return err
	}
	return t.setSeat(api.SeatSpec{Seat: colour, Kind: api.SeatOpen})
}

func (t *Table) setSeat(spec api.SeatSpec) error {
	if t.phase() != api.PhaseLobby {
		return api.Errorf(api.CodeConflict, "Seats are settled once the game has started.")
	}
	s, err := t.seatFor(spec, host)
	if err != nil {
		return err
	}
	old := t.seat(spec.Seat)
	switch {
	case t.From != "" && (old == nil || s.Kind == api.SeatNone):
		return api.Errorf(api.CodeConflict, "A game from a file keeps that file's seats.")
	case old != nil && s.Kind == api.SeatNone && len(t.seats) <= game.MinPlayers:
		return api.Errorf(api.CodeConflict, "A game needs at least two seats.")
	}
	t.record(entry{Seat: s})
	if old != nil && old.isPerson() && old.Person != s.Person {
		t.announce(old.Seat, "%s leaves the %s seat.", old.Name, old.Seat)
	}
	return nil
}
