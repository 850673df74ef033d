package table

import (
	"maps"
	"slices"

	"nukerisk/internal/api"
	"nukerisk/internal/game"
	"nukerisk/internal/wire"
)

// A Sink takes a viewer's messages. Its methods must neither block nor keep
// what they are given.
type Sink interface {
	Send(api.Message)
	Dismiss(why *api.Error)
}

// SinceLastMove asks Watch for what has happened since the viewer last moved.
const SinceLastMove = -1

// A new viewer gets keptFrames of history, or up to missedFrames if he missed more.
const (
	keptFrames   = 60
	missedFrames = 400
)

// A viewer is a visit that gets updates.
type viewer struct {
	*Visit
	sink Sink
	// hands are those last sent.
	hands map[game.Seat]game.Cards
}

// news is what the viewers have yet to hear.
type news struct {
	// reset starts every viewer afresh, and resetDevice those on one device.
	reset       bool
	resetDevice Device
	// roster says that api.Table or api.You may have changed.
	roster bool
	frames []api.Frame
	talk   []api.Line
	pacts  []api.Pact
}

func (n *news) note(e entry) {
	switch {
	case e.Line != nil:
		n.talk = append(n.talk, *e.Line)
	case e.Pact != nil:
		n.pacts = append(n.pacts, *e.Pact)
	case e.Started != nil:
		n.reset = true
	case e.Move == "" && e.Timing == nil:
		n.roster = true
	}
}

func (t *Table) tell(n news) {
	for _, v := range t.viewers {
		if n.reset || n.resetDevice == v.device {
			t.greet(v, SinceLastMove)
		} else if update := t.updateFor(v, n); update.Table != nil || len(update.Frames)+len(update.Talk)+len(update.Pacts) > 0 {
			// An empty update would show that others have exchanged a secret.
			v.sink.Send(api.Message{Update: update})
		}
	}
}

// greet sends a viewer the table from scratch.
func (t *Table) greet(v *viewer, since int) {
	v.hands = nil
	update := t.updateFor(v, news{roster: true, talk: t.talk, pacts: t.pacts})
	update.Reset = true
	if t.match != nil {
		if since == SinceLastMove {
			since = t.lastSeenBy(v.person())
		}
		first := max(t.match.progress.Began, min(since+1, t.position()-keptFrames), t.position()-missedFrames)
		view, frames := t.match.framesFrom(first, t.teller())
		update.View, update.Frames, update.Seen = &view, frames, min(since, t.position())
	}
	v.sink.Send(api.Message{Update: update})
}

func (l *ledger) lastSeenBy(person int) int {
	if person == stranger || l.phase() == api.PhaseFinished {
		return l.position()
	}
	return l.lastMoves[person]
}

// updateFor is the one filter between a table and a viewer: all that is secret
// is chosen here, by the seats that he plays.
func (t *Table) updateFor(v *viewer, n news) *api.Update {
	person := v.person()
	update := &api.Update{Position: t.position(), Frames: n.frames, Deadline: t.deadline()}
	if n.roster {
		table, you := t.describe(), t.describeTo(v.Visit)
		update.Table, update.You = &table, &you
	}
	for _, line := range n.talk {
		party := t.plays
		if line.Kind == api.LineChat {
			party = t.chatsAs
		}
		if !line.Private || party(person, line.From) || party(person, line.To) {
			update.Talk = append(update.Talk, line)
		}
	}
	for _, pact := range n.pacts {
		if isPublic(pact) || t.plays(person, pact.Terms.From) || t.plays(person, pact.Terms.To) {
			update.Pacts = append(update.Pacts, pact)
		}
	}
	if t.match == nil {
		return update
	}
	update.Hands = t.changedHands(v)
	if awaited := t.awaitedPerson(); awaited != nil && awaited.playedBy(person) {
		update.Legal = wire.LegalOf(t.match.view(t.match.Awaited()))
	}
	return update
}

func (t *Table) changedHands(v *viewer) map[wire.Seat][]string {
	hands := map[game.Seat]game.Cards{}
	for _, s := range t.seats {
		if s.playedBy(v.person()) {
			hands[s.Seat.InGame()] = t.match.Hand(s.Seat.InGame())
		}
	}
	if maps.Equal(hands, v.hands) {
		return nil
	}
	v.hands = hands
	cards := map[wire.Seat][]string{}
	for seat, hand := range hands {
		cards[wire.SeatOf(seat)] = wire.HandOf(t.match.Rules().Board, hand)
	}
	return cards
}

func (t *Table) online(person int) bool {
	return person != stranger && slices.ContainsFunc(t.viewers, func(v *viewer) bool { return v.person() == person })
}
