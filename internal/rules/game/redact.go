package game

import "nukerisk/internal/rules/board"

// Redact appends to told what one viewer learns of a move's events, given his
// sight just before the move and just after it (V3, V4). For the events with
// which a game starts, give his first sight twice.
func Redact(told, events []Event, before, after Sight) []Event {
	if !before.foggy || !after.foggy {
		return append(told, events...)
	}
	r := redactor{Sight: Sight{true, after.side, before.hidden.And(after.hidden)}, told: told, start: len(told)}
	for i := range events {
		r.redact(events[i])
	}
	return r.told
}

// A redactor takes one move's events in order.
type redactor struct {
	Sight
	told    []Event
	start   int  // of this move's events in told
	sawDice bool // of the last roll
}

func (r *redactor) tell(e Event, known bool) {
	if known {
		r.told = append(r.told, e)
	}
}

// redact tells an event, a part of it, or nothing. A kind that it does not name stays secret.
func (r *redactor) redact(e Event) {
	switch e.Kind {
	case Dealt, CapitalNamed, MissionDealt, RoundBegan, RolledForLead, TurnBegan, TurnEnded, Traded, CardDrawn, Reshuffled, CardsWon,
		CardsForfeit, CardPlayed, FirstStrike, Intercepted, Wasted, WastelandOpened, DoomsdayEnded, Eliminated:
		r.tell(e, true)
	case Deployed, Placed, CardBonus, CraterToll, Struck:
		r.tell(e, r.Sees(e.To))
	case Income:
		r.tell(e, r.knows(e.Seat))
	case Armed, Fired:
		r.tell(e, r.knows(e.Seat) || !e.Site.AtSea() && r.Sees(e.Site.Territory()))
	case WildTurned, NothingNuked:
		r.tell(e, r.sawDice)
	case Rolled, Conquered, MovedIn, Moved:
		r.between(e)
	case Nuked, WastelandEntered:
		if !r.Sees(e.To) {
			e = Event{Kind: e.Kind, Seat: e.Seat, Other: Unknown, To: e.To}
		}
		r.tell(e, true)
	case Launched:
		e.Doubled = e.Doubled && (r.knows(e.Seat) || r.Sees(e.To))
		r.tell(e, true)
	case DoomsdayBegan:
		if !r.knows(e.Seat) {
			e.Weapons = 0
		}
		r.tell(e, true)
	}
}

// between tells an event with two ends. Of one that he sees only half of, he learns the change at that end.
func (r *redactor) between(e Event) {
	from, to := r.Sees(e.From), r.Sees(e.To)
	if e.Kind == Rolled {
		r.sawDice = from && to
	}
	switch {
	case from && to:
		r.tell(e, true)
	case from && e.Kind == Rolled:
		r.thin(e.Seat, e.From, int32(e.Roll.AttackerLoss), 0)
	case from && e.Kind == Conquered: // its Weapons were the defender's
		r.thin(e.Seat, e.From, e.N, 0)
	case from:
		r.thin(e.Seat, e.From, e.N, e.Weapons)
	case to && e.Kind == Rolled:
		r.thin(e.Other, e.To, int32(e.Roll.DefenderLoss), 0)
	case to && e.Kind == Conquered:
		r.tell(Event{Kind: Overrun, Seat: e.Seat, Other: e.Other, To: e.To, N: e.N, Weapons: e.Weapons}, true)
	case to && e.Kind == MovedIn:
		r.tell(Event{Kind: Arrived, Seat: e.Seat, To: e.To, N: e.N}, e.N > 0)
	case to:
		r.tell(Event{Kind: Arrived, Seat: e.Other, To: e.To, N: e.N, Weapons: e.Weapons}, true)
	}
}

// thin tells of pieces gone from a territory. A move's are added up, so that its rolls cannot be counted.
func (r *redactor) thin(seat Seat, t board.Territory, armies, weapons int32) {
	if last := len(r.told) - 1; last >= r.start && r.told[last].Kind == Thinned {
		r.told[last].N += armies
		return
	}
	r.tell(Event{Kind: Thinned, Seat: seat, To: t, N: armies, Weapons: weapons}, armies+weapons > 0)
}
