package review

import (
	"context"
	"fmt"
	"math"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/narrate"
	"nukerisk/internal/rules/notation"
)

// A frame tells only the end of a long battle, and less of it once a framer's
// allowance of rolls is used up.
const maxRolls, fewRolls = 198, 8

// A Framer tells a game to one audience, each move as the difference of two of its Views.
type Framer struct {
	// Rolls is how many more it may tell in all.
	Rolls int

	known  follower
	teller narrate.Teller
}

// NewFramer makes a framer that has yet to see the game.
func NewFramer(a Audience, teller narrate.Teller) *Framer {
	return &Framer{Rolls: math.MaxInt, known: newFollower(a), teller: teller}
}

// See shows the audience the state that the next frame goes on from.
func (f *Framer) See(state *game.State) { f.known.see(state) }

// View describes the game as the audience last saw it.
func (f *Framer) View(p *Progress) wire.View {
	view := wire.ViewOf(f.known.now)
	f.addSites(&view.Status, p)
	return view
}

// Frame tells the next moment, which p has just followed.
func (f *Framer) Frame(p *Progress, m notation.Moment) api.Frame {
	frame := api.Frame{Position: p.Position, Events: f.tell(f.known.follow(m))}
	if m.Move == nil {
		return frame
	}
	frame.Seat, frame.Change = wire.SeatOf(m.Move.Seat), wire.ChangeOf(f.known.before, f.known.now)
	if !f.known.inFog() || f.known.now.Knows(m.Move.Seat) {
		frame.Move = notation.FormatMove(f.teller.Board, *m.Move)
	}
	f.addSites(frame.Change.Status, p)
	f.nameUnseenOwner(frame.Events, m.Move)
	return frame
}

func (f *Framer) nameUnseenOwner(events []wire.Event, m *game.Move) {
	if m.Kind != game.MoveLaunch || !f.known.now.Hidden().Has(m.To) {
		return
	}
	for i, e := range events {
		if e.Kind == wire.EventLaunch {
			events[i].Text += f.teller.UnseenTarget(e.Other.InGame())
		}
	}
}

// addSites says where a salvo in the air came from, which the rules forget, as far as the audience saw (V4).
func (f *Framer) addSites(status *wire.Status, p *Progress) {
	if status == nil || status.Salvo == nil {
		return
	}
	v := f.known.now
	status.Salvo.Sites = map[string]int{}
	for _, volley := range p.volleys {
		if site := volley.Site; v.Knows(v.Salvo().Launcher) || !site.AtSea() && !v.Hidden().Has(site.Territory()) {
			status.Salvo.Sites[site.ID(f.teller.Board)] = volley.Weapons
		}
	}
}

func (f *Framer) tell(events []game.Event) []wire.Event {
	rolls := 0
	for rolls < len(events) && events[rolls].Kind == game.Rolled {
		rolls++
	}
	told := min(rolls, max(fewRolls, min(maxRolls, f.Rolls)))
	if f.Rolls -= told; told == rolls {
		return wire.EventsOf(f.teller, events)
	}
	note := wire.Event{Kind: wire.EventNote, Rule: "B14", Text: fmt.Sprintf("The battle rages for %d rolls, and then", rolls-told)}
	return append([]wire.Event{note}, wire.EventsOf(f.teller, events[rolls-told:])...)
}

// An Excerpt is a game from some position to its end.
type Excerpt struct {
	// Before is the game up to there, with its progress. It is nil if Lines are a whole record.
	Before   *notation.Record
	Progress Progress
	Lines    string
}

// Frames shows each frame from position first on, and returns the view
// before them. That view must be within the excerpt.
func (e Excerpt) Frames(first int, framer *Framer, show func(api.Frame)) (wire.View, error) {
	return e.frames(context.Background(), first, framer, show)
}

func (e Excerpt) frames(ctx context.Context, first int, framer *Framer, show func(api.Frame)) (view wire.View, err error) {
	progress := e.Progress
	beginAt := func(state *game.State) {
		if progress.Position == max(0, first-1) {
			framer.See(state)
			view = framer.View(&progress)
		}
	}
	watch := func(m notation.Moment) {
		progress.Follow(m)
		if beginAt(m.State); progress.Position >= first {
			show(framer.Frame(&progress, m))
		}
	}
	if e.Before == nil {
		_, err = notation.WalkContext(ctx, []byte(e.Lines), watch)
	} else {
		beginAt(e.Before.State())
		_, err = e.Before.Extend(e.Lines, watch)
	}
	return view, err
}
