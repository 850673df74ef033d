package viewers

import (
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/study/review"
	"nukerisk/internal/table/journal"
	"nukerisk/internal/table/match"
	"nukerisk/internal/table/state"
)

// News is what the viewers have yet to hear.
type News struct {
	// Reset starts every viewer afresh, and ResetPlayer those of one player.
	Reset       bool
	ResetPlayer journal.PlayerID
	// Table says that api.Table or api.You may have changed.
	Table bool
	// frames are the moves, as seen through each pair of eyes.
	frames map[review.Audience][]api.Frame
	lines  []*journal.Line
	deals  []*journal.Deal
}

// Note takes in an entry that has just been written.
func (n *News) Note(e journal.Entry) {
	switch {
	case e.Line != nil:
		n.lines = append(n.lines, e.Line)
	case e.Pact != nil:
		n.deals = append(n.deals, e.Pact)
	case e.Started != nil, e.Handover != nil, e.Reclaimed != journal.Nobody: // anybody may have other secrets now
		n.Reset = true
	case e.Move == "" && e.Audience().Public:
		n.Table = true
	}
}

// ExpectMove is called before a move. The function that it returns adds the move's frame for each audience.
func (n *News) ExpectMove(vs *Viewers, s *state.State) func(match.Played) {
	framers := map[review.Audience]func(match.Played) api.Frame{}
	for _, v := range vs.all {
		if framers[v.eyes] == nil && !n.Reset {
			framers[v.eyes] = s.Match.NextFrame(v.eyes, s.Match.Teller(s.Seats()))
		}
	}
	return func(played match.Played) {
		for audience, frame := range framers {
			if n.frames == nil {
				n.frames = map[review.Audience][]api.Frame{}
			}
			n.frames[audience] = append(n.frames[audience], frame(played))
		}
	}
}
