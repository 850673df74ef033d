package alerts

import (
	"fmt"
	"slices"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/table/journal"
)

// A call is the game waiting for a person.
type call struct {
	seat   journal.Colour
	person journal.Person
	turn   journal.TurnID
	// step is set for an answer out of turn, and salvo tells one interception from the next.
	step  game.Step
	salvo int
}

func (c call) isAnswer() bool { return c.step == game.StepIntercept || c.step == game.StepDoomsday }

func callOf(s State) call {
	if s.Wait.Seat == nil {
		return call{}
	}
	c := call{seat: s.Wait.Seat.Colour, person: s.Wait.Seat.Person, turn: s.Wait.Turn}
	switch s.Wait.Step {
	case game.StepIntercept:
		c.step, c.salvo = s.Wait.Step, s.Position
	case game.StepDoomsday:
		c.step = s.Wait.Step
	}
	return c
}

// ofWait tells a person, and the channel, when the game has come to wait for him, and warns
// him as his time runs out. It returns the person whose call has been answered, if any.
func (a *Alerts) ofWait(c *composer) (answered journal.Person) {
	next, last := callOf(c.After), a.called
	hasMoved := slices.ContainsFunc(c.Entries, func(e journal.Entry) bool { return e.Move != "" && e.By == a.urged })
	if a.urged != journal.Nobody && (a.urged != next.person || hasMoved) {
		answered, a.urged = a.urged, journal.Nobody
	}
	switch {
	case next == (call{}):
	case next != last, slices.ContainsFunc(c.Entries, endsPause): // after a pause he has a new deadline
		a.called = next
		// The channel hears of a turn once, however often it is interrupted.
		a.announce(c, next, next != last && (next.isAnswer() || next.turn != last.turn))
	case c.After.Warnings > c.Before.Warnings:
		a.urge(c, api.AlertClock, c.warning())
	}
	return answered
}

func endsPause(e journal.Entry) bool { return e.Pause != nil && e.Pause.Until == 0 }

func (a *Alerts) announce(c *composer, next call, isNews bool) {
	name, when := c.After.Wait.Seat.Name, fmt.Sprintf("in round %d", c.After.Round)
	if c.After.Round == 0 {
		when = "in the set-up"
	}
	kind, own, public := api.AlertTurn, "It is your turn "+when+".", "It is "+name+"'s turn "+when+"."
	switch {
	case next.step == game.StepIntercept:
		kind, own, public = api.AlertAnswer, "A salvo is in the air, and waits for your answer.", "The game waits for "+name+"'s answer."
	case next.step == game.StepDoomsday:
		kind, own, public = api.AlertAnswer, "Your doomsday waits for you to fire it.", "The game waits for "+name+"'s answer."
	case len(c.Table.PeopleIn.PlayedBy(next.person)) > 1:
		own = public
	}
	a.urge(c, kind, own)
	if isNews && !c.Table.IsPresent(next.person) {
		c.postCall(next.person, kind, journal.TopicMove, public, c.Table.Clock.NextLimit(c.After.Wait, c.Now))
	}
}

func (c *composer) warning() string {
	switch {
	case c.After.Warnings > 1:
		return "Your spare time is nearly up, and then a bot plays for you."
	case c.Table.Clock.SpareTimeFor(c.After.Wait) > 0:
		return "Your time is nearly up, and then your spare time runs."
	}
	return "Your time is nearly up."
}

// urge tells the awaited person to move. If he seems to be looking, it is sent
// only if he has gone a little later, and has not moved.
func (a *Alerts) urge(c *composer, kind api.AlertKind, text string) {
	wait := c.After.Wait
	if !c.wants(wait.Seat.Person) {
		return
	}
	alert := c.alert(wait.Seat.Person, kind, journal.TopicMove, text)
	if alert.Message.Due = c.Table.Clock.NextLimit(wait, c.Now); alert.Message.Due != 0 {
		alert.Expires = c.Table.Clock.TimeUp(wait).UnixMilli()
	}
	if c.Table.IsPresent(alert.Person) {
		alert.NotBefore = c.Now.Add(SecondLook).UnixMilli()
	}
	c.add(alert)
	a.urged = alert.Person
}
