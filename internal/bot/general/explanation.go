package general

import (
	"fmt"

	"nukerisk/internal/bot/field"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/pact"
	"nukerisk/internal/text/names"
)

// An explanation puts into words what a move and the plan behind it are for. It is shown next to
// the move, so it never repeats the move itself.
type explanation struct {
	f      field.Field // before the move
	move   game.Move
	moves  []game.Move // the plan, which begins with the move
	after  field.Field // as the plan leaves it
	fresh  *line       // the plan's line, if it was found in this very position, so that its odds still hold
	nameOf func(game.Seat) string
	told   string // the purpose that the reason has named
}

func (e *explanation) name(t board.Territory) string { return e.f.Rules().Board.Name(t) }

func (e *explanation) continent(t board.Territory) string {
	return e.f.Rules().Board.ContinentOf(t).Name
}

func (e *explanation) reason() string {
	m, f := e.move, &e.f
	switch m.Kind {
	case game.MoveClaim:
		return "It counts for most in the race for " + e.continent(m.To)
	case game.MoveOffer:
		return fmt.Sprintf("It brings you nearer to %s, and %s gains enough to agree", e.continent(m.To), e.nameOf(f.Owner[m.To]))
	case game.MovePass:
		return "No swap that would be accepted brings you nearer to a continent"
	case game.MoveAccept:
		return "The swap brings you nearer to a continent"
	case game.MoveDecline:
		return "The swap does too little for you, beside what it does for the other"
	case game.MoveCapital:
		return "It is the easiest of yours to keep"
	case game.MoveTrade:
		return e.trade()
	case game.MovePlace:
		return e.place()
	case game.MoveArm:
		return e.arm()
	case game.MoveNuke:
		return fmt.Sprintf("Killing %s there is worth more than this turn", armies(f.Armies[m.Cards[0]]))
	case game.MoveAttack, game.MoveBlitz:
		return e.attack()
	case game.MoveOccupy:
		return e.occupy()
	case game.MoveLaunch:
		return e.launch()
	case game.MoveIntercept:
		return e.intercept()
	case game.MoveStrategic:
		return e.march()
	}
	if f.View.Step() == game.StepDoomsday {
		return "Your weapons can reach nobody"
	}
	if f.Earned {
		return "You have earned your card, and no other attack is worth its losses"
	}
	return "No attack is worth its losses"
}

// toward says what the plan achieves by way of a target, as words that follow "to".
func (e *explanation) toward(target board.Territory) string {
	reached := board.SetOf(target)
	for _, m := range e.moves {
		if m.Kind == game.MoveBlitz && reached.Has(m.From) {
			reached = reached.With(m.To)
		}
	}
	return e.purpose(reached)
}

// blow returns the attack or the salvo that a build prepares. For any other move, it returns that move.
func (e *explanation) blow() game.Move {
	for _, next := range e.moves {
		isAttack := e.move.Kind == game.MovePlace && next.Kind == game.MoveBlitz && next.From == e.move.To
		if isAttack || e.move.Kind == game.MoveArm && next.Kind == game.MoveLaunch {
			return next
		}
	}
	return e.move
}

// defiance returns a sentence, after a space, for each warning that a blow would defy.
func defiance(v *game.View, blow game.Move, pacts pact.Standing, nameOf func(game.Seat) string) (sentences string) {
	for _, p := range pacts.Active {
		if p.Kind == pact.Warning && p.BrokenBy(v.Position, blow) {
			sentences += fmt.Sprintf(" That defies the warning from %s, and is worth the risk of a reprisal.", nameOf(p.From))
		}
	}
	return sentences
}

func (e *explanation) trade() string {
	v := e.f.View
	builds := v.SetValue(e.move.Cards)
	reason := fmt.Sprintf("The %d builds help to %s", builds, e.purpose(e.f.Rules().Board.All))
	if v.MustTrade() {
		return "You hold too many cards to wait. " + reason
	}
	return reason
}

func (e *explanation) place() string {
	t := e.move.To
	if e.f.Owner[t] == game.Neutral {
		return "There neutral stands in your opponent's way"
	}
	if blow := e.blow(); blow.Kind == game.MoveBlitz {
		return fmt.Sprintf("The plan is to attack %s from there, and so %s", e.name(blow.To), e.toward(blow.To))
	}
	return e.station(t)
}

// station says what armies are for in a place that they will not attack from.
func (e *explanation) station(t board.Territory) string {
	near := e.f.Links[t].And(e.f.Hostile())
	if near.Empty() {
		return "It lies on the way to the enemy"
	}
	threat := e.f.Largest(near)
	return fmt.Sprintf("It faces %s's %s in %s", e.nameOf(e.f.Owner[threat]), armies(e.f.Armies[threat]), e.name(threat))
}

func (e *explanation) arm() string {
	f := &e.f
	if blow := e.blow(); blow.Kind == game.MoveLaunch {
		return fmt.Sprintf("The plan is to launch at %s, and so %s", e.name(blow.To), e.toward(blow.To))
	}
	switch {
	case f.FirstStriker(f.Me) == f.Me:
		return "The first strike will be yours, and will count double"
	case e.move.Site.AtSea():
		return "No army can overrun weapons at sea"
	}
	return "Weapons there intercept for the armies around, and can strike when it pays"
}

func (e *explanation) attack() string {
	f, m := &e.f, e.move
	chance := min(99, int(100*f.Outlook(m.From, m.To).Win))
	reason := fmt.Sprintf("Your chance of taking it is %d%%, and the aim is to %s", chance, e.toward(m.To))
	if m.Kind == game.MoveAttack && m.N < f.View.AttackDice(f.Me, m.From) {
		return reason + ". With three dice, a triple could nuke your own stack"
	}
	return reason
}

func (e *explanation) occupy() string {
	switch c := e.f.View.Conquest(); e.move.N {
	case c.Most:
		return fmt.Sprintf("The armies are of more use in %s than in %s", e.name(c.To), e.name(c.From))
	case c.Least:
		return "The rest are of more use in " + e.name(c.From)
	default:
		return fmt.Sprintf("Both %s and %s need armies", e.name(c.From), e.name(c.To))
	}
}

func (e *explanation) launch() string {
	f, t := &e.f, e.move.To
	switch _, conquers := f.View.SalvoConquest(t); {
	case f.View.Step() == game.StepDoomsday:
		return "It is your last blow, and it should be felt where it hurts most"
	case conquers && e.move.Fired() >= f.SalvoFor(t, f.Defenders(t)):
		return "A salvo that finishes a battle conquers"
	case f.View.MayDouble():
		return "The first strike doubles it, and the aim is to " + e.toward(t)
	}
	return "The aim is to " + e.toward(t)
}

func (e *explanation) intercept() string {
	salvo := e.f.View.Salvo()
	switch {
	case e.move.Fired() == 0:
		return "Your weapons are worth more than what they could save"
	case salvo.Doubled:
		return fmt.Sprintf("Each weapon that got through would kill %d armies", e.f.View.Ballistics(salvo).Power)
	}
	return fmt.Sprintf("It keeps %s and the armies that hold it", e.name(salvo.Target))
}

func (e *explanation) march() string {
	f, m := &e.f, e.move
	hasToll := f.Rules().Toll(m.N) > 0
	switch {
	case m.N == 0:
		return "The weapons are safer there"
	case f.Craters.Has(m.To) && !hasToll:
		return "The crater is the way to the enemy"
	case f.Craters.Has(m.To):
		return "The crater takes its toll, but it is the way to the enemy"
	case f.Wastelands.Has(m.To) && !f.Earned:
		return "Entering a wasteland takes it, and earns this turn's card"
	case f.Wastelands.Has(m.To):
		return "Entering a wasteland takes it without a fight"
	case f.Craters.Has(m.From) && hasToll:
		return "If they stayed, the crater would take its toll"
	}
	return e.station(m.To)
}

func armies(n float64) string { return names.Count(int(n), "army", "armies") }
