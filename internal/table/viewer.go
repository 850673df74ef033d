package table

import (
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/study/review"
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
	// greetingRolls bounds the battles that those frames tell in full.
	greetingRolls = 3000
)

// A viewer is a visit that gets updates.
type viewer struct {
	*Visit
	sink Sink
	// eyes are the audience whose Views he has been following.
	eyes review.Audience
	// sent are the secrets that he was last sent.
	sent secrets
	// Until he is greeted, his updates wait in held.
	greeted bool
	held    []*api.Update
}

func (v *viewer) send(update *api.Update) {
	if v.greeted {
		v.sink.Send(api.Message{Update: update})
	} else {
		v.held = append(v.held, update)
	}
}

// news is what the viewers have yet to hear.
type news struct {
	// reset starts every viewer afresh, and resetDevice those on one device.
	reset       bool
	resetDevice Device
	// roster says that api.Table or api.You may have changed.
	roster bool
	// frames are the moves, as seen through each pair of eyes.
	frames map[review.Audience][]api.Frame
	// private are the entries whose audience may be fewer than all: lines and deals.
	private []entry
}

func (n *news) note(e entry) {
	switch {
	case e.Line != nil, e.Pact != nil:
		n.private = append(n.private, e)
	case e.Started != nil:
		n.reset = true
	case e.Move == "" && e.audience() == everyone:
		n.roster = true
	}
}

func (n *news) addFrame(eyes review.Audience, frame api.Frame) {
	if n.frames == nil {
		n.frames = map[review.Audience][]api.Frame{}
	}
	n.frames[eyes] = append(n.frames[eyes], frame)
}

// framers returns one for each way in which the viewers will see the next move.
func (t *Table) framers() map[review.Audience]*review.Framer {
	framers := map[review.Audience]*review.Framer{}
	for _, v := range t.viewers {
		if framers[v.eyes] == nil && !t.draft.news.reset {
			framers[v.eyes] = review.NewFramer(v.eyes, t.teller())
			framers[v.eyes].See(t.match.record.State())
		}
	}
	return framers
}

func (t *Table) tell(n news) {
	for _, v := range t.viewers {
		if n.reset || n.resetDevice == v.device || t.eyesOf(v.person(), v.eyes) != v.eyes {
			v.send(t.greeting(v, SinceLastMove)())
		} else if update := t.updateFor(v, n); update.Table != nil || len(update.Frames)+len(update.Talk)+len(update.Pacts) > 0 {
			// An empty update would show that others have exchanged a secret.
			v.send(update)
		}
	}
	if n.reset || n.roster {
		t.watchAbsence()
	}
}

// greeting begins the update that starts a viewer from scratch. The function
// that it returns adds the frames, and does not need the lock.
func (t *Table) greeting(v *viewer, since int) func() *api.Update {
	all := news{roster: true}
	for _, said := range t.talk.lines {
		all.note(entry{Line: said})
	}
	for _, d := range t.pacts.Deals() {
		all.note(entry{Pact: dealOf(t.match.rules().Board, d)})
	}
	v.sent, v.eyes = secrets{}, t.eyesOf(v.person(), v.eyes)
	update := t.updateFor(v, all)
	update.Reset = true
	if t.match == nil {
		return func() *api.Update { return update }
	}
	if since == SinceLastMove {
		since = t.lastSeenBy(v)
	}
	update.Seen = min(since, t.position())
	first := max(t.match.progress.Began, min(update.Seen+1, t.position()-keptFrames), t.position()-missedFrames)
	recent, framer := t.match.recent(), review.NewFramer(v.eyes, t.teller())
	framer.Rolls = greetingRolls
	return func() *api.Update {
		view, err := recent.Frames(first, framer, func(f api.Frame) { update.Frames = append(update.Frames, f) })
		if err != nil {
			panic(err) // a record can always be read back
		}
		update.View = &view
		return update
	}
}

func (l *ledger) lastSeenBy(v *viewer) int {
	person := v.person()
	if person == stranger || l.phase() == api.PhaseFinished {
		return l.position()
	}
	if v.eyes.Seat == game.Nobody {
		return l.lastMoves[person]
	}
	// On a shared device, a side has not seen what was shown to the others.
	sideMoved := 0
	for seat := range l.match.rules().Side(v.eyes.Seat).All() {
		sideMoved = max(sideMoved, l.match.progress.MovedAt[seat])
	}
	return min(sideMoved, l.lastMoves[person])
}

// updateFor is the one filter between a table and a viewer: all that is secret
// is chosen here, by the seats that he plays.
func (t *Table) updateFor(v *viewer, n news) *api.Update {
	person := v.person()
	update := &api.Update{Position: t.position(), Frames: n.frames[v.eyes], Deadline: t.deadline()}
	if n.roster {
		table, you := t.describe(), t.describeTo(v)
		update.Table, update.You = &table, &you
	}
	for _, e := range n.private {
		switch {
		case !t.hears(person, e.audience()), e.Line != nil && !e.Line.isReadBy(person):
		case e.Line != nil:
			update.Talk = append(update.Talk, e.Line.describe())
		case e.Pact != nil:
			update.Pacts = append(update.Pacts, e.Pact.describe(t.match.rules().Board, t.nameOf))
		}
	}
	if t.match == nil {
		return update
	}
	known := t.secretsOf(person)
	known.addChanges(update, v.sent)
	v.sent = known
	if awaited := t.awaitedPerson(); awaited != nil && awaited.playedBy(person) {
		update.Legal = wire.LegalOf(t.match.view(t.match.awaited()))
	}
	return update
}
