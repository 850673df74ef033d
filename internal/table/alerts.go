package table

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/pact"
	"nukerisk/internal/text/names"
)

// Alerts are saved with the change that causes them, and sent by others. They are
// made of names, rounds, deadlines and results, which every spectator knows.

// An alert replaces the unsent one of its topic.
const (
	// TopicMove is the topic that [Batch.Answered] withdraws.
	TopicMove  = "move"
	topicTalk  = "talk"
	topicTable = "table"
)

const (
	alertLife = 7 * 24 * time.Hour
	// secondLook outlasts the socket of a phone that has gone to sleep without closing it.
	secondLook = 2 * time.Minute
)

// Ref names the table with a key, and does not give the key away.
func Ref(key string) string { return hash("ref " + key)[:16] }

// A call is the game waiting for a person.
type call struct {
	seat   colour
	person int
	turn   turnID
	// step is set for an answer, and salvo tells one interception from the next.
	step  game.Step
	salvo int
}

func (c call) isAnswer() bool { return c.step == game.StepIntercept || c.step == game.StepDoomsday }

func (l *ledger) call() call {
	s := l.awaitedPerson()
	if s == nil {
		return call{}
	}
	c := call{seat: s.Colour, person: s.Person, turn: l.match.turn()}
	switch step := l.match.step(); step {
	case game.StepIntercept:
		c.step, c.salvo = step, l.position()
	case game.StepDoomsday:
		c.step = step
	}
	return c
}

func (t *Table) isLooking(person int) bool {
	return slices.ContainsFunc(t.viewers, func(v *viewer) bool { return v.person() == person && !v.distracted })
}

// IsLooking reports whether a person has the game in front of him.
func (t *Table) IsLooking(person int) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.ledger != nil && t.isLooking(person)
}

// alertCall tells a person, and the channel, when the game has come to wait for him.
func (t *Table) alertCall() {
	next, last := t.call(), t.called
	if t.urged != stranger && (t.urged != next.person || t.urged == t.draft.mover) {
		t.draft.batch.Answered, t.urged = t.urged, stranger
	}
	if next == (call{}) || next == last {
		return
	}
	t.called = next
	name, when := t.seat(next.seat).Name, fmt.Sprintf("in round %d", t.round())
	if t.round() == 0 {
		when = "in the set-up"
	}
	kind, own, public := api.AlertTurn, "It is your turn "+when+".", "It is "+name+"'s turn "+when+"."
	if next.isAnswer() {
		kind, own, public = api.AlertAnswer, "A salvo is in the air, and waits for your answer.", "The game waits for "+name+"'s answer."
	}
	if next.step == game.StepDoomsday {
		own = "Your doomsday waits for you to fire it."
	}
	if !next.isAnswer() && len(t.seatsIn(next.person)) > 1 {
		own = public
	}
	t.urge(next.person, kind, own)
	if next.turn != last.turn && t.round() > 0 || !t.isLooking(next.person) {
		t.post(kind, TopicMove, public).Due = t.nextLimit()
	}
}

// urge tells the awaited person to move. If he seems to be looking, it is sent
// only if he has gone a little later, and has not moved.
func (t *Table) urge(person int, kind api.AlertKind, text string) {
	if !t.wantsAlerts(person) {
		return
	}
	a := t.addAlert(Alert{Person: person}, kind, TopicMove, text)
	if t.urged, a.Due = person, t.nextLimit(); a.Due != 0 {
		a.Expires = t.dueAt().UnixMilli()
	}
	if t.isLooking(person) {
		a.NotBefore = time.Now().Add(secondLook).UnixMilli()
	}
}

// wantsAlerts is false for a person alone with bots, who wait for him as long as he likes.
func (l *ledger) wantsAlerts(person int) bool {
	hasCompany := slices.ContainsFunc(l.seats, func(s seat) bool { return s.Kind == seatPerson && s.Person != person })
	return person != stranger && !l.unlisted[person] && (hasCompany || l.opening.Clock.TurnSeconds > 0)
}

// alert tells the people in some seats, but for those who are looking or made the change.
func (t *Table) alert(seats []seat, kind api.AlertKind, topic, text string) {
	told := map[int]bool{t.draft.asker: true}
	for _, s := range seats {
		if !told[s.Person] && t.wantsAlerts(s.Person) && !t.isLooking(s.Person) {
			t.addAlert(Alert{Person: s.Person}, kind, topic, text)
		}
		told[s.Person] = true
	}
}

// post tells the table's channel, if it has one.
func (t *Table) post(kind api.AlertKind, topic, text string) *Alert {
	if t.webhook == "" {
		return new(Alert)
	}
	return t.addAlert(Alert{Webhook: t.webhook}, kind, topic, text)
}

func (t *Table) addAlert(a Alert, kind api.AlertKind, topic, text string) *Alert {
	a.Alert = api.Alert{Kind: kind, Ref: Ref(t.keys.Key), Topic: topic, Title: t.titleFor(a.Person), Text: text}
	a.NotBefore, a.Expires = time.Now().UnixMilli(), time.Now().Add(alertLife).UnixMilli()
	t.draft.batch.Alerts = append(t.draft.batch.Alerts, a)
	return &t.draft.batch.Alerts[len(t.draft.batch.Alerts)-1]
}

// titleFor names the game to a person, or to a stranger.
func (l *ledger) titleFor(person int) string {
	name := names.Capitalised(l.opening.Rules)
	if others := slices.DeleteFunc(l.people(), func(s seat) bool { return s.Person == person }); len(others) > 0 {
		name += " with " + namesOf(others)
	}
	return cmp.Or(l.title, name)
}

func (t *Table) alertResult() {
	text := "The game is over. " + t.result().Text + "."
	t.alert(t.people(), api.AlertResult, TopicMove, text)
	t.post(api.AlertResult, TopicMove, text)
}

func (t *Table) alertFallen(fallen []game.Seat) {
	for _, player := range fallen {
		if s := t.seat(colourOf(player)); s != nil && s.isPerson() {
			t.alert([]seat{*s}, api.AlertResult, TopicMove, s.Name+" is out of the game.")
		}
	}
}

// alertPrivateLine says neither what it is nor whose: a phone shows it to whoever is near.
func (t *Table) alertPrivateLine(said *line) {
	hearers := slices.DeleteFunc(t.people(), func(s seat) bool { return !said.audience().seats.Has(s.Colour.inGame()) })
	t.alert(hearers, api.AlertTalk, topicTalk, "You have a private message.")
}

// alertPact tells a seat that the other party to a deal has done something.
func (t *Table) alertPact(to game.Seat, status pact.Status) {
	text := "There is news of one of your pacts."
	if status == pact.Proposed {
		text = "A proposal waits for your answer."
	}
	if s := t.seat(colourOf(to)); s.isPerson() && status != pact.Expired && status != pact.Withdrawn {
		t.alert([]seat{*s}, api.AlertTalk, topicTalk, text)
	}
}
