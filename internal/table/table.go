// Package table runs one live game. Its sub-packages are the parts of a table, each
// with its own state. This package joins them: it has the lock, the transaction
// that every change goes through, the viewers, and the table of commands.
//
// A table is one numbered log. A change is edited, settled, saved, and only then
// told to each viewer, as far as he may know it. A [Visit] is one player's access to one table.
package table

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"sync"
	"time"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/study/advice"
	"nukerisk/internal/table/allowance"
	"nukerisk/internal/table/autoplay"
	"nukerisk/internal/table/journal"
	"nukerisk/internal/table/seating"
	"nukerisk/internal/table/state"
	"nukerisk/internal/table/viewers"
	"nukerisk/internal/table/work"
)

// Config is what all the tables of one app share.
type Config struct {
	Store  journal.Store
	Queues *work.Queues
	Log    *slog.Logger
	// Started is when the server started. Nobody loses a turn to the time before it.
	Started time.Time
	// NewBot makes the computer players.
	NewBot autoplay.Factory
	// CheckWebhook says why the server would not post to an address, if it would not.
	CheckWebhook func(address string) error
}

// The refusals of a table that does not exist, and of one whose log cannot be read.
var (
	ErrGone    = api.Errorf(api.CodeNotFound, "There is no such game. Its host may have deleted it.")
	errDamaged = api.Errorf(api.CodeDamaged, "This game's record is damaged, and it cannot be opened. Other games are not affected.")
)

// A Table is one game and those around it. It is safe for concurrent use.
type Table struct {
	config *Config
	keys   journal.Keys
	// life ends when the table is shut, and its cause says why. Work that is queued for it then stops.
	life context.Context
	end  context.CancelCauseFunc

	hints advice.Hints
	// rematching is taken before mu, so that two who ask at once get one rematch.
	rematching sync.Mutex

	mu sync.Mutex
	// state is nil until it is needed, and again after a change that was not saved.
	state *state.State
	// saved counts the entries that are stored, and summary is the one stored beside them.
	saved   int
	summary journal.Summary
	// The rest is not in the log.
	presence *seating.Presence
	pace     allowance.Pace
	viewers  *viewers.Viewers
	driver   driver
}

// New returns the table with those keys. A stored one is read when it is first used; any other must be opened.
func New(config *Config, keys journal.Keys) *Table {
	t := &Table{config: config, keys: keys, presence: seating.NewPresence(config.Started), viewers: viewers.New(keys)}
	t.life, t.end = context.WithCancelCause(context.Background())
	return t
}

// locked runs use with the table locked and loaded.
func (t *Table) locked(use func(*state.State) error) (err error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	defer t.recoverInto(&err, func() { t.state = nil }) // a panic may have left it half changed
	if err := t.ready(); err != nil {
		return err
	}
	return use(t.state)
}

// recoverInto, deferred, turns a panic into an error: a fault at one table must not stop the others.
func (t *Table) recoverInto(err *error, tidy func()) {
	if fault := recover(); fault != nil {
		*err = fmt.Errorf("table %d: panic: %v\n%s", t.keys.ID, fault, debug.Stack())
		tidy()
	}
}

// ready reads the table's log if need be. It needs the lock.
func (t *Table) ready() error {
	if t.life.Err() != nil || t.state != nil {
		return context.Cause(t.life)
	}
	rows, err := t.config.Store.Rows(t.keys.ID)
	var members journal.Members
	if err == nil {
		members, err = t.config.Store.Members(t.keys.ID)
	}
	if err != nil {
		t.config.Log.Error("cannot read", "table", t.keys.ID, "error", err)
		return api.Errorf(api.CodeStorage, "This game cannot be read just now: %v.", err)
	}
	if t.state, err = state.Read(t.surroundings(), members, rows); err != nil {
		t.config.Log.Error("table is damaged", "table", t.keys.ID, "error", err)
		return errDamaged
	}
	// A write can reach the disk and still be reported as failed.
	if t.summary = (journal.Summary{}); t.saved != len(rows) {
		t.saved = len(rows)
		t.tell(viewers.News{Reset: true})
	}
	t.schedule()
	return nil
}

func (t *Table) surroundings() state.Surroundings {
	return state.Surroundings{ServerStarted: t.config.Started, Presence: t.presence, NewBot: t.config.NewBot}
}

// think runs heavy work outside the lock, when its queue has room and unless the table has been shut.
func (t *Table) think(queue work.Queue, job func() error) error {
	err := queue.Run(t.life, job)
	return cmp.Or(context.Cause(t.life), err)
}

// unsaved reports a write that failed.
func (t *Table) unsaved(err error) error {
	if refusal, ok := errors.AsType[*api.Error](err); ok {
		return refusal // the store is well, and has said why not
	}
	t.config.Log.Error("cannot save", "table", t.keys.ID, "error", err)
	return api.Errorf(api.CodeStorage, "The game cannot be saved, so nothing was changed: %v.", err)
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
	if !t.driver.isIdle() {
		return false
	}
	t.shut(ErrGone)
	return true
}

func (t *Table) shut(why *api.Error) {
	t.end(why)
	t.driver.stop()
	t.viewers.Dismiss(why)
	t.state = nil // a stopped timer can hold on to the table for a while
}
