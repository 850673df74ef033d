package table

import (
	"cmp"
	"slices"

	"nukerisk/internal/advice"
	"nukerisk/internal/api"
	"nukerisk/internal/game"
)

func (t *Table) setOrder(person int, request api.StandingOrder) error {
	s, err := t.ownSeat(person, colour(request.Seat))
	if err != nil {
		return err
	}
	old, given := *s, order(request.Order)
	switch {
	case !slices.Contains([]order{orderAsk, orderAlways, orderSave, orderNever}, given):
		return api.Errorf(api.CodeInvalid, "A standing order is ask, always, save or never.")
	case !request.ThisTurn:
		s.Order, s.TurnOrder, s.OrderedIn = given, "", 0
	case t.phase() != api.PhasePlaying:
		return t.during(api.PhasePlaying)
	default:
		s.TurnOrder, s.OrderedIn = given, t.match.turn()
	}
	if *s != old {
		t.record(entry{Seat: s})
	}
	return nil
}

// standingOrder is the seat's order during a turn.
func (s *seat) standingOrder(turn turnID) order {
	if s.OrderedIn == turn {
		return cmp.Or(s.TurnOrder, s.Order, orderAsk)
	}
	return cmp.Or(s.Order, orderAsk)
}

// orderDue returns the standing order that answers the salvo in the air, if there is one.
func (l *ledger) orderDue() (order, bool) {
	if l.phase() != api.PhasePlaying || l.match.step() != game.StepIntercept {
		return "", false
	}
	s := l.awaitedSeat()
	given := s.standingOrder(l.match.turn())
	return given, s.isPerson() && given != orderAsk
}

// followOrder answers a salvo in the change that launched it, or that gave the order.
func (t *Table) followOrder() error {
	given, due := t.orderDue()
	if !due {
		return nil
	}
	return t.move(advice.Intercept(t.match.view(t.match.awaited()), api.Order(given)), stranger)
}
