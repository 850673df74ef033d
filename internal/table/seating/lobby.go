package seating

import (
	"cmp"

	"nukerisk/internal/bot/roster"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/table/journal"
	"nukerisk/internal/text/plain"
)

// FirstSeats checks the seats of a new table. The people in them are its first host.
func FirstSeats(specs []api.SeatSpec) (seats journal.Seats, err error) {
	if len(specs) < game.MinPlayers || len(specs) > game.MaxPlayers {
		return nil, api.Errorf(api.CodeInvalid, "A game has two to six seats, not %d.", len(specs))
	}
	for _, spec := range specs {
		filled, err := fill(seats, spec, journal.FirstHost)
		if err != nil {
			return nil, err
		} else if filled.Kind == journal.SeatNone || seats.Find(filled.Colour) != nil {
			return nil, api.Errorf(api.CodeInvalid, "Name each seat once, as a person, a bot or open.")
		}
		seats = seats.With(filled)
	}
	return seats, nil
}

// WithBots returns the seats with each bot in its own, if that is still open.
func WithBots(seats journal.Seats, bots []api.SeatSpec) (journal.Seats, error) {
	for _, spec := range bots {
		if spec.Kind != api.SeatBot {
			return nil, api.Errorf(api.CodeInvalid, "Only a bot can fill a seat as the game starts.")
		}
		if old := seats.Find(journal.Colour(spec.Seat)); old == nil || old.Kind != journal.SeatOpen {
			continue
		}
		filled, err := fill(seats, spec, journal.Nobody)
		if err != nil {
			return nil, err
		}
		seats = seats.With(filled)
	}
	return seats, nil
}

// fill checks how a seat is to be filled, beside the others. A person in it is the one given.
func fill(others journal.Seats, spec api.SeatSpec, person Person) (filled seat, err error) {
	filled = seat{Colour: journal.Colour(spec.Seat), Kind: journal.SeatKind(spec.Kind)}
	if filled.Colour.InGame() >= game.Neutral {
		return filled, api.Errorf(api.CodeInvalid, "A seat is red, blue, green, yellow, purple or orange.")
	}
	switch filled.Kind {
	case journal.SeatPerson:
		filled.Person = person
	case journal.SeatBot:
		// Only the catalogue's bots: a web request must never name a program.
		if filled.Bot = cmp.Or(spec.Bot, roster.Default); !roster.IsOffered(filled.Bot) {
			return filled, api.Errorf(api.CodeInvalid, "There is no bot called %.40q.", spec.Bot)
		}
	case journal.SeatOpen:
		spec.Name = ""
	case journal.SeatNone:
		return filled, nil
	default:
		return filled, api.Errorf(api.CodeInvalid, "A seat's kind is person, bot or open.")
	}
	filled.Name, err = nameAmong(others, filled.Colour, spec.Name)
	return filled, err
}

// nameAmong returns the name that was typed for a seat, or else its colour's,
// unless that could be taken for another seat's name or colour.
func nameAmong(seats journal.Seats, c journal.Colour, typed string) (string, error) {
	own := c.InGame().Name()
	name := cmp.Or(plain.Line(typed), own)
	if err := api.CheckLength("name", name, plain.MaxName); err != nil {
		return "", err
	}
	for _, other := range seats {
		switch {
		case other.Colour == c:
		case plain.Alike(other.Name, name), plain.Alike(other.Name, own):
			return "", api.Errorf(api.CodeConflict, "Somebody at this table is already called %s.", other.Name)
		case plain.Alike(string(other.Colour), name):
			return "", api.Errorf(api.CodeConflict, "%s is the name of another seat at this table.", name)
		}
	}
	return name, nil
}

// nameIfFree returns the name of a seat that comes back, or its colour's if another has that name by now.
func (s *Seating) nameIfFree(own seat) string {
	if _, err := nameAmong(s.seats, own.Colour, own.Name); err != nil {
		return own.Colour.InGame().Name()
	}
	return own.Name
}

// Sit seats a guest, or renames a person's own seat.
func (s *Seating) Sit(d *journal.Draft, player journal.PlayerID, sit api.Sit) error {
	person, wanted, open := s.members[player], s.seats.Find(journal.Colour(sit.Seat)), s.seats.FirstOpen()
	switch {
	case wanted != nil && wanted.PlayedBy(person):
		return s.rename(d, *wanted, sit.Name)
	case s.game.Phase() != api.PhaseLobby:
		return api.Errorf(api.CodeConflict, "You are too late for a seat: the game has started. You can stay and watch.")
	case sit.OrAny && open == nil:
		return api.Errorf(api.CodeConflict, "The last seat has just been taken. Stay to watch, or ask the host for one more.")
	case sit.OrAny && (wanted == nil || wanted.Kind != journal.SeatOpen):
		wanted = open
	case wanted == nil || wanted.Kind != journal.SeatOpen:
		return api.Errorf(api.CodeConflict, "That seat is not open.")
	}
	if person != journal.FirstHost && s.isSeated(person) {
		return api.Errorf(api.CodeConflict, "A guest has one seat. Leave yours to take another.")
	}
	name, err := nameAmong(s.seats, wanted.Colour, sit.Name)
	if err == nil && person == journal.Nobody {
		person, err = s.newPerson()
	}
	if err != nil {
		return err
	}
	s.admit(d, player, person)
	d.Charge(person)
	d.WriteSeat(seat{Colour: wanted.Colour, Kind: journal.SeatPerson, Name: name, Person: person})
	d.Announce(wanted.Colour, "%s takes the %s seat.", name, wanted.Colour)
	return nil
}

func (s *Seating) rename(d *journal.Draft, own seat, typed string) (err error) {
	if s.game.Phase() == api.PhaseFinished {
		return api.WrongPhase(api.PhaseFinished)
	}
	old := own.Name
	if own.Name, err = nameAmong(s.seats, own.Colour, typed); err == nil && own.Name != old {
		d.WriteSeat(own)
		d.Announce(own.Colour, "%s is now called %s.", old, own.Name)
	}
	return err
}

// Leave frees a seat in the lobby.
func (s *Seating) Leave(d *journal.Draft, c journal.Colour) error {
	return s.SetSeat(d, s.seats.Find(c).Person, api.SeatSpec{Seat: wire.Seat(c), Kind: api.SeatOpen}, false)
}

// SetSeat adds, fills, frees or removes a seat in the lobby. A person in it is the one who
// asks. In a game from a file, the colours are fixed.
func (s *Seating) SetSeat(d *journal.Draft, person Person, spec api.SeatSpec, fromFile bool) error {
	next, err := fill(s.seats, spec, person)
	old := s.seats.Find(next.Colour)
	switch {
	case err != nil:
		return err
	case old != nil && old.PlayedBy(journal.FirstHost) && person != journal.FirstHost:
		return api.Errorf(api.CodeForbidden, "That seat stays with the player who opened the game.")
	case fromFile && (old == nil || next.Kind == journal.SeatNone):
		return api.Errorf(api.CodeConflict, "A game from a file keeps that file's seats.")
	case old != nil && next.Kind == journal.SeatNone && len(s.seats) <= game.MinPlayers:
		return api.Errorf(api.CodeConflict, "A game needs at least two seats.")
	}
	if d.WriteSeat(next); old != nil && old.IsPerson() && old.Person != next.Person {
		d.Announce(old.Colour, "%s leaves the %s seat.", old.Name, old.Colour)
	}
	return nil
}

// Unlist takes the table off a person's list, until he takes part again. He keeps
// his seats, unless he is a guest in the lobby.
func (s *Seating) Unlist(d *journal.Draft, person Person) error {
	if person == journal.Nobody || s.unlisted[person] {
		return nil
	}
	if s.game.Phase() == api.PhaseLobby && person != journal.FirstHost {
		for _, own := range s.seats.PlayedBy(person) {
			if err := s.Leave(d, own.Colour); err != nil {
				return err
			}
		}
	}
	d.Write(journal.Entry{Unlisted: person})
	return nil
}
