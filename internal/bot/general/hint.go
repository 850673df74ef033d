package general

import (
	"fmt"

	"nukerisk/internal/board"
	"nukerisk/internal/bot/field"
	"nukerisk/internal/game"
)

// Advise returns the viewer's move, and the reason for it in a sentence.
func (p *Player) Advise(v *game.View) (game.Move, string) {
	p.search.midway = !v.AtTurnStart()
	a := adviser{move: p.Move(v), plan: &p.chosen}
	a.f.Load(v)
	if len(a.plan.orders) == 0 {
		a.plan = &line{f: a.f}
	}
	return a.move, a.reason() + "."
}

// An adviser puts into words what a move and the plan behind it are for.
type adviser struct {
	f    field.Field // before the move
	move game.Move
	plan *line
}

func (a *adviser) name(t board.Territory) string { return a.f.Rules().Board.Name(t) }

func (a *adviser) continent(t board.Territory) string { return a.f.Rules().Board.ContinentOf(t).Name }

func (a *adviser) reason() string {
	m, f := a.move, &a.f
	switch m.Kind {
	case game.MoveClaim:
		return fmt.Sprintf("Claim %s: it counts for most in the race for %s", a.name(m.To), a.continent(m.To))
	case game.MoveOffer:
		return fmt.Sprintf("Offer %s for %s: it brings you nearer to %s, and %s gains enough to agree",
			a.name(m.From), a.name(m.To), a.continent(m.To), f.Owner[m.To].Name())
	case game.MovePass:
		return "Pass: no swap that would be accepted brings you nearer to a continent"
	case game.MoveAccept:
		return "Accept: the swap brings you nearer to a continent"
	case game.MoveDecline:
		return "Decline: the swap does too little for you, beside what it does for the other"
	case game.MoveCapital:
		return fmt.Sprintf("Make %s your capital: it is the easiest of yours to keep", a.name(m.To))
	case game.MoveTrade:
		return a.trade()
	case game.MovePlace:
		return a.place()
	case game.MoveArm:
		return a.arm()
	case game.MoveNuke:
		t := board.Territory(m.Cards[0])
		return fmt.Sprintf("Play the card of %s: killing %s there is worth more than this turn", a.name(t), armies(f.Armies[t]))
	case game.MoveAttack, game.MoveBlitz:
		return a.attack()
	case game.MoveOccupy:
		return a.occupy()
	case game.MoveLaunch:
		return a.launch()
	case game.MoveIntercept:
		return a.intercept()
	case game.MoveStrategic:
		return a.march()
	}
	if f.View.Step() == game.StepDoomsday {
		return "Stop: your weapons can reach nobody"
	}
	if f.Earned {
		return "End the turn: you have earned your card, and no other attack is worth its losses"
	}
	return "End the turn: no attack is worth its losses"
}

// toward says what the plan achieves by way of a target, after "to".
func (a *adviser) toward(target board.Territory) string {
	reached := board.SetOf(target)
	for _, o := range a.plan.orders {
		if o.Kind == field.Attack && reached.Has(o.From) {
			reached = reached.With(o.To)
		}
	}
	return a.purpose(reached)
}

// purpose says what the plan achieves in some territories, after "to".
func (a *adviser) purpose(where board.Set) string {
	before, after := &a.f, &a.plan.f
	if after.In.Len() == 1 {
		return "win the game"
	}
	for rival := range before.Rivals {
		if !after.In.Has(rival) && before.Land(rival).Meets(where) {
			return fmt.Sprintf("put %s out and win %s", rival.Name(), count(before.Cards[rival], "card", "cards"))
		}
	}
	continents, broken := before.Rules().Board.Continents, ""
	for i := range continents {
		switch c, was := &continents[i], before.Holder(&continents[i]); {
		case !c.Territories.Meets(where):
		case was != before.Me && after.Holder(c) == before.Me:
			return "take all of " + c.Name
		case before.In.Has(was) && after.Holder(c) != was:
			broken = fmt.Sprintf("break %s's hold on %s", was.Name(), c.Name)
		}
	}
	switch {
	case broken != "":
		return broken
	case after.Earned && !before.Earned && !after.Mine().And(where).Within(before.Mine()):
		return "earn a card"
	case after.Sum(after.Hostile()) < before.Sum(before.Hostile()):
		return "weaken the enemy while the odds are yours"
	}
	return "strengthen your position"
}

func (a *adviser) trade() string {
	v := a.f.View
	builds := v.SetValue(a.move.Cards)
	if v.MustTrade() {
		return fmt.Sprintf("You hold too many cards not to trade, and this is your best set: it brings %d builds", builds)
	}
	return fmt.Sprintf("Trade now: the %d builds help to %s", builds, a.purpose(a.f.Rules().Board.All))
}

func (a *adviser) place() string {
	f, t := &a.f, a.move.To
	if f.Owner[t] == game.Neutral {
		return fmt.Sprintf("Put neutral's army on %s, where it stands in your opponent's way", a.name(t))
	}
	where := fmt.Sprintf("Put %s on %s", armies(float64(a.move.N)), a.name(t))
	for _, o := range a.plan.orders {
		if o.Kind == field.Attack && o.From == t {
			return fmt.Sprintf("%s, for an attack on %s that aims to %s", where, a.name(o.To), a.toward(o.To))
		}
	}
	return where + ", " + a.station(t)
}

// station says what armies are for in a place that they will not attack from.
func (a *adviser) station(t board.Territory) string {
	near := a.f.Links[t].And(a.f.Hostile())
	if near.Empty() {
		return "on the way to the enemy"
	}
	threat := a.f.Largest(near)
	return fmt.Sprintf("facing %s's %s in %s", a.f.Owner[threat].Name(), armies(a.f.Armies[threat]), a.name(threat))
}

func (a *adviser) arm() string {
	f := &a.f
	what := fmt.Sprintf("Build %s in %s", count(a.move.Weapons, "weapon", "weapons"), a.move.Site.Name(f.Rules().Board))
	for _, o := range a.plan.orders {
		if o.Kind == field.Launch {
			return fmt.Sprintf("%s to launch at %s, and so %s", what, a.name(o.To), a.toward(o.To))
		}
	}
	switch {
	case f.FirstStriker(f.Me) == f.Me:
		return what + ": the first strike will be yours, and will count double"
	case a.move.Site.AtSea():
		return what + ", where no army can overrun them"
	}
	return what + ", to intercept for the armies around and to strike when it pays"
}

func (a *adviser) attack() string {
	f, m := &a.f, a.move
	dice := ""
	if m.Kind == game.MoveAttack && m.N < f.View.AttackDice(f.Me, m.From) {
		dice = " with two dice, since a triple could nuke your own stack"
	}
	chance := min(99, int(100*f.Outlook(m.From, m.To).Win))
	return fmt.Sprintf("Attack %s from %s%s (%d%% to take it), to %s", a.name(m.To), a.name(m.From), dice, chance, a.toward(m.To))
}

func (a *adviser) occupy() string {
	switch c := a.f.View.Conquest(); a.move.N {
	case c.Most:
		return fmt.Sprintf("Move everything into %s: the armies are of more use there than in %s", a.name(c.To), a.name(c.From))
	case c.Least:
		return fmt.Sprintf("Move in as few as you may: the armies are of more use in %s", a.name(c.From))
	default:
		return fmt.Sprintf("Move in %s: both %s and %s need them", armies(float64(a.move.N)), a.name(c.From), a.name(c.To))
	}
}

func (a *adviser) launch() string {
	f, t := &a.f, a.move.To
	what := fmt.Sprintf("Launch %s at %s", count(a.move.Fired(), "weapon", "weapons"), a.name(t))
	switch _, conquers := f.View.SalvoConquest(t); {
	case f.View.Step() == game.StepDoomsday:
		return fmt.Sprintf("%s: it is your last blow, and %s is the one to feel it", what, f.Owner[t].Name())
	case conquers && a.move.Fired() >= f.SalvoFor(t, f.Defenders(t)):
		return what + ": a salvo that finishes a battle conquers"
	case f.View.MayDouble():
		return fmt.Sprintf("%s while the first strike doubles them, to %s", what, a.toward(t))
	}
	return fmt.Sprintf("%s, to %s", what, a.toward(t))
}

func (a *adviser) intercept() string {
	salvo := a.f.View.Salvo()
	n := a.f.View.Impact(salvo, a.move.Fired()).Stopped
	switch {
	case n == 0:
		return "Let the salvo through: your weapons are worth more than what they could save"
	case salvo.Doubled:
		return fmt.Sprintf("Shoot down %d: each would kill %d armies", n, a.f.View.Ballistics(salvo).Power)
	}
	return fmt.Sprintf("Shoot down %d, to keep %s and the armies that hold it", n, a.name(salvo.Target))
}

func (a *adviser) march() string {
	f, m := &a.f, a.move
	what := fmt.Sprintf("Move %s from %s to %s", armies(float64(m.N)), a.name(m.From), a.name(m.To))
	switch {
	case m.N == 0:
		return fmt.Sprintf("Move your weapons from %s to %s, where they are safer", a.name(m.From), a.name(m.To))
	case f.Craters.Has(m.To):
		return what + ": the crater takes its toll, but it is the way to the enemy"
	case f.Wastelands.Has(m.To) && !f.Earned:
		return what + ": entering a wasteland takes it, and earns this turn's card"
	case f.Wastelands.Has(m.To):
		return what + ": entering a wasteland takes it without a fight"
	case f.Craters.Has(m.From):
		return what + ", before the crater takes its toll"
	}
	return what + ", " + a.station(m.To)
}

func armies(n float64) string { return count(int(n), "army", "armies") }

func count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, many)
}
