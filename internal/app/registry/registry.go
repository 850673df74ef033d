// Package registry holds all the tables of a store. It finds them, keeps those in use
// in memory, wakes those that are due, and holds their number to the limits.
package registry

import (
	"context"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/table"
	"nukerisk/internal/table/journal"
)

// A Store keeps tables, and finds them without reading their logs.
type Store interface {
	journal.Store
	// Find returns the keys of the table that has key as either of them.
	Find(key string) (keys journal.Keys, found bool, err error)
	// Due returns the keys of the tables that are to be woken by a time, the earliest first.
	Due(by int64) ([]string, error)
	// Usage counts the stored tables, but for those with the given keys.
	Usage(creator journal.Creator, except []string) (journal.Usage, error)
	// TouchLobbies notes that somebody has just been at those of the tables that are lobbies.
	TouchLobbies(keys []string) error
	// ExpireLobbies deletes the lobbies last touched before a time, and returns their keys.
	ExpireLobbies(before int64) ([]string, error)
}

const (
	// A table that nobody visits leaves memory after idleTime.
	idleTime      = 2 * time.Minute
	sweepInterval = 15 * time.Second
)

// mostUnheld bounds the tables in memory that nobody is at. Those with a visitor are bounded by the sockets.
var mostUnheld = 256

// A Registry is all the tables of a store.
type Registry struct {
	store  Store
	config *table.Config
	quota  quota

	closing  context.Context
	close    context.CancelFunc
	sweeping sync.WaitGroup

	mu     sync.Mutex
	tables map[string]*resident // by their own keys
	// held counts those of the tables that somebody is using.
	held    int
	damaged map[string]bool
}

// A resident is a table in memory. Its holds, released and visited belong to the registry's lock.
type resident struct {
	table    *table.Table
	key      string
	holds    int
	released time.Time
	// visited is false for one that has only been woken.
	visited bool
	// loaded says that its log has been read.
	loaded atomic.Bool
}

// New opens a registry, and wakes the tables whose bots or clocks are due. It gives each table config, with the store.
func New(store Store, limits Limits, config table.Config) *Registry {
	config.Store, config.Started = store, time.Now()
	r := &Registry{
		store: store, config: &config, tables: map[string]*resident{}, damaged: map[string]bool{},
		quota: quota{store: store, limits: limits.withDefaults(), opening: map[string]journal.Creator{}},
	}
	r.closing, r.close = context.WithCancel(context.Background())
	r.sweeping.Go(r.sweep)
	return r
}

// Close stops every table, once the change that it is making is saved.
func (r *Registry) Close() {
	r.close()
	r.sweeping.Wait()
	for _, t := range r.inMemory() {
		t.table.Shut(api.Errorf(api.CodeConflict, "The server is shutting down."))
	}
	r.touch(r.inMemory())
}

// InMemory counts the tables in memory.
func (r *Registry) InMemory() int { return len(r.inMemory()) }

func (r *Registry) inMemory() []*resident {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Collect(maps.Values(r.tables))
}

// hold returns the table with either key, and keeps it in memory until release.
func (r *Registry) hold(key string) (*resident, error) {
	keys, found, err := r.store.Find(key)
	if err != nil {
		return nil, r.Unreadable(err)
	} else if !found {
		return nil, table.ErrGone
	}
	return r.holdKeys(keys), nil
}

// Unreadable reports a read that failed, and may not fail again.
func (r *Registry) Unreadable(err error) error {
	r.config.Log.Error("cannot read", "error", err)
	return api.Errorf(api.CodeStorage, "The server cannot read its games just now: %v. Try again in a moment.", err)
}

func (r *Registry) holdKeys(keys journal.Keys) *resident {
	r.mu.Lock()
	defer r.mu.Unlock()
	t := r.tables[keys.Key]
	if t == nil {
		t = &resident{table: table.New(r.config, keys), key: keys.Key}
		r.tables[keys.Key] = t
	}
	if t.holds++; t.holds == 1 {
		r.held++
	}
	return t
}

// release ends a hold that was taken for a request.
func (r *Registry) release(t *resident) { r.letGo(t, true) }

func (r *Registry) letGo(t *resident, visited bool) {
	r.mu.Lock()
	if t.holds--; t.holds == 0 {
		r.held--
	}
	t.released, t.visited = time.Now(), t.visited || visited
	r.mu.Unlock()
	r.makeRoom()
}

// load runs a use of a table that will read its log if nothing has yet, and remembers if that is damaged.
func (r *Registry) load(t *resident, use func() error) (err error) {
	if t.loaded.Load() {
		err = use()
	} else {
		err = r.config.Queues.Loads.Run(context.Background(), use)
	}
	t.loaded.Store(err == nil)
	r.mu.Lock()
	defer r.mu.Unlock()
	if api.HasCode(err, api.CodeDamaged) {
		r.damaged[t.key] = true
	} else if err == nil {
		delete(r.damaged, t.key)
	}
	return err
}

// IsDamaged reports whether the last attempt to read a table's log found it so.
func (r *Registry) IsDamaged(key string) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.damaged[key]
}
