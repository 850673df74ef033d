// Package table runs live games: seats, bots, clocks, chat and pacts.
//
// A table is one numbered log (log.go). Every change goes through table.change,
// which saves its entries and only then tells each viewer what he may know of
// them. A [Hall] keeps the tables in use in memory, and a [Visit] is one
// device's access to one table.
package table

import (
	"context"
	"errors"
	"log/slog"
	"maps"
	"runtime"
	"slices"
	"sync"
	"time"

	"nukerisk/internal/api"
	"nukerisk/internal/store"
)

// Config is what a hall needs besides its store.
type Config struct {
	MaxTables int
	Log       *slog.Logger
}

const (
	// A table that nobody visits leaves memory after idleTime.
	idleTime      = 2 * time.Minute
	sweepInterval = 15 * time.Second
)

var errNoTable = api.Errorf(api.CodeNotFound, "There is no such game. Its host may have deleted it.")

// A Hall is all the tables of a store.
type Hall struct {
	store  *store.Store
	config Config
	opened time.Time
	// thinkers bounds the heavy work under way, to leave a core for people's moves.
	thinkers chan struct{}
	closing  context.Context
	close    context.CancelFunc
	sweeping sync.WaitGroup

	mu      sync.Mutex
	tables  map[string]*table // by their own keys
	damaged map[string]bool
}

// NewHall opens a hall, and wakes the tables whose bots or clocks are due.
func NewHall(db *store.Store, config Config) *Hall {
	h := &Hall{
		store: db, config: config, opened: time.Now(),
		thinkers: make(chan struct{}, max(1, runtime.GOMAXPROCS(0)-1)),
		tables:   map[string]*table{}, damaged: map[string]bool{},
	}
	h.closing, h.close = context.WithCancel(context.Background())
	h.sweeping.Go(h.sweep)
	return h
}

// Close stops every table, once the change that it is making is saved.
func (h *Hall) Close() {
	h.close()
	h.sweeping.Wait()
	for _, t := range h.inMemory() {
		t.mu.Lock()
		t.shut(api.Errorf(api.CodeConflict, "The server is shutting down."))
		t.mu.Unlock()
	}
}

// InMemory counts the tables in memory.
func (h *Hall) InMemory() int { return len(h.inMemory()) }

func (h *Hall) inMemory() []*table {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.Collect(maps.Values(h.tables))
}

// hold returns the table with either key, and keeps it in memory until release.
func (h *Hall) hold(key string) (*table, error) {
	keys, err := h.store.Find(key)
	if errors.Is(err, store.ErrNotFound) {
		return nil, errNoTable
	} else if err != nil {
		return nil, err
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	t := h.tables[keys.Key]
	if t == nil {
		t = &table{hall: h, keys: keys}
		h.tables[keys.Key] = t
	}
	t.holds++
	return t, nil
}

func (h *Hall) release(t *table) {
	h.mu.Lock()
	defer h.mu.Unlock()
	t.holds--
	t.released = time.Now()
}

func (h *Hall) sweep() {
	for {
		h.evictIdle()
		h.wakeDue()
		select {
		case <-time.After(sweepInterval):
		case <-h.closing.Done():
			return
		}
	}
}

func (h *Hall) evictIdle() {
	h.mu.Lock()
	defer h.mu.Unlock()
	for key, t := range h.tables {
		if t.holds > 0 || time.Since(t.released) < idleTime || !t.mu.TryLock() {
			continue
		}
		if !t.botsBusy.Load() {
			t.shut(errNoTable)
			delete(h.tables, key)
		}
		t.mu.Unlock()
	}
}

// wakeDue loads the tables that must move on though nobody is watching.
func (h *Hall) wakeDue() {
	keys, err := h.store.Due(time.Now().UnixMilli())
	if err != nil {
		h.config.Log.Error("cannot find the tables that are due", "error", err)
	}
	for _, key := range keys {
		if h.closing.Err() != nil || h.isDamaged(key) {
			continue
		}
		if visit, err := h.Visit(key, ""); err == nil {
			// Its alarm may be late: timers stand still while a laptop sleeps.
			visit.table.read(func() error {
				visit.table.proceed()
				return nil
			})
			visit.End()
		}
	}
}

func (h *Hall) isDamaged(key string) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.damaged[key]
}

func (h *Hall) setDamaged(key string, damaged bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if damaged {
		h.damaged[key] = true
	} else {
		delete(h.damaged, key)
	}
}

// think runs heavy work when a core is free for it.
func (h *Hall) think(work func() error) error {
	h.thinkers <- struct{}{}
	defer func() { <-h.thinkers }()
	return work()
}

// Delete removes a table for its host. It reads no log, so that a damaged
// table can be deleted too.
func (h *Hall) Delete(key string, device Device) error {
	t, err := h.hold(key)
	if err != nil {
		return err
	}
	defer h.release(t)
	members, err := h.store.Members(t.keys.ID)
	if err != nil {
		return err
	}
	if members[string(device)] != host {
		return api.Errorf(api.CodeForbidden, "Only the host can delete a game.")
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	if err := h.store.Delete(t.keys.ID); err != nil {
		return h.unsaved(t.keys.ID, err)
	}
	t.shut(errNoTable)
	h.config.Log.Info("table deleted", "table", t.keys.ID)
	return nil
}

// unsaved reports a write that failed.
func (h *Hall) unsaved(id int64, err error) error {
	h.config.Log.Error("cannot save", "table", id, "error", err)
	return api.Errorf(api.CodeStorage, "The server cannot save, so nothing was changed: %v.", err)
}
