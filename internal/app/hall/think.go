package hall

import (
	"context"
	"runtime"

	"nukerisk/internal/study/review"
	"nukerisk/internal/table"
)

// A lane runs one kind of heavy work, so many at once and first come, first served.
type lane chan struct{}

// run gives up its place in the queue when ctx ends.
func (l lane) run(ctx context.Context, work func() error) error {
	select {
	case l <- struct{}{}:
	case <-ctx.Done():
		return ctx.Err()
	}
	defer func() { <-l }()
	return work()
}

// lanes keep each kind of heavy work from holding up another. Those that hold a
// whole game in memory are narrow however many cores there are.
type lanes struct {
	bots, hints, reviews, uploads lane
	// A load waits for its table's lock, and a table may wait for a map under that lock.
	loads, maps lane
}

func newLanes() lanes {
	spare := max(1, runtime.GOMAXPROCS(0)-1) // a core is left for people's moves
	return lanes{bots: make(lane, spare), hints: make(lane, spare), loads: make(lane, 1), maps: make(lane, 1), reviews: make(lane, 1), uploads: make(lane, 1)}
}

// Think runs a table's heavy work in its lane.
func (h *Hall) Think(kind table.Work, work func() error) error {
	queue := h.lanes.reviews
	switch kind {
	case table.WorkBot:
		queue = h.lanes.bots
	case table.WorkHint:
		queue = h.lanes.hints
	}
	return queue.run(context.Background(), work)
}

// longRecord is about twice the bytes of a long game between six.
const longRecord = 512 << 10

// Review runs work on a stored game, when it is its turn. A very long one costs
// as much as an upload, and waits among those, holding nothing meanwhile.
func (h *Hall) Review(ctx context.Context, read func() (*review.Game, error), work func(*review.Game) error) error {
	var long bool
	err := h.lanes.reviews.run(ctx, func() error {
		played, err := read()
		if long = err == nil && len(played.Record) > longRecord; long || err != nil {
			return err
		}
		return work(played)
	})
	if !long {
		return err
	}
	return h.Upload(ctx, func() error {
		played, err := read()
		if err != nil {
			return err
		}
		return work(played)
	})
}

// Upload runs work on a visitor's file, when it is its turn.
func (h *Hall) Upload(ctx context.Context, work func() error) error {
	return h.lanes.uploads.run(ctx, func() error { return frugally(work) })
}
