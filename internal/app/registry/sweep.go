package registry

import (
	"cmp"
	"slices"
	"time"

	"nukerisk/internal/table"
)

// sweep does what no request asks for, until the registry is closed.
func (r *Registry) sweep() {
	expiry := time.NewTicker(expiryInterval)
	defer expiry.Stop()
	for {
		r.touch(r.evictIdle())
		r.wakeDue()
		select {
		case <-time.After(sweepInterval):
		case <-expiry.C:
			r.expireLobbies()
		case <-r.closing.Done():
			return
		}
	}
}

func (r *Registry) evictIdle() (evicted []*resident) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for key, t := range r.tables {
		if t.holds == 0 && time.Since(t.released) >= idleTime && t.table.ShutIfIdle() {
			delete(r.tables, key)
			evicted = append(evicted, t)
		}
	}
	return evicted
}

// roomInterval is how often a table that is due looks for room in memory.
const roomInterval = 20 * time.Millisecond

// makeRoom reports whether another table that nobody is at would fit in memory, and first evicts some if it would not.
func (r *Registry) makeRoom() bool {
	evicted, fits := r.evictSurplus()
	if len(evicted) > 0 {
		r.touch(evicted)
	}
	return fits
}

// evictSurplus takes those that were only woken first, and of each kind the one that was left longest ago.
func (r *Registry) evictSurplus() (evicted []*resident, fits bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if len(r.tables)-r.held < mostUnheld {
		return nil, true
	}
	var woken, visited []*resident
	for _, t := range r.tables {
		if t.holds == 0 && t.visited {
			visited = append(visited, t)
		} else if t.holds == 0 {
			woken = append(woken, t)
		}
	}
	for _, kind := range [][]*resident{woken, visited} {
		slices.SortFunc(kind, func(a, b *resident) int { return cmp.Compare(a.released.UnixNano(), b.released.UnixNano()) })
	}
	// Half of the room stays with the tables that people have just left, and may come back to.
	for _, t := range append(woken, visited[:max(0, len(visited)-mostUnheld/2)]...) {
		if len(r.tables)-r.held <= mostUnheld*3/4 {
			break
		}
		if !t.table.ShutIfIdle() {
			if time.Since(t.released) < idleTime {
				continue
			}
			// Its bots have had their share. It is still due, so its turn comes again.
			t.table.Shut(table.ErrGone)
		}
		delete(r.tables, t.key)
		evicted = append(evicted, t)
	}
	return evicted, len(r.tables)-r.held < mostUnheld
}

// wakeDue loads the tables that must move on though nobody is watching.
func (r *Registry) wakeDue() {
	keys, err := r.store.Due(time.Now().UnixMilli())
	if err != nil {
		r.config.Log.Error("cannot find the tables that are due", "error", err)
	}
	for _, key := range keys {
		if r.closing.Err() != nil || r.IsDamaged(key) {
			continue
		}
		// After a long outage all may be due at once, so they take turns.
		for r.ifInMemory(key) == nil && r.closing.Err() == nil && !r.makeRoom() {
			time.Sleep(roomInterval)
		}
		if t, err := r.hold(key); err == nil {
			r.load(t, t.table.Wake)
			r.letGo(t, false)
		}
	}
}
