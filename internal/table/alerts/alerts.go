// Package alerts decides whom to tell what, from a table's state before and after
// a change. Its alerts are saved with that change, and sent by others. They are made
// of names, rounds, deadlines and results, which every spectator knows.
package alerts

import (
	"cmp"
	"slices"
	"time"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/table/clock"
	"nukerisk/internal/table/journal"
	"nukerisk/internal/text/names"
)

// An alert replaces the unsent one of its topic. Another is [journal.TopicMove].
const (
	topicTalk  = "talk"
	topicTable = "table"
	topicSeat  = "seat"
)

const (
	life = 7 * 24 * time.Hour
	// SecondLook is how long an alert waits for one who seems to be looking. It outlasts
	// the socket of a phone that has gone to sleep without closing it.
	SecondLook = 2 * time.Minute
)

// A State is as much of a table as alerts depend on.
type State struct {
	Phase           api.Phase
	Round, Position int
	Seats           journal.Seats
	Host            journal.Person
	// Fallen are the seats that have been put out.
	Fallen []game.Seat
	Wait   clock.Wait
	// Warnings counts those that the running clock has given.
	Warnings int
}

// A Table is the rest of what alerts need to know, as the change leaves it.
type Table struct {
	Ref, Rules, Title, Webhook string
	// PeopleIn are the seats of the people who have neither resigned nor been put out.
	PeopleIn journal.Seats
	Unlisted []journal.Person
	// Result is how the game ended, in words.
	Result    string
	Clock     *clock.Clock
	IsPresent func(journal.Person) bool
}

// A Change is what has just been done to a table.
type Change struct {
	Now           time.Time
	Before, After State
	Table         Table
	Entries       []journal.Entry
	// Requester made the request, if anybody did.
	Requester journal.Person
}

// Alerts remembers what has been said, so that nobody is called twice for one move.
type Alerts struct {
	// called is the last call that alerts were sent for, and urged the person who may have one unsent.
	called call
	urged  journal.Person
}

// New returns the alerts of a table that has just been read. Whoever it waits for has been called already.
func New(now State) *Alerts { return &Alerts{called: callOf(now), urged: callOf(now).person} }

// For returns the alerts of a change, and the person, if any, whose unsent call to move it withdraws.
func (a *Alerts) For(change Change) (alerts []journal.Alert, answered journal.Person) {
	c := &composer{Change: change}
	for i := range c.Entries {
		c.ofEntry(i)
	}
	c.ofSeats()
	c.ofFallen()
	answered = a.ofWait(c)
	c.ofResult()
	return c.alerts, answered
}

// A composer collects the alerts of one change.
type composer struct {
	Change
	alerts []journal.Alert
}

// wants is false for a person alone with bots, who wait for him as long as he likes.
func (c *composer) wants(person journal.Person) bool {
	hasCompany := c.After.Seats.Any(func(s journal.Seat) bool { return s.Kind == journal.SeatPerson && s.Person != person })
	return person != journal.Nobody && !slices.Contains(c.Table.Unlisted, person) && (hasCompany || c.Table.Clock.Limits().TurnSeconds > 0)
}

// tell alerts the people in some seats, but for those who are looking or made the change.
func (c *composer) tell(seats journal.Seats, kind api.AlertKind, topic, text string) {
	for _, s := range seats {
		if s.Person != c.Requester && c.wants(s.Person) && !c.Table.IsPresent(s.Person) {
			c.add(c.alert(s.Person, kind, topic, text))
		}
	}
}

// warn is tell for what threatens a person's place at the table. He hears of that even if he has taken it off his list.
func (c *composer) warn(person journal.Person, text string) {
	if person != c.Requester && !c.Table.IsPresent(person) {
		c.add(c.alert(person, api.AlertAnswer, topicSeat, text))
	}
}

// post tells the table's channel, if it has one.
func (c *composer) post(kind api.AlertKind, topic, text string, due int64) {
	c.postCall(journal.Nobody, kind, topic, text, due)
}

// postCall is post for what calls a person to move.
func (c *composer) postCall(person journal.Person, kind api.AlertKind, topic, text string, due int64) {
	if c.Table.Webhook != "" {
		a := c.alert(journal.Nobody, kind, topic, text)
		a.Webhook, a.Calls, a.Message.Due = c.Table.Webhook, person, due
		c.add(a)
	}
}

func (c *composer) add(a journal.Alert) {
	if !slices.Contains(c.alerts, a) { // one person may have several seats
		c.alerts = append(c.alerts, a)
	}
}

func (c *composer) alert(person journal.Person, kind api.AlertKind, topic, text string) journal.Alert {
	title := names.Capitalised(c.Table.Rules)
	if others := c.After.Seats.People().Where(func(s journal.Seat) bool { return s.Person != person }); len(others) > 0 {
		title += " with " + others.Names()
	}
	return journal.Alert{
		Message: api.Alert{Kind: kind, Ref: c.Table.Ref, Topic: topic, Title: cmp.Or(c.Table.Title, title), Text: text},
		Person:  person, NotBefore: c.Now.UnixMilli(), Expires: c.Now.Add(life).UnixMilli(),
	}
}
