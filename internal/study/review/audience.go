package review

import (
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
)

// An Audience is whose eyes a game is seen through.
type Audience struct {
	// Seat is Nobody for a spectator, who sees no territory in fog.
	Seat game.Seat
	// Unfogged sees through fog. It is for a game that has ended, or for its file's owner.
	Unfogged bool
}

// The audiences that have no seat.
var (
	Spectator = Audience{Seat: game.Nobody}
	AllSeeing = Audience{Seat: game.Nobody, Unfogged: true}
)

// A follower keeps what an audience knows of a game. All that this package
// tells while there are secrets is made from it.
type follower struct {
	audience Audience
	// now is the game as the audience last saw it, and before as it saw it before that.
	now, before *game.View
}

func newFollower(a Audience) follower {
	return follower{audience: a, now: new(game.View), before: new(game.View)}
}

func (f *follower) see(state *game.State) {
	f.before, f.now = f.now, f.before
	if f.audience.Unfogged && state.Foggy() {
		*f.now = game.View{Position: new(state.Position), Viewer: game.Nobody}
	} else {
		state.View(f.audience.Seat, f.now)
	}
}

// follow sees the next moment, and returns what the audience learns of its events.
func (f *follower) follow(m notation.Moment) []game.Event {
	if f.see(m.State); m.Move == nil {
		f.see(m.State) // the start has nothing before it
	}
	if !f.inFog() {
		return m.Events
	}
	seat := f.audience.Seat
	return game.Redact(nil, m.Events, f.before.SightOf(seat), f.now.SightOf(seat))
}

// inFog reports whether fog lay on the whole of the last move.
func (f *follower) inFog() bool { return !f.audience.Unfogged && f.before.Foggy() && f.now.Foggy() }
