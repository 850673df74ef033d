package hall

import (
	"nukerisk/internal/api"
	"nukerisk/internal/review"
	"nukerisk/internal/table"
)

// Think runs heavy work when a core is free for it.
func (h *Hall) Think(_ table.Work, work func() error) error {
	h.thinkers <- struct{}{}
	defer func() { <-h.thinkers }()
	return work()
}

// ReplayFile returns the game in an uploaded file.
func (h *Hall) ReplayFile(file []byte) (replay *api.Replay, err error) {
	err = h.Think(table.WorkReview, func() error {
		uploaded, err := review.Upload(file)
		if err == nil {
			replay, err = uploaded.Replay()
		}
		return err
	})
	return replay, err
}
