package table

import (
	"cmp"
	"slices"

	"nukerisk/internal/api"
	"nukerisk/internal/game"
	"nukerisk/internal/wire"
)

func (t *table) order(person int, order api.StandingOrder) error {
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

// interceptBy answers the salvo in the air as an order says. Weapons in the
// target go first, since they are the ones in danger.
func interceptBy(order api.Order, p *game.Position) game.Move {
	salvo := p.Salvo()
	most, wanted := min(salvo.Weapons, p.Cover(salvo.Target)), 0
	if saves := wire.FewestToSave(p, salvo); order == api.OrderSave && saves <= most {
		wanted = saves
	} else if order == api.OrderAlways {
		wanted = most
	}
	var volleys []game.Volley
	for sites := p.Interceptors(salvo.Target); wanted > 0; {
		site := sites.First()
		if sites.Has(salvo.Target) {
			site = salvo.Target
		}
		n := min(wanted, p.Weapons(site))
		volleys = append(volleys, game.Volley{Site: game.LandSite(site), Weapons: n})
		sites, wanted = sites.Without(site), wanted-n
	}
	return p.Awaited().Intercept(volleys...)
}
