package server

import "sync"

// A backlog counts the bytes that all sockets have yet to write.
type backlog struct {
	limit int

	mu    sync.Mutex
	of    map[*outbox]int
	total int
}

func newBacklog(limit int) *backlog { return &backlog{limit: limit, of: map[*outbox]int{}} }

// add counts a message, and returns the sockets that must go to make room:
// those furthest behind, which are not the ones that read.
func (b *backlog) add(o *outbox, bytes int) (drop []*outbox) {
	b.mu.Lock()
	defer b.mu.Unlock()
	behind := b.of[o]
	b.change(o, bytes)
	if behind > maxBacklogBytes {
		b.change(o, -b.of[o])
		return []*outbox{o}
	}
	for b.total > b.limit {
		furthest := o
		for other, bytes := range b.of {
			if bytes > b.of[furthest] {
				furthest = other
			}
		}
		b.change(furthest, -b.of[furthest])
		drop = append(drop, furthest)
	}
	return drop
}

// remove uncounts up to so many of a socket's bytes.
func (b *backlog) remove(o *outbox, bytes int) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.change(o, -min(bytes, b.of[o]))
}

func (b *backlog) change(o *outbox, bytes int) {
	b.total += bytes
	if b.of[o] += bytes; b.of[o] == 0 {
		delete(b.of, o)
	}
}
