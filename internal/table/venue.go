package table

import (
	"log/slog"
	"slices"
	"time"

	"golang.org/x/time/rate"

	"nukerisk/internal/protocol/api"
)

// Config is what the tables of one hall share.
type Config struct {
	Store Store
	Venue Venue
	Log   *slog.Logger
	// Started is when the server started. Nobody loses a turn to the time before it.
	Started time.Time
}

// A Venue is what a table needs of the hall around it.
type Venue interface {
	// Think runs heavy work when a core is free for it.
	Think(kind Work, work func() error) error
	// Open opens another table, and returns its key.
	Open(*Plan) (string, error)
	// Shelf returns the added maps that a device can see.
	Shelf(Device) Shelf
	// Has reports whether a table with that key is stored.
	Has(key string) bool
	// CheckWebhook says why the server would not post to an address, if it would not.
	CheckWebhook(address string) error
}

// Work is a kind of heavy work.
type Work int

// The kinds of heavy work.
const (
	WorkBot Work = iota
	WorkHint
	// WorkReview is reading a whole record.
	WorkReview
)

// ErrGone answers for a table that does not exist.
var ErrGone = api.Errorf(api.CodeNotFound, "There is no such game. Its host may have deleted it.")

// New returns the table with those keys. A stored one is read when it is first
// used; any other must be opened.
func New(config Config, keys Keys) *Table {
	return &Table{
		store: config.Store, venue: config.Venue, log: config.Log, started: config.Started, keys: keys,
		since: config.Started, left: map[int]time.Time{}, paces: map[int]*rate.Limiter{},
	}
}

// Wake has the table move on if its bots or its clock are due. Its own alarm
// may be late: timers stand still while a laptop sleeps.
func (t *Table) Wake() error {
	return t.read(func() error {
		t.proceed()
		// The store may have lost the cover, and have woken the table to get it again.
		if cover := t.coverNow(); cover != t.cover {
			if err := t.store.Append(t.keys.ID, Batch{Cover: cover}); err != nil {
				return t.unsaved(err)
			}
			t.cover = cover
		}
		return nil
	})
}

// Delete removes the table for its host. A damaged one can be deleted too, by its opener.
func (t *Table) Delete(device Device) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	deleters := []int{opener}
	if err := t.ready(); err == nil {
		deleters = t.deleters()
	} else if err != errDamaged {
		return err
	}
	members, err := t.store.Members(t.keys.ID)
	if err != nil {
		return err
	}
	if !slices.Contains(deleters, members[string(device)]) {
		return api.Errorf(api.CodeForbidden, "Only the host can delete a game.")
	}
	if err := t.store.Delete(t.keys.ID); err != nil {
		return t.unsaved(err)
	}
	t.shut(ErrGone)
	t.log.Info("table deleted", "table", t.keys.ID)
	return nil
}

// Shut takes the table out of use, once the change that it is making is saved.
func (t *Table) Shut(why *api.Error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.shut(why)
}

// ShutIfIdle is Shut for a table that is doing nothing. It never waits.
func (t *Table) ShutIfIdle() bool {
	if !t.mu.TryLock() {
		return false
	}
	defer t.mu.Unlock()
	if t.botsBusy.Load() {
		return false
	}
	t.shut(ErrGone)
	return true
}

// shut takes the table out of use. It needs the lock.
func (t *Table) shut(why *api.Error) {
	t.gone = why
	t.alarm.stop()
	t.absence.stop()
	for _, v := range t.viewers {
		v.sink.Dismiss(why)
	}
}
