package table

import (
	"slices"
	"strings"

	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/rules/pact"
	"nukerisk/internal/study/review"
)

// stalemateRounds with no territory changing hands bring the offer to stop.
const stalemateRounds = 15

// A match is a table's game. The rest of the package learns from it what
// everybody knows, or one seat's View.
type match struct {
	record   *notation.Record
	progress review.Progress

	// The latest frames are made from the older of two checkpoints, which is
	// never far back, and the lines since: frames are cheaper to make than to keep.
	older, newer checkpoint
	lines        []byte
}

// A checkpoint is the game at an earlier position, or before its record begins.
type checkpoint struct {
	record   *notation.Record
	progress review.Progress
	// offset is where the match's lines go on from it.
	offset int
}

// checkpointMoves is enough for the view before all the frames that a viewer may have missed.
const checkpointMoves = missedFrames + 1

// readMatch reads the start of a record, and the lines of each move after it, whose blows it adds to blows.
func readMatch(start string, moves []string, blows *pact.Blows) (m *match, err error) {
	m = new(match)
	follow := func(moment notation.Moment) {
		m.progress.Follow(moment)
		blows.Witness(moment.Events, &moment.State.Position)
	}
	old := max(0, len(moves)-checkpointMoves)
	if m.record, err = notation.Walk([]byte(start+strings.Join(moves[:old], "")), follow); err != nil {
		return nil, err
	}
	if old > 0 {
		m.older = checkpoint{record: m.record, progress: m.progress}
		m.newer, start = m.older, ""
	}
	recent := strings.Join(moves[old:], "")
	m.lines = []byte(start + recent)
	m.record, err = m.record.Extend(recent, follow)
	return m, err
}

// play makes a move, and returns its lines of the record and what it brought about.
func (m *match) play(move game.Move) (string, notation.Moment, error) {
	played, err := m.record.Play(move)
	moment := notation.Moment{Move: &move, Events: played.Events, State: m.record.State()}
	if err != nil {
		return "", moment, err
	}
	m.progress.Follow(moment)
	m.lines = append(m.lines, played.Text...)
	if m.progress.Position-m.newer.progress.Position >= checkpointMoves {
		m.older, m.lines = m.newer, slices.Clone(m.lines[m.newer.offset:])
		m.newer = checkpoint{m.record.Clone(), m.progress, len(m.lines)}
	}
	return played.Text, moment, nil
}

// clone returns a match that can be played on without changing m. It throws the same dice.
func (m *match) clone() *match {
	c := *m
	c.record, c.lines = m.record.Clone(), slices.Clip(m.lines)
	return &c
}

// recent returns the end of the game, which stays as it is while the game goes on.
func (m *match) recent() review.Excerpt {
	return review.Excerpt{Before: m.older.record, Progress: m.older.progress, Lines: string(m.lines)}
}

func (m *match) view(seat game.Seat) *game.View {
	v := new(game.View)
	m.record.State().View(seat, v)
	return v
}

// glance is view without the cost of a copy. It is good only until the next move.
func (m *match) glance(seat game.Seat) *game.View {
	v := new(game.View)
	m.record.State().Glance(seat, v)
	return v
}

// seemsStalled is stalled as the players may know it: fog hides whether territories change hands.
func (m *match) seemsStalled() bool { return m.stalled() && !m.rules().Fog }

func (m *match) rules() *game.Rules     { return m.record.State().Rules() }
func (m *match) round() int             { return m.record.State().Round() }
func (m *match) step() game.Step        { return m.record.State().Step() }
func (m *match) awaited() game.Seat     { return m.record.State().Awaited() }
func (m *match) atTurnStart() bool      { return m.record.State().AtTurnStart() }
func (m *match) in(seat game.Seat) bool { return m.record.State().In(seat) }
func (m *match) over() bool             { return m.record.State().Over() }
func (m *match) stalled() bool          { return m.round()-m.progress.LastGain > stalemateRounds }

// A turnID names a player's turn, or his part in the set-up. None is 0.
type turnID int

func (m *match) turn() turnID {
	seat := m.record.State().Mover()
	if seat == game.Nobody {
		seat = m.awaited()
	}
	return turnID(m.round()*10 + int(seat) + 1)
}
