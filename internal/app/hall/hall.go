// Package hall holds all the tables of a store: it finds them, keeps those in
// use in memory, wakes those that are due, and shares the cores among them.
package hall

import (
	"context"
	"errors"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"nukerisk/internal/app/players"
	"nukerisk/internal/app/shelf"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/server/notify"
	"nukerisk/internal/storage/sqlite"
	"nukerisk/internal/table"
)

// Config is what a hall needs besides its store.
type Config struct {
	Limits Limits
	Notify notify.Config
	Log    *slog.Logger
}

const (
	// A table that nobody visits leaves memory after idleTime.
	idleTime      = 2 * time.Minute
	sweepInterval = 15 * time.Second
)

// A Hall is all the tables of a store.
type Hall struct {
	store   *sqlite.Store
	shelf   *shelf.Shelf
	players *players.Registry
	sender  *notify.Sender
	config  Config
	// shared is what each of its tables is given.
	shared    table.Config
	lanes     lanes
	shares    shares
	guestbook guestbook
	closing   context.Context
	close     context.CancelFunc
	sweeping  sync.WaitGroup

	mu      sync.Mutex
	tables  map[string]*resident // by their own keys
	damaged map[string]bool
}

// A resident is a table in memory. Its holds and released belong to the hall's lock.
type resident struct {
	*table.Table
	key      string
	holds    int
	released time.Time
	// loaded says that its log has been read.
	loaded atomic.Bool
}

// New opens a hall, and wakes the tables whose bots or clocks are due.
func New(db *sqlite.Store, config Config) *Hall {
	h := &Hall{
		store: db, shelf: shelf.New(db, shelf.DefaultQuota), config: config,
		lanes:     newLanes(),
		shares:    shares{store: db, limits: config.Limits.withDefaults(), opening: map[string]sqlite.Opener{}},
		guestbook: guestbook{guests: map[table.Device]guest{}},
		tables:    map[string]*resident{}, damaged: map[string]bool{},
	}
	h.shared = table.Config{Store: db, Venue: h, Log: config.Log, Started: time.Now()}
	h.closing, h.close = context.WithCancel(context.Background())
	h.players, h.sender = players.New(db, h), notify.New(db, h, config.Notify, config.Log)
	h.sweeping.Go(h.sweep)
	h.sweeping.Go(func() { h.sender.Run(h.closing) })
	return h
}

// Close stops every table, once the change that it is making is saved.
func (h *Hall) Close() {
	h.close()
	h.sweeping.Wait()
	for _, t := range h.inMemory() {
		t.Shut(api.Errorf(api.CodeConflict, "The server is shutting down."))
	}
	h.touch(h.inMemory())
}

// Health says why no game can be saved, or is nil.
func (h *Hall) Health() error { return h.store.Health() }

// InMemory counts the tables in memory.
func (h *Hall) InMemory() int { return len(h.inMemory()) }

func (h *Hall) inMemory() []*resident {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.Collect(maps.Values(h.tables))
}

// hold returns the table with either key, and keeps it in memory until release.
func (h *Hall) hold(key string) (*resident, error) {
	keys, err := h.store.Find(key)
	if errors.Is(err, sqlite.ErrNotFound) {
		return nil, table.ErrGone
	} else if err != nil {
		return nil, h.unread(err)
	}
	return h.holdKeys(h.shared, keys), nil
}

// unread reports a read that failed, and may not fail again.
func (h *Hall) unread(err error) error {
	h.config.Log.Error("cannot read", "error", err)
	return api.Errorf(api.CodeStorage, "The server cannot read its games just now: %v. Try again in a moment.", err)
}

func (h *Hall) holdKeys(config table.Config, keys table.Keys) *resident {
	h.mu.Lock()
	defer h.mu.Unlock()
	t := h.tables[keys.Key]
	if t == nil {
		t = &resident{Table: table.New(config, keys), key: keys.Key}
		h.tables[keys.Key] = t
	}
	t.holds++
	return t
}

func (h *Hall) release(t *resident) {
	h.mu.Lock()
	defer h.mu.Unlock()
	t.holds--
	t.released = time.Now()
}

func (h *Hall) sweep() {
	expiry := time.NewTicker(expiryInterval)
	defer expiry.Stop()
	for {
		h.touch(h.evictIdle())
		h.wakeDue()
		select {
		case <-time.After(sweepInterval):
		case <-expiry.C:
			h.expireLobbies()
		case <-h.closing.Done():
			return
		}
	}
}

func (h *Hall) evictIdle() (evicted []*resident) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for key, t := range h.tables {
		if t.holds == 0 && time.Since(t.released) >= idleTime && t.ShutIfIdle() {
			delete(h.tables, key)
			evicted = append(evicted, t)
		}
	}
	return evicted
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
		if t, err := h.hold(key); err == nil {
			h.load(t, t.Wake)
			h.release(t)
		}
	}
}

func (h *Hall) isDamaged(key string) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.damaged[key]
}

// load runs a use of a table that will read its log if nothing has yet.
func (h *Hall) load(t *resident, use func() error) (err error) {
	if t.loaded.Load() {
		err = use()
	} else {
		err = h.lanes.loads.run(context.Background(), use)
	}
	t.loaded.Store(err == nil)
	h.noteDamage(t, err)
	return err
}

// noteDamage remembers how an attempt to load a table went.
func (h *Hall) noteDamage(t *resident, err error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if refusal, ok := errors.AsType[*api.Error](err); ok && refusal.Code == api.CodeDamaged {
		h.damaged[t.key] = true
	} else if err == nil {
		delete(h.damaged, t.key)
	}
}
