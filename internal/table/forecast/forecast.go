// Package forecast answers a player's questions about what would happen, from his View alone.
// It copies what he knows while the table is locked, and does the work afterwards.
package forecast

import (
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/pact"
	"nukerisk/internal/study/advice"
	"nukerisk/internal/study/attackline"
	"nukerisk/internal/study/strike"
	"nukerisk/internal/study/threat"
	"nukerisk/internal/table/state"
)

// A Question reads one kind of request against the state. The Answer that it returns no longer needs that.
type Question func(*state.State, *api.Request) (Answer, error)

// An Answer fills in its part of a reply.
type Answer func(*api.Reply) error

// knowledge is a copy of all that the awaited seat may know.
type knowledge struct {
	view   *game.View
	pacts  pact.Standing
	nameOf func(game.Seat) string
}

func ofMover(s *state.State) knowledge {
	seat := s.Match.Awaited()
	return knowledge{s.Match.View(seat), s.Match.Standing(seat), s.Match.Teller(s.Seats()).Name}
}

// Preview foretells a move.
func Preview(s *state.State, r *api.Request) (Answer, error) {
	mover := ofMover(s)
	moves, err := s.Match.ReadBatch([]string{r.Preview.Move}, s.Seats())
	return func(reply *api.Reply) error {
		reply.Preview = advice.Preview(mover.view, moves[0])
		reply.Preview.Warnings = append(reply.Preview.Warnings, advice.Betrayals(mover.view, moves[0], mover.pacts, mover.nameOf)...)
		return nil
	}, err
}

// Hint suggests the next move, with an adviser who remembers the last.
func Hint(s *state.State, hints *advice.Hints) (Answer, error) {
	if !s.Setup.HintsAllowed(s.Seats()) {
		return nil, api.Errorf(api.CodeForbidden, "Hints are off in a game between people, unless the host allows them.")
	}
	mover, position := ofMover(s), s.Match.Position()
	return func(reply *api.Reply) error {
		reply.Hint = new(hints.Next(mover.view, mover.pacts, mover.nameOf))
		reply.Hint.Position = position
		return nil
	}, nil
}

// AttackLine gives the odds of several attacks in a row.
func AttackLine(s *state.State, r *api.Request) (Answer, error) {
	mover := ofMover(s)
	return func(reply *api.Reply) (err error) {
		reply.AttackLine, err = attackline.Odds(mover.view, *r.AttackLine, mover.pacts, mover.nameOf)
		return err
	}, nil
}

// Strike plans several salvos.
func Strike(s *state.State, r *api.Request) (Answer, error) {
	mover := ofMover(s)
	return func(reply *api.Reply) (err error) {
		reply.StrikePlan, err = strike.Plan(mover.view, *r.PlanStrike, mover.pacts, mover.nameOf)
		return err
	}, nil
}

// Threats says who could wipe out whom, now or after the move that ends the seat's turn.
func Threats(s *state.State, r *api.Request) (Answer, error) {
	seat, after := r.Threats.Seat.InGame(), r.Threats.After
	if s.Setup.ThreatsHidden(s.Seats()) {
		return nil, api.Errorf(api.CodeForbidden, "The host has turned warnings of a wipe-out off.")
	} else if after != "" && seat != s.Match.Awaited() {
		return nil, api.Errorf(api.CodeForbidden, "It is not your move.")
	}
	view := s.Match.View(seat)
	if after == "" {
		return func(reply *api.Reply) error {
			reply.Threats = threat.All(view)
			return nil
		}, nil
	}
	moves, err := s.Match.ReadBatch([]string{after}, s.Seats())
	return func(reply *api.Reply) (err error) {
		reply.Threats, err = threat.After(view, moves[0])
		return err
	}, err
}
