package table

import (
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/study/review"
)

// Review returns the game so far. Until the end, it tells only what the visitor may know.
func (v *Visit) Review() (played *review.Game, err error) {
	t := v.table
	err = t.read(func() error {
		if t.match == nil {
			return t.during(api.PhasePlaying)
		}
		played = &review.Game{
			Record: t.savedGame(), Map: t.opening.atlas, Seats: t.sitters(), Result: t.result(),
			Open: t.phase() == api.PhaseFinished, Audience: t.eyesOf(v.person(), unset),
		}
		return nil
	})
	return played, err
}
