package api

import (
	"cmp"

	"nukerisk/internal/protocol/wire"
)

// Seat returns the seat in whose name a request is made, or "" if it names none of the requester's own.
func (r *Request) Seat() wire.Seat {
	switch {
	case r.Order != nil:
		return r.Order.Seat
	case r.Chat != nil:
		return r.Chat.From
	case r.Propose != nil:
		return r.Propose.From
	case r.Answer != nil:
		return r.Answer.Seat
	case r.Threats != nil:
		return r.Threats.Seat
	}
	return cmp.Or(r.Leave, r.PlaceRest, r.Resign, r.PactChoices)
}

// Answers returns the position that a request answers, if it holds moves.
func (r *Request) Answers() (position int, ok bool) {
	switch {
	case r.Play != nil:
		return r.Play.Position, true
	case r.Fire != nil:
		return r.Fire.Position, true
	case r.PlanStrike != nil:
		return r.PlanStrike.Position, true
	case r.Deploy != nil:
		return r.Deploy.Position, true
	case r.Preview != nil:
		return r.Preview.Position, true
	case r.AttackLine != nil:
		return r.AttackLine.Position, true
	case r.Threats != nil:
		return r.Threats.Position, true
	}
	return 0, false
}
