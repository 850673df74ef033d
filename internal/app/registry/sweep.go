package registry

import "time"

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
		if t, err := r.hold(key); err == nil {
			r.load(t, t.table.Wake)
			r.release(t)
		}
	}
}
