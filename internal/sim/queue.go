package sim

import (
	"context"
	"sync"
)

// A queue hands out game numbers, and puts the results back in order. Workers
// run only so far ahead of the oldest open game, which keeps memory flat.
type queue struct {
	collect func([]Result) error
	games   int
	window  chan struct{} // a token for each game taken and not yet collected

	mu               sync.Mutex
	taken, collected int
	early            map[int][]Result
}

func newQueue(games int, collect func([]Result) error) *queue {
	return &queue{collect: collect, games: games, window: make(chan struct{}, MaxWorkers), early: map[int][]Result{}}
}

func (q *queue) take(ctx context.Context) (number int, ok bool) {
	select {
	case q.window <- struct{}{}:
	case <-ctx.Done():
		return 0, false
	}
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.taken == q.games || ctx.Err() != nil {
		<-q.window
		return 0, false
	}
	q.taken++
	return q.taken - 1, true
}

func (q *queue) finish(number int, results []Result) error {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.early[number] = results
	for next := q.early[q.collected]; next != nil; next = q.early[q.collected] {
		delete(q.early, q.collected)
		if err := q.collect(next); err != nil {
			return err
		}
		q.collected++
		<-q.window
	}
	return nil
}
