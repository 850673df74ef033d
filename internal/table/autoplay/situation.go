// Package autoplay makes the moves that no person makes: those of bots, of the bots
// that stand in for people, and of standing orders. Bots think on a copy of the
// match, so that the table can go on answering meanwhile.
package autoplay

import (
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/table/journal"
	"nukerisk/internal/table/match"
)

// A Situation is a match with its seats and limits: all that decides who moves next.
type Situation struct {
	Match  *match.Match
	Seats  journal.Seats
	Limits journal.Limits
}

func (s Situation) isPlaying() bool { return s.Match.Phase() == api.PhasePlaying }

func (s Situation) awaitedSeat() *journal.Seat { return s.Seats.At(s.Match.Awaited()) }

// AwaitedPerson returns the seat whose person the game waits for, or nil.
func (s Situation) AwaitedPerson() *journal.Seat {
	if !s.isPlaying() || s.OrderIsDue() {
		return nil
	}
	seat, step := s.awaitedSeat(), s.Match.Step()
	isAttended := func(each journal.Seat) bool { return each.IsPerson() && !each.Away && s.Match.In(each.Colour.InGame()) }
	switch {
	case !seat.IsPerson(), seat.TimedOutIn == s.Match.Turn(),
		seat.PlaceRest && (step == game.StepClaim || step == game.StepDeploy), seat.NameCapital && step == game.StepCapital:
		return nil
	case seat.Away && (s.Limits.TurnSeconds == 0 || s.Seats.Any(isAttended)):
		// With everybody away the clock sets the pace, or the game would be over in a moment.
		return nil
	}
	return seat
}

// BotIsAwaited reports whether a bot makes the next move, for itself or for a person.
func (s Situation) BotIsAwaited() bool {
	return s.isPlaying() && !s.OrderIsDue() && s.AwaitedPerson() == nil
}

// PlaceRest has a bot do the rest of a seat's claiming and placing, and name its capital.
func (s Situation) PlaceRest(d *journal.Draft, c journal.Colour) error {
	if !s.isPlaying() || s.Match.Round() > 0 {
		return api.Errorf(api.CodeConflict, "There are no starting armies to place.")
	}
	if own := *s.Seats.Find(c); !own.PlaceRest || !own.NameCapital {
		own.PlaceRest, own.NameCapital = true, true
		d.WriteSeat(own)
	}
	return nil
}
