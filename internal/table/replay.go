package table

import (
	"nukerisk/internal/api"
	"nukerisk/internal/review"
)

// MaxFileBytes bounds an uploaded file. Every game that a table can play fits.
const MaxFileBytes = 4 << 20

// Review returns the game so far. Until the end, it tells only what the visitor may know.
func (v *Visit) Review() (played *review.Game, err error) {
	t := v.table
	err = t.read(func() error {
		if t.match == nil {
			return t.during(api.PhasePlaying)
		}
		played = &review.Game{Record: t.savedGame(), Map: t.atlas, Seats: t.sitters(), Result: t.result(), Open: t.phase() == api.PhaseFinished}
		return nil
	})
	return played, err
}

// Replay returns the game so far, move by move.
func (v *Visit) Replay() (*api.Replay, error) { return v.reviewWith((*review.Game).Replay) }

// Stats returns the game's figures so far.
func (v *Visit) Stats() (*api.Stats, error) {
	replay, err := v.reviewWith((*review.Game).Outline)
	if err != nil {
		return nil, err
	}
	return &replay.Stats, nil
}

func (v *Visit) reviewWith(work func(*review.Game) (*api.Replay, error)) (replay *api.Replay, err error) {
	played, err := v.Review()
	if err != nil {
		return nil, err
	}
	err = v.table.venue.Think(WorkReview, func() (err error) {
		replay, err = work(played)
		return err
	})
	return replay, err
}
