package table

import (
	"cmp"
	"slices"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/pact"
	"nukerisk/internal/study/advice"
)

const maxReserve = 999

func (t *Table) setOrder(person int, request api.StandingOrder) error {
	s, err := t.ownSeat(person, colour(request.Seat))
	if err != nil {
		return err
	}
	old := *s
	if request.Order != "" || request.Reserve == nil && request.Doomsday == "" {
		err = t.orderInterception(s, order(request.Order), request.ThisTurn)
	}
	if err = cmp.Or(err, s.orderReserve(request.Reserve), t.orderDoomsday(s, doomsday(request.Doomsday), colour(request.Target))); err != nil {
		return err
	}
	if *s != old {
		t.record(entry{Seat: s})
	}
	return nil
}

func (l *ledger) orderInterception(s *seat, given order, thisTurn bool) error {
	switch {
	case !slices.Contains([]order{orderAsk, orderAlways, orderSave, orderNever}, given):
		return api.Errorf(api.CodeInvalid, "A standing order is ask, always, save or never.")
	case !thisTurn:
		s.Order, s.TurnOrder, s.OrderedIn = given, "", 0
	case l.phase() != api.PhasePlaying:
		return l.during(api.PhasePlaying)
	default:
		s.TurnOrder, s.OrderedIn = given, l.match.turn()
	}
	return nil
}

func (s *seat) orderReserve(weapons *int) error {
	if weapons == nil {
		return nil
	} else if *weapons < 0 || *weapons > maxReserve {
		return api.Errorf(api.CodeInvalid, "A reserve is from 0 to %d weapons.", maxReserve)
	}
	s.Reserve = *weapons
	return nil
}

func (l *ledger) orderDoomsday(s *seat, given doomsday, target colour) error {
	isTeammate := func(team []colour) bool { return slices.Contains(team, s.Colour) && slices.Contains(team, target) }
	switch {
	case (given == doomsdayTarget) != (target != ""):
		return api.Errorf(api.CodeInvalid, "The doomsday order \"target\" names a target, and no other order does.")
	case given == "":
		return nil
	case !slices.Contains([]doomsday{doomsdayAsk, doomsdayKiller, doomsdayLeader, doomsdayTarget, doomsdayHold}, given):
		return api.Errorf(api.CodeInvalid, "A doomsday order is ask, killer, leader, target or hold.")
	case target != "" && (l.seat(target) == nil || target == s.Colour || slices.ContainsFunc(l.opening.Teams, isTeammate)):
		return api.Errorf(api.CodeInvalid, "A doomsday's target is a rival's seat at this table.")
	}
	s.Doomsday, s.Target = given, target
	return nil
}

// standingOrder is a seat's order for interception during a turn.
func (l *ledger) standingOrder(s *seat, turn turnID) order {
	given := cmp.Or(s.Order, orderAsk)
	if s.OrderedIn == turn {
		given = cmp.Or(s.TurnOrder, given)
	}
	if given == orderAsk && l.opening.Clock.Orders {
		return orderSave
	}
	return given
}

func (l *ledger) doomsdayOrder(s *seat) doomsday {
	given := cmp.Or(s.Doomsday, doomsdayAsk)
	if given == doomsdayAsk && l.opening.Clock.Orders {
		return doomsdayKiller
	}
	return given
}

func (l *ledger) plansOf(s *seat) api.Orders {
	return api.Orders{Order: api.Order(l.standingOrder(s, 0)), Reserve: s.Reserve, Doomsday: api.DoomsdayOrder(l.doomsdayOrder(s)), Target: wire.Seat(s.Target)}
}

// orderIsDue reports whether a standing order makes the next move.
func (l *ledger) orderIsDue() bool {
	if l.phase() != api.PhasePlaying {
		return false
	}
	switch l.match.step() {
	case game.StepIntercept:
		s := l.awaitedSeat()
		return s.isPerson() && l.standingOrder(s, l.match.turn()) != orderAsk
	case game.StepDoomsday:
		s := l.awaitedSeat()
		return s.isPerson() && l.doomsdayOrder(s) != doomsdayAsk
	}
	return false
}

// followOrders answers a salvo, and whatever that sets off, in the change that launched it or that gave the order.
func (t *Table) followOrders() error {
	for t.orderIsDue() {
		if err := t.move(t.orderedMove(), stranger); err != nil {
			return err
		}
	}
	return nil
}

func (l *ledger) orderedMove() game.Move {
	s, view := l.awaitedSeat(), l.match.view(l.match.awaited())
	if view.Step() == game.StepIntercept {
		var reserves advice.Reserves
		for _, each := range l.seats {
			reserves[each.Colour.inGame()] = each.Reserve
		}
		return advice.Intercept(view, api.Order(l.standingOrder(s, l.match.turn())), reserves)
	}
	switch l.doomsdayOrder(s) {
	case doomsdayHold:
		return view.Viewer.End()
	case doomsdayLeader:
		return advice.Doomsday(view)
	}
	return advice.Doomsday(view, s.Target.inGame(), l.killerOf(view.Viewer))
}

// killerOf returns who last fired a salvo at a seat.
func (l *ledger) killerOf(victim game.Seat) game.Seat {
	for _, blow := range slices.Backward(l.pacts.Blows) {
		if blow.On == victim && blow.Harm == pact.Salvo {
			return blow.By
		}
	}
	return game.Nobody
}
