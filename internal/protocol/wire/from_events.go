package wire

import (
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/narrate"
)

// field is a part of a game.Event that an Event passes on.
type field uint

const (
	seat field = 1 << iota
	other
	teammate // Other, unless it is Seat
	from
	to
	armies // N, as Armies
	killed // N, as Killed
	weapons
)

// shapes gives each kind of event its wire kind and fields. One that is missing
// here but has a sentence becomes a note.
var shapes = map[game.EventKind]struct {
	kind   EventKind
	fields field
}{
	game.Dealt:            {EventClaim, seat | to},
	game.Claimed:          {EventClaim, seat | to},
	game.Offered:          {EventOffer, seat | other | from | to},
	game.Passed:           {EventPass, seat},
	game.Swapped:          {EventSwap, seat | other | from | to},
	game.Declined:         {EventDecline, seat | other | from | to},
	game.Deployed:         {EventPlace, seat | other | to},
	game.RoundBegan:       {EventRound, seat},
	game.RolledForLead:    {EventInitiative, seat},
	game.TurnBegan:        {EventTurn, seat},
	game.Income:           {EventIncome, seat | armies},
	game.Placed:           {EventPlace, seat | teammate | to | armies},
	game.Armed:            {EventArm, seat | teammate | weapons},
	game.Traded:           {EventTrade, seat | armies},
	game.CardBonus:        {EventPlace, seat | to | armies},
	game.CardDrawn:        {EventDraw, seat},
	game.CardsWon:         {EventLoot, seat | other},
	game.Rolled:           {EventRoll, seat | other | from | to},
	game.Conquered:        {EventConquest, seat | other | from | to | armies | weapons},
	game.MovedIn:          {EventOccupy, seat | from | to | armies},
	game.Moved:            {EventMove, seat | teammate | from | to | armies | weapons},
	game.WildTurned:       {EventWild, seat},
	game.CardPlayed:       {EventStrike, seat | to},
	game.Nuked:            {EventCrater, seat | other | to | killed | weapons},
	game.CraterToll:       {EventToll, seat | to | killed},
	game.FirstStrike:      {EventFirstStrike, seat},
	game.Launched:         {EventLaunch, seat | other | to | weapons},
	game.Intercepted:      {EventIntercept, seat | other | to | weapons},
	game.Struck:           {EventImpact, seat | other | to | killed | weapons},
	game.Wasted:           {EventWasteland, seat | other | to},
	game.WastelandOpened:  {EventOpen, to},
	game.WastelandEntered: {EventReclaim, seat | other | to | weapons},
	game.DoomsdayBegan:    {EventDoomsday, seat | weapons},
	game.CapitalNamed:     {EventCapital, seat | to},
	game.MissionDealt:     {EventMission, seat},
	game.MissionShown:     {EventMission, seat},
	game.Thinned:          {EventThinned, seat | to | armies | weapons},
	game.Arrived:          {EventArrival, seat | to | armies | weapons},
	game.Overrun:          {EventOverrun, seat | other | to | armies | weapons},
	game.Eliminated:       {EventOut, seat | other},
	game.GameEnded:        {EventOver, seat},
}

// EventsOf describes the events that have something to tell. In fog, [game.Redact] them first.
func EventsOf(teller narrate.Teller, events []game.Event) []Event {
	out := make([]Event, 0, len(events))
	var sites map[string]int
	for _, e := range events {
		if e.Kind == game.Fired {
			put(&sites, e.Site.ID(teller.Board), int(e.Weapons))
		} else if text, rule := teller.Tell(e); text != "" {
			event := eventOf(teller.Board, e)
			event.Text, event.Rule, event.Sites, sites = text, rule, sites, nil
			event.addDetails(teller.Board, e)
			out = append(out, event)
		}
	}
	return out
}

func eventOf(b *board.Board, e game.Event) Event {
	shape, known := shapes[e.Kind]
	if !known {
		return Event{Kind: EventNote}
	}
	if shape.fields&teammate != 0 && e.Other != e.Seat {
		shape.fields |= other
	}
	return Event{
		Kind: shape.kind,
		Seat: when(shape.fields&seat, SeatOf(e.Seat)), Other: when(shape.fields&other, SeatOf(e.Other)),
		From: when(shape.fields&from, b.ID(e.From)), To: when(shape.fields&to, b.ID(e.To)),
		Armies: when(shape.fields&armies, int(e.N)), Killed: when(shape.fields&killed, int(e.N)),
		Weapons: when(shape.fields&weapons, int(e.Weapons)),
	}
}

func when[T any](wanted field, value T) (zero T) {
	if wanted == 0 {
		return zero
	}
	return value
}

// addDetails sets the fields that only one kind has.
func (event *Event) addDetails(b *board.Board, e game.Event) {
	switch e.Kind {
	case game.Deployed:
		event.Armies = 1
	case game.RoundBegan:
		event.Round = int(e.N)
	case game.RolledForLead:
		event.Dice = []int{int(e.N)}
	case game.Armed:
		event.To = e.Site.ID(b)
	case game.Traded:
		event.Cards = cardIDs(b, e.Cards[:])
	case game.Launched:
		event.Doubled = e.Doubled
	case game.MissionShown:
		event.Mission = game.Mission(e.N).ID(b)
	case game.GameEnded:
		for winner := range e.Winners.All() {
			event.Winners = append(event.Winners, SeatOf(winner))
		}
	case game.Rolled:
		event.Dice, event.Defence = faces(e.Roll.AttackDice()), faces(e.Roll.DefendDice())
		event.Lost, event.Killed, event.Triple = int(e.Roll.AttackerLoss), int(e.Roll.DefenderLoss), e.Roll.Void
	}
}

func faces(dice []game.Die) []int {
	numbers := make([]int, len(dice))
	for i, die := range dice {
		numbers[i] = int(die)
	}
	return numbers
}
