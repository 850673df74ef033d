package table

import (
	"cmp"
	"slices"

	"nukerisk/internal/api"
)

func (t *Table) order(person int, order api.StandingOrder) error {
	s, err := t.ownSeat(person, order.Seat)
	if err != nil {
		return err
	}
	if !slices.Contains([]api.Order{api.OrderAsk, api.OrderAlways, api.OrderSave, api.OrderNever}, order.Order) {
		return api.Errorf(api.CodeInvalid, "A standing order is ask, always, save or never.")
	}
	if !order.ThisTurn {
		s.Order, s.TurnOrder, s.OrderedIn = order.Order, "", 0
	} else if err := t.during(api.PhasePlaying); err != nil {
		return err
	} else {
		s.TurnOrder, s.OrderedIn = order.Order, turnOf(&t.match.Position)
	}
	t.record(entry{Seat: s})
	return nil
}

// standingOrder is the seat's order during a turn.
func (s *seat) standingOrder(turn turnID) api.Order {
	if s.OrderedIn == turn {
		return cmp.Or(s.TurnOrder, s.Order, api.OrderAsk)
	}
	return cmp.Or(s.Order, api.OrderAsk)
}
