package review

import (
	"fmt"
	"math"

	"nukerisk/internal/api"
	"nukerisk/internal/game"
	"nukerisk/internal/narrate"
	"nukerisk/internal/notation"
	"nukerisk/internal/wire"
)

// A frame tells only the end of a long battle, and less of it once a framer's
// allowance of rolls is used up.
const maxRolls, fewRolls = 198, 8

// A Framer tells a game to one viewer, each move as the difference of two of his Views.
type Framer struct {
	// Rolls is how many more it may tell in all.
	Rolls int

	viewer game.Seat
	teller narrate.Teller
	// seen is the game as the viewer last saw it, and before as he saw it before that.
	seen, before *game.View
}

// NewFramer makes a framer for a viewer, or for Nobody.
func NewFramer(viewer game.Seat, teller narrate.Teller) *Framer {
	return &Framer{Rolls: math.MaxInt, viewer: viewer, teller: teller, seen: new(game.View), before: new(game.View)}
}

// See shows the viewer the state that the next frame goes on from.
func (f *Framer) See(state *game.State) {
	f.before, f.seen = f.seen, f.before
	state.View(f.viewer, f.seen)
}

// View describes the game as the viewer last saw it.
func (f *Framer) View(p *Progress) wire.View {
	view := wire.ViewOf(f.seen)
	p.addSites(&view.Status, f.teller)
	return view
}

// Frame tells the next moment, which p has just followed.
func (f *Framer) Frame(p *Progress, m notation.Moment) api.Frame {
	f.See(m.State)
	frame := api.Frame{Position: p.Position, Events: f.tell(m.Events)}
	if m.Move != nil {
		frame.Seat, frame.Move = wire.SeatOf(m.Move.Seat), notation.FormatMove(f.teller.Board, *m.Move)
		frame.Change = wire.ChangeOf(f.before, f.seen)
		p.addSites(frame.Change.Status, f.teller)
	}
	return frame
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

// addSites says where a salvo in the air came from, which the rules forget.
func (p *Progress) addSites(status *wire.Status, teller narrate.Teller) {
	if status == nil || status.Salvo == nil {
		return
	}
	status.Salvo.Sites = map[string]int{}
	for _, volley := range p.volleys {
		status.Salvo.Sites[volley.Site.ID(teller.Board)] = volley.Weapons
	}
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
func (e Excerpt) Frames(first int, framer *Framer, show func(api.Frame)) (view wire.View, err error) {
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
		_, err = notation.Walk([]byte(e.Lines), watch)
	} else {
		beginAt(e.Before.State())
		_, err = e.Before.Extend(e.Lines, watch)
	}
	return view, err
}
