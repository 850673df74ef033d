// Package work shares the cores among the heavy jobs of all tables and requests.
package work

import (
	"context"
	"runtime"

	"nukerisk/internal/study/review"
)

// A Queue runs one kind of heavy work, so many at once and first come, first served.
type Queue chan struct{}

// Run gives up its place in the queue when ctx ends.
func (q Queue) Run(ctx context.Context, job func() error) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	select {
	case q <- struct{}{}:
	case <-ctx.Done():
		return ctx.Err()
	}
	defer func() { <-q }()
	return job()
}

// Queues keep each kind of heavy work from holding up another. Those that hold a
// whole game in memory are narrow however many cores there are.
type Queues struct {
	Bots, Hints Queue
	// Reviews read a whole record, and Uploads a visitor's file.
	Reviews, Uploads Queue
	// Loads read a table's log, and Maps an added map.
	Loads, Maps Queue
	// Trials play games between bots, a short batch at a time.
	Trials Queue
}

// NewQueues makes the queues of one process.
func NewQueues() *Queues {
	spare := max(1, runtime.GOMAXPROCS(0)-1) // a core is left for people's moves
	return &Queues{
		Bots: make(Queue, spare), Hints: make(Queue, spare),
		Reviews: make(Queue, 1), Uploads: make(Queue, 1), Loads: make(Queue, 1), Maps: make(Queue, 1), Trials: make(Queue, 1),
	}
}

// Upload runs a job on a visitor's file, when it is its turn. Such a job needs much
// memory for a moment, so meanwhile garbage is collected sooner.
func (q *Queues) Upload(ctx context.Context, job func() error) error {
	return q.Uploads.Run(ctx, func() error { return withEagerGC(job) })
}

// LongRecord is about twice the bytes of a long game between six.
const LongRecord = 512 << 10

// Review runs a job on the game that read returns, when it is its turn. A very long
// one costs as much as an upload, and waits among those, holding nothing meanwhile.
func (q *Queues) Review(ctx context.Context, read func() (*review.Game, error), job func(*review.Game) error) error {
	var long bool
	err := q.Reviews.Run(ctx, func() error {
		played, err := read()
		if long = err == nil && len(played.Record) > LongRecord; long || err != nil {
			return err
		}
		return job(played)
	})
	if !long {
		return err
	}
	return q.Upload(ctx, func() error {
		played, err := read()
		if err != nil {
			return err
		}
		return job(played)
	})
}
