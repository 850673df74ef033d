package table

import (
	"nukerisk/internal/api"
	"nukerisk/internal/game"
	"nukerisk/internal/narrate"
	"nukerisk/internal/notation"
	"nukerisk/internal/review"
	"nukerisk/internal/wire"
)

// stalemateRounds with no territory changing hands bring the offer to stop.
const stalemateRounds = 15

// A match is a game, its record, and its progress.
type match struct {
	*game.State
	record   *notation.Record
	progress review.Progress
}

func readMatch(text string) (m *match, err error) {
	m = new(match)
	if m.record, err = notation.Walk([]byte(text), m.progress.Follow); err != nil {
		return nil, err
	}
	m.State = m.record.State()
	return m, nil
}

func (m *match) stalled() bool { return m.Round()-m.progress.LastGain > stalemateRounds }

func (m *match) view(seat game.Seat) *game.View {
	v := new(game.View)
	m.View(seat, v)
	return v
}

// play makes a move, and returns its lines of the record and what it brought about.
func (m *match) play(move game.Move) (string, notation.Moment, error) {
	played, err := m.record.Play(move)
	moment := notation.Moment{Move: &move, Events: played.Events, State: m.State}
	if err == nil {
		m.progress.Follow(moment)
	}
	return played.Text, moment, err
}

// framesFrom plays the record again: frames are cheaper to make than to keep.
func (m *match) framesFrom(first int, teller narrate.Teller) (view wire.View, frames []api.Frame) {
	view, err := review.Frames(m.record.Text(), first, teller, func(f api.Frame) { frames = append(frames, f) })
	if err != nil {
		panic(err) // a record can always be read back
	}
	return view, frames
}
