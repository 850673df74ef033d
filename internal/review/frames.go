package review

import (
	"fmt"

	"nukerisk/internal/api"
	"nukerisk/internal/game"
	"nukerisk/internal/narrate"
	"nukerisk/internal/notation"
	"nukerisk/internal/wire"
)

// maxFrameEvents bounds the telling of one blitz between huge armies.
const maxFrameEvents = 200

// Frame tells the moment that has just been followed.
func (p *Progress) Frame(before *game.Position, m notation.Moment, teller narrate.Teller) api.Frame {
	frame := api.Frame{Position: p.Position}
	events := m.Events
	if skipped := len(events) - maxFrameEvents; skipped > 0 {
		frame.Events = []wire.Event{{Kind: wire.EventNote, Rule: "B14", Text: fmt.Sprintf("The battle rages for %d rolls, and then", skipped)}}
		frame.Events = append(frame.Events, wire.EventsOf(teller, events[skipped:])...)
	} else {
		frame.Events = wire.EventsOf(teller, events)
	}
	if m.Move != nil {
		frame.Seat, frame.Move = wire.SeatOf(m.Move.Seat), notation.FormatMove(teller.Board, *m.Move)
		frame.Change = wire.ChangeOf(before, &m.State.Position)
		p.addSites(frame.Change.Status, teller)
	}
	return frame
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

// Frames plays a record through. It returns the view before position first, and
// shows each frame from there on.
func Frames(record string, first int, teller narrate.Teller, show func(api.Frame)) (view wire.View, err error) {
	var progress Progress
	var before game.Position
	_, err = notation.Walk([]byte(record), func(m notation.Moment) {
		progress.Follow(m)
		if progress.Position >= first {
			show(progress.Frame(&before, m, teller))
		}
		if progress.Position == max(0, first-1) {
			view = wire.ViewOf(&m.State.Position)
			progress.addSites(&view.Status, teller)
		}
		if progress.Position >= first-1 {
			before = m.State.Position
		}
	})
	return view, err
}
