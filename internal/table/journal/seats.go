package journal

import (
	"slices"

	"nukerisk/internal/rules/game"
	"nukerisk/internal/text/names"
)

// Seats are a table's seats, in order of play once the game has begun. No method
// changes the list, so it can be kept, and shared with a bot that is thinking.
type Seats []Seat

// With returns the list with a seat added, put in place of that of its colour, or removed.
func (all Seats) With(s Seat) Seats {
	next := slices.Clone(all)
	if i := slices.IndexFunc(next, func(old Seat) bool { return old.Colour == s.Colour }); i >= 0 {
		next[i] = s
	} else {
		next = append(next, s)
	}
	return slices.DeleteFunc(next, func(s Seat) bool { return s.Kind == SeatNone })
}

// InOrder returns the list in an order of play.
func (all Seats) InOrder(order []Colour) Seats {
	return slices.SortedFunc(slices.Values(all), func(a, b Seat) int { return slices.Index(order, a.Colour) - slices.Index(order, b.Colour) })
}

// Where returns the seats that pass a test. Those that lead the list are not copied, and often that is all of them.
func (all Seats) Where(test func(Seat) bool) (passed Seats) {
	for i, s := range all {
		switch {
		case !test(s):
		case len(passed) == i:
			passed = all[: i+1 : i+1]
		default:
			passed = append(passed, s)
		}
	}
	return passed
}

// Any reports whether a seat passes a test.
func (all Seats) Any(test func(Seat) bool) bool { return slices.ContainsFunc(all, test) }

// First returns a copy of the first seat that passes a test, or nil. Write the copy to change the seat.
func (all Seats) First(test func(Seat) bool) *Seat {
	if i := slices.IndexFunc(all, test); i >= 0 {
		return new(all[i])
	}
	return nil
}

// Find is First for the seat of a colour.
func (all Seats) Find(c Colour) *Seat { return all.First(func(s Seat) bool { return s.Colour == c }) }

// At is Find for a seat as the rules know it.
func (all Seats) At(seat game.Seat) *Seat { return all.Find(ColourOf(seat)) }

// FirstOpen is First for a seat that waits for a guest.
func (all Seats) FirstOpen() *Seat { return all.First(func(s Seat) bool { return s.Kind == SeatOpen }) }

// People returns the seats that people have, or have resigned.
func (all Seats) People() Seats { return all.Where(func(s Seat) bool { return s.Kind == SeatPerson }) }

// PlayedBy returns the seats whose moves and secrets are a person's.
func (all Seats) PlayedBy(person Person) Seats {
	return all.Where(func(s Seat) bool { return s.PlayedBy(person) })
}

// Hears reports whether a person is in an audience.
func (all Seats) Hears(person Person, a Audience) bool {
	return a.Public || all.Any(func(s Seat) bool {
		return a.Seats.Has(s.Colour.InGame()) && s.TakenBy(person) && (a.Resigned || !s.Resigned)
	})
}

// NameOf returns the name of a seat that is in the list.
func (all Seats) NameOf(seat game.Seat) string { return all.At(seat).Name }

// Names lists them for a sentence.
func (all Seats) Names() string {
	return names.List(names.Of(all, func(s Seat) string { return s.Name }))
}

// Players returns the seats as the rules know them.
func (all Seats) Players() (players []game.Seat) {
	for _, s := range all {
		players = append(players, s.Colour.InGame())
	}
	return players
}

// ColoursOf returns the seats' ids, as the log or the API has them.
func ColoursOf[ID ~string](seats Seats) (ids []ID) {
	for _, s := range seats {
		ids = append(ids, ID(s.Colour))
	}
	return ids
}
