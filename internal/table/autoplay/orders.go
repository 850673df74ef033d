package autoplay

import (
	"cmp"
	"slices"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/pact"
	"nukerisk/internal/study/advice"
	"nukerisk/internal/table/journal"
)

const maxReserve = 999

var (
	orders    = []journal.Order{journal.OrderAsk, journal.OrderAlways, journal.OrderSave, journal.OrderNever}
	doomsdays = []journal.Doomsday{journal.DoomsdayAsk, journal.DoomsdayKiller, journal.DoomsdayLeader, journal.DoomsdayTarget, journal.DoomsdayHold}
)

// SetOrders changes those of a seat's standing orders that a request names, or none of them.
func (s Situation) SetOrders(d *journal.Draft, request api.StandingOrder, teams [][]journal.Colour) (err error) {
	own := s.Seats.Find(journal.Colour(request.Seat))
	old := *own
	if request.Order != "" || request.Reserve == nil && request.Doomsday == "" {
		err = s.orderInterception(own, journal.Order(request.Order), request.ThisTurn)
	}
	err = cmp.Or(err, orderReserve(own, request.Reserve), s.orderDoomsday(own, journal.Doomsday(request.Doomsday), journal.Colour(request.Target), teams))
	if err == nil && *own != old {
		d.WriteSeat(*own)
	}
	return err
}

func (s Situation) orderInterception(own *journal.Seat, given journal.Order, thisTurn bool) error {
	switch {
	case !slices.Contains(orders, given):
		return api.Errorf(api.CodeInvalid, "A standing order is ask, always, save or never.")
	case !thisTurn:
		own.Order, own.TurnOrder, own.OrderedIn = given, "", 0
	case !s.isPlaying():
		return api.WrongPhase(s.Match.Phase())
	default:
		own.TurnOrder, own.OrderedIn = given, s.Match.Turn()
	}
	return nil
}

func orderReserve(own *journal.Seat, weapons *int) error {
	if weapons == nil {
		return nil
	} else if *weapons < 0 || *weapons > maxReserve {
		return api.Errorf(api.CodeInvalid, "A reserve is from 0 to %d weapons.", maxReserve)
	}
	own.Reserve = *weapons
	return nil
}

func (s Situation) orderDoomsday(own *journal.Seat, given journal.Doomsday, target journal.Colour, teams [][]journal.Colour) error {
	hasBoth := func(team []journal.Colour) bool {
		return slices.Contains(team, own.Colour) && slices.Contains(team, target)
	}
	switch {
	case (given == journal.DoomsdayTarget) != (target != ""):
		return api.Errorf(api.CodeInvalid, "The doomsday order \"target\" names a target, and no other order does.")
	case given == "":
		return nil
	case !slices.Contains(doomsdays, given):
		return api.Errorf(api.CodeInvalid, "A doomsday order is ask, killer, leader, target or hold.")
	case target != "" && (s.Seats.Find(target) == nil || target == own.Colour || slices.ContainsFunc(teams, hasBoth)):
		return api.Errorf(api.CodeInvalid, "A doomsday's target is a rival's seat at this table.")
	}
	own.Doomsday, own.Target = given, target
	return nil
}

// OrdersOf describes a seat's standing orders, but for one that holds only in this turn.
func (s Situation) OrdersOf(own journal.Seat) api.Orders {
	return api.Orders{
		Order: api.Order(s.interceptionOrder(own, 0)), Reserve: own.Reserve,
		Doomsday: api.DoomsdayOrder(s.doomsdayOrder(own)), Target: wire.Seat(own.Target),
	}
}

// interceptionOrder is a seat's order during a turn.
func (s Situation) interceptionOrder(own journal.Seat, turn journal.TurnID) journal.Order {
	given := cmp.Or(own.Order, journal.OrderAsk)
	if own.OrderedIn == turn {
		given = cmp.Or(own.TurnOrder, given)
	}
	if given == journal.OrderAsk && s.Limits.Orders {
		return journal.OrderSave
	}
	return given
}

func (s Situation) doomsdayOrder(own journal.Seat) journal.Doomsday {
	given := cmp.Or(own.Doomsday, journal.DoomsdayAsk)
	if given == journal.DoomsdayAsk && s.Limits.Orders {
		return journal.DoomsdayKiller
	}
	return given
}

// OrderIsDue reports whether a standing order makes the next move.
func (s Situation) OrderIsDue() bool {
	if !s.isPlaying() {
		return false
	}
	switch s.Match.Step() {
	case game.StepIntercept:
		own := *s.awaitedSeat()
		return own.IsPerson() && s.interceptionOrder(own, s.Match.Turn()) != journal.OrderAsk
	case game.StepDoomsday:
		own := *s.awaitedSeat()
		return own.IsPerson() && s.doomsdayOrder(own) != journal.DoomsdayAsk
	}
	return false
}

// OrderedMove returns the move of the order that is due.
func (s Situation) OrderedMove() game.Move {
	own, view := *s.awaitedSeat(), s.Match.View(s.Match.Awaited())
	if view.Step() == game.StepIntercept {
		var reserves advice.Reserves
		for _, each := range s.Seats {
			reserves[each.Colour.InGame()] = each.Reserve
		}
		return advice.Intercept(view, api.Order(s.interceptionOrder(own, s.Match.Turn())), reserves)
	}
	switch s.doomsdayOrder(own) {
	case journal.DoomsdayHold:
		return view.Viewer.End()
	case journal.DoomsdayLeader:
		return advice.Doomsday(view)
	}
	return advice.Doomsday(view, own.Target.InGame(), killerOf(view.Viewer, s.Match.Standing(view.Viewer).Blows))
}

// killerOf returns who last fired a salvo at a seat.
func killerOf(victim game.Seat, blows pact.Blows) game.Seat {
	for _, blow := range slices.Backward(blows) {
		if blow.On == victim && blow.Harm == pact.Salvo {
			return blow.By
		}
	}
	return game.Nobody
}
