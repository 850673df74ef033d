package table

import (
	"cmp"

	"nukerisk/internal/bot/roster"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/text/plain"
)

// seatFor checks how a seat is to be filled. A person in it is the one given.
func (l *ledger) seatFor(spec api.SeatSpec, person int) (*seat, error) {
	s := &seat{Colour: colour(spec.Seat), Kind: seatKind(spec.Kind)}
	if s.Colour.inGame() >= game.Neutral {
		return nil, api.Errorf(api.CodeInvalid, "A seat is red, blue, green, yellow, purple or orange.")
	}
	switch s.Kind {
	case seatPerson:
		s.Person = person
	case seatBot:
		// Only the catalogue's bots: a web request must never name a program.
		if s.Bot = cmp.Or(spec.Bot, roster.Default); !roster.IsOffered(s.Bot) {
			return nil, api.Errorf(api.CodeInvalid, "There is no bot called %.40q.", spec.Bot)
		}
	case seatOpen:
		spec.Name = ""
	case seatNone:
		return s, nil
	default:
		return nil, api.Errorf(api.CodeInvalid, "A seat's kind is person, bot or open.")
	}
	return s, l.name(s, spec.Name)
}

// name gives a seat the name that was typed, or else its colour's, unless that
// could be taken for another seat's name or colour.
func (l *ledger) name(s *seat, typed string) error {
	own := s.Colour.inGame().Name()
	s.Name = cmp.Or(plain.Line(typed), own)
	if err := checkLength("name", s.Name, plain.MaxName); err != nil {
		return err
	}
	for _, other := range l.seats {
		switch {
		case other.Colour == s.Colour:
		case plain.Alike(other.Name, s.Name), plain.Alike(other.Name, own):
			return api.Errorf(api.CodeConflict, "Somebody at this table is already called %s.", other.Name)
		case plain.Alike(string(other.Colour), s.Name):
			return api.Errorf(api.CodeConflict, "%s is the name of another seat at this table.", s.Name)
		}
	}
	return nil
}

// sit seats a guest, or renames a person's own seat.
func (v *Visit) sit(sit api.Sit) error {
	t, person, wanted := v.table, v.person(), v.table.seat(colour(sit.Seat))
	switch {
	case !v.invited:
		return api.Errorf(api.CodeForbidden, "This link is for watching. Ask the host for an invitation.")
	case wanted != nil && wanted.playedBy(person):
		return t.rename(wanted, sit.Name)
	case t.phase() != api.PhaseLobby:
		return api.Errorf(api.CodeConflict, "You are too late for a seat: the game has started. You can stay and watch.")
	case sit.OrAny && t.openSeat() == nil:
		return api.Errorf(api.CodeConflict, "The last seat has just been taken. Stay to watch, or ask the host for one more.")
	case sit.OrAny && (wanted == nil || wanted.Kind != seatOpen):
		wanted = t.openSeat()
	case wanted == nil || wanted.Kind != seatOpen:
		return api.Errorf(api.CodeConflict, "That seat is not open.")
	}
	if person != opener && t.isSeated(person) {
		return api.Errorf(api.CodeConflict, "A guest has one seat. Leave yours to take another.")
	}
	if person == stranger {
		var err error
		if person, err = t.newPerson(); err != nil {
			return err
		}
	}
	s, err := t.seatFor(api.SeatSpec{Seat: wire.Seat(wanted.Colour), Kind: api.SeatPerson, Name: sit.Name}, person)
	if err = cmp.Or(err, t.chargeChore(person)); err != nil {
		return err
	}
	t.admit(v.device, person)
	t.record(entry{Seat: s})
	t.announce(s.Colour, "%s takes the %s seat.", s.Name, s.Colour)
	if t.openSeat() == nil {
		t.alert(t.seatsIn(t.host()), api.AlertAnswer, TopicMove, "Every seat is taken. The game waits for you to start it.")
	}
	return nil
}

func (t *Table) rename(s *seat, typed string) error {
	if t.phase() == api.PhaseFinished {
		return t.during(api.PhasePlaying)
	}
	old := s.Name
	if err := cmp.Or(t.name(s, typed), t.chargeChore(s.Person)); err != nil || s.Name == old {
		return err
	}
	t.record(entry{Seat: s})
	t.announce(s.Colour, "%s is now called %s.", old, s.Name)
	return nil
}

func (t *Table) leave(person int, c colour) error {
	if _, err := t.ownSeat(person, c); err != nil {
		return err
	}
	return t.setSeat(api.SeatSpec{Seat: wire.Seat(c), Kind: api.SeatOpen})
}

func (t *Table) setSeat(spec api.SeatSpec) error {
	if t.phase() != api.PhaseLobby {
		return api.Errorf(api.CodeConflict, "Seats are settled once the game has started.")
	}
	s, err := t.seatFor(spec, opener)
	if err != nil {
		return err
	}
	old := t.seat(s.Colour)
	switch {
	case t.opening.From != "" && (old == nil || s.Kind == seatNone):
		return api.Errorf(api.CodeConflict, "A game from a file keeps that file's seats.")
	case old != nil && s.Kind == seatNone && len(t.seats) <= game.MinPlayers:
		return api.Errorf(api.CodeConflict, "A game needs at least two seats.")
	}
	t.record(entry{Seat: s})
	if old != nil && old.isPerson() && old.Person != s.Person {
		t.announce(old.Colour, "%s leaves the %s seat.", old.Name, old.Colour)
	}
	return nil
}
