// Package viewers holds those who are watching a table, and tells each what he may know of it.
package viewers

import (
	"slices"
	"time"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/study/review"
	"nukerisk/internal/table/chat"
	"nukerisk/internal/table/journal"
	"nukerisk/internal/table/match"
	"nukerisk/internal/table/state"
)

// A Sink takes a viewer's messages. Its methods must neither block nor keep what they are given.
type Sink interface {
	Send(api.Message)
	Dismiss(why *api.Error)
}

// SinceLastMove asks for what has happened since the viewer last moved.
const SinceLastMove = -1

// A Viewer is one page that gets updates.
type Viewer struct {
	access state.Access
	sink   Sink
	// eyes are the audience whose Views he has been following.
	eyes review.Audience
	// secrets and attitudes are those that he was last sent.
	secrets   match.Secrets
	attitudes []api.Attitude
	// hasStandIns says that he has been offered a stand-in, which a move withdraws.
	hasStandIns bool
	// Until he has had his first snapshot, his updates wait in held.
	ready bool
	held  []*api.Update
}

func (v *Viewer) send(update *api.Update) {
	if v.ready {
		v.sink.Send(api.Message{Update: update})
	} else {
		v.held = append(v.held, update)
	}
}

// Viewers are all who are watching one table. They belong to its lock.
type Viewers struct {
	keys journal.Keys
	all  []*Viewer
	// trouble is why the bots cannot move, or "".
	trouble string
}

// New returns the viewers of the table with those keys: none.
func New(keys journal.Keys) *Viewers { return &Viewers{keys: keys} }

// Add adds a viewer, and returns the function that sends him his first snapshot, with the
// moves since a position. That is heavy work, and needs no lock. Call [Viewer.Release] after it.
func (vs *Viewers) Add(s *state.State, access state.Access, sink Sink, since int, now time.Time) (v *Viewer, sendSnapshot func()) {
	v = &Viewer{access: access, sink: sink, eyes: match.NoEyes}
	vs.all = append(vs.all, v)
	finish := vs.snapshot(s, v, since, now)
	return v, func() { sink.Send(api.Message{Update: finish()}) }
}

// Release sends the updates that have waited for the first snapshot, and all later ones at once.
func (v *Viewer) Release() {
	v.ready = true
	for _, update := range v.held {
		v.send(update)
	}
	v.held = nil
}

// Remove takes a viewer away.
func (vs *Viewers) Remove(v *Viewer) {
	vs.all = slices.DeleteFunc(vs.all, func(other *Viewer) bool { return other == v })
}

// Any reports whether anybody is watching.
func (vs *Viewers) Any() bool { return len(vs.all) > 0 }

// Dismiss sends them all away.
func (vs *Viewers) Dismiss(why *api.Error) {
	for _, v := range vs.all {
		v.sink.Dismiss(why)
	}
}

// Trouble returns why the bots cannot move, or "".
func (vs *Viewers) Trouble() string { return vs.trouble }

// SetTrouble changes that, and tells the viewers if it is news.
func (vs *Viewers) SetTrouble(s *state.State, trouble string, now time.Time) {
	if trouble != vs.trouble {
		vs.trouble = trouble
		vs.Tell(s, News{Table: true}, now)
	}
}

// Tell sends each viewer as much of the news as he may know.
func (vs *Viewers) Tell(s *state.State, n News, now time.Time) {
	var table *api.Table
	if vs.Any() && (n.Table || len(n.frames) > 0 && slices.ContainsFunc(vs.all, func(v *Viewer) bool { return v.hasStandIns })) {
		table = new(s.Describe(vs.keys, vs.trouble, now))
	}
	for _, v := range vs.all {
		if n.Reset || n.ResetPlayer == v.access.Player || s.EyesOf(s.PersonOf(v.access), v.eyes) != v.eyes {
			v.send(vs.snapshot(s, v, SinceLastMove, now)())
		} else if update := vs.update(s, v, n, table, now); update.Table != nil || len(update.Frames)+len(update.Talk)+len(update.Pacts) > 0 {
			// An empty update would show that others have exchanged a secret.
			v.send(update)
		}
	}
}

// snapshot begins the update that starts a viewer from scratch: the table as it is, and
// the latest moves. The function that it returns adds those, and does not need the lock.
func (vs *Viewers) snapshot(s *state.State, v *Viewer, since int, now time.Time) func() *api.Update {
	person := s.PersonOf(v.access)
	v.secrets, v.attitudes, v.eyes = match.Secrets{}, nil, s.EyesOf(person, v.eyes)
	update := vs.update(s, v, News{lines: s.Chat.ReadBy(person), deals: s.Match.Deals()}, new(s.Describe(vs.keys, vs.trouble, now)), now)
	if update.Reset = true; s.Match.Phase() == api.PhaseLobby {
		return func() *api.Update { return update }
	}
	if since == SinceLastMove {
		since = s.Match.LastSeenBy(person, v.eyes)
	}
	update.Seen = min(since, s.Match.Position())
	recent := s.Match.Recent(update.Seen, v.eyes, s.Match.Teller(s.Seats()))
	return func() *api.Update {
		view, frames := recent()
		update.View, update.Frames = &view, frames
		return update
	}
}

// update is the one filter between a table and a viewer: all that is secret is chosen
// here, by the seats that he plays. The table is nil unless it may have changed.
func (vs *Viewers) update(s *state.State, v *Viewer, n News, table *api.Table, now time.Time) *api.Update {
	person, seats := s.PersonOf(v.access), s.Seats()
	update := &api.Update{Position: s.Match.Position(), Frames: n.frames[v.eyes], Deadline: s.Clock.Deadline(s.Wait(), now), Table: table}
	if table != nil {
		update.You = new(s.DescribeTo(v.access, v.eyes, vs.keys, now))
		v.hasStandIns = len(update.You.StandIns) > 0
	}
	for _, line := range n.lines {
		if seats.Hears(person, line.Audience()) {
			update.Talk = append(update.Talk, chat.Describe(line))
		}
	}
	for _, deal := range n.deals {
		if seats.Hears(person, deal.Audience()) {
			update.Pacts = append(update.Pacts, s.Match.DescribeDeal(deal, seats))
		}
	}
	if s.Match.Phase() == api.PhaseLobby {
		return update
	}
	own := seats.PlayedBy(person)
	secrets, attitudes := s.Match.SecretsOf(own), s.Situation().AttitudesTo(own)
	if secrets.AddChanges(update, v.secrets); !slices.Equal(attitudes, v.attitudes) {
		update.Attitudes = attitudes
	}
	v.secrets, v.attitudes = secrets, attitudes
	if seat := s.ToMove(person); seat != game.Nobody {
		update.Legal = wire.LegalOf(s.Match.View(seat))
	}
	return update
}
