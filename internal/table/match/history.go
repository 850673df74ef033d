package match

import (
	"cmp"
	"slices"
	"strings"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/narrate"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/study/review"
	"nukerisk/internal/table/attempt"
	"nukerisk/internal/table/journal"
)

// A client that connects gets KeptFrames of history, or up to MissedFrames if it has missed more.
const (
	KeptFrames   = 60
	MissedFrames = 400
	// RecentRolls bounds the battles that those frames tell in full.
	RecentRolls = 3000
	// CheckpointMoves is enough for the view before all the frames that a client may have missed.
	CheckpointMoves = MissedFrames + 1
)

// history is the recent past of a game. Frames are cheaper to make than to keep, so
// it holds two checkpoints, of which the older is never far back, and the lines since that one.
type history struct {
	older, newer checkpoint
	lines        []byte
}

// A checkpoint is the game at an earlier position. With no record, it is the time before the game began.
type checkpoint struct {
	record   *notation.Record
	progress review.Progress
	// offset is where the history's lines go on from it.
	offset int
}

// add takes in the lines of a move, and the game after it.
func (h *history) add(lines string, record *notation.Record, progress *review.Progress) {
	h.lines = append(h.lines, lines...)
	if progress.Position-h.newer.progress.Position >= CheckpointMoves {
		h.older, h.lines = h.newer, slices.Clone(h.lines[h.newer.offset:])
		h.newer = checkpoint{record.Clone(), *progress, len(h.lines)}
	}
}

// read plays through the start of a record and the lines of each move, with a checkpoint on the way.
func (m *Match) read(start string, moves []string) (err error) {
	if m.attempt, err = attempt.Begin(cmp.Or(m.opening, new(journal.Opening))); err != nil {
		return err
	}
	follow := func(moment notation.Moment) {
		m.progress.Follow(moment)
		m.attempt.Follow(moment)
		m.pacts.Blows.Witness(moment.Events, &moment.State.Position)
	}
	old := max(0, len(moves)-CheckpointMoves)
	record, err := notation.Walk([]byte(start+strings.Join(moves[:old], "")), follow)
	if err != nil {
		return err
	}
	if old > 0 {
		m.history.older = checkpoint{record: record, progress: m.progress}
		m.history.newer, start = m.history.older, ""
	}
	recent := strings.Join(moves[old:], "")
	m.history.lines = []byte(start + recent)
	m.record, err = record.Extend(recent, follow)
	m.first = m.Position() - len(moves)
	m.moves = m.first
	return err
}

// Recent returns a function that tells an audience the latest moves, with all those
// since a position if they are not too many, and the view before them. That is
// heavy work. It may be done while the game goes on, and tells the game as it is now.
func (m *Match) Recent(since int, eyes review.Audience, teller narrate.Teller) func() (wire.View, []api.Frame) {
	first := max(m.progress.Began, min(since+1, m.Position()-KeptFrames), m.Position()-MissedFrames)
	excerpt := review.Excerpt{Before: m.history.older.record, Progress: m.history.older.progress, Lines: string(m.history.lines)}
	return func() (view wire.View, frames []api.Frame) {
		framer := review.NewFramer(eyes, teller)
		framer.Rolls = RecentRolls
		view, err := excerpt.Frames(first, framer, func(f api.Frame) { frames = append(frames, f) })
		if err != nil {
			panic(err) // a record can always be read back
		}
		return view, frames
	}
}

// NextFrame returns a function that tells an audience the next move, once that has been played.
func (m *Match) NextFrame(eyes review.Audience, teller narrate.Teller) func(Played) api.Frame {
	framer := review.NewFramer(eyes, teller)
	framer.See(m.state())
	return func(played Played) api.Frame { return framer.Frame(&m.progress, played.Moment) }
}

// LastSeenBy returns the position that a person, who sees through some eyes, has surely seen: that of his last move.
func (m *Match) LastSeenBy(person journal.Person, eyes review.Audience) int {
	if person == journal.Nobody || m.Phase() == api.PhaseFinished {
		return m.Position()
	} else if eyes.Seat == game.Nobody {
		return max(m.first, m.lastMoves[person])
	}
	// On a shared device, a side has not seen what was shown to the others.
	sideMoved := 0
	for seat := range m.Side(eyes.Seat).All() {
		sideMoved = max(sideMoved, m.progress.MovedAt[seat])
	}
	return max(m.first, min(sideMoved, m.lastMoves[person]))
}
