// Package table runs one live game: its seats, bots, clocks, chat and pacts.
//
// A table is one numbered log (log.go). Every change goes through Table.change,
// which saves its entries and only then tells each viewer what he may know of
// them. A [Visit] is one device's access to one table.
package table

import (
	"encoding/json"
	"fmt"
	"log/slog"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"nukerisk/internal/api"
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
	// Has reports whether a table with that key is stored.
	Has(key string) bool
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

// A Table is one game and those around it. It is safe for concurrent use.
type Table struct {
	store   Store
	venue   Venue
	log     *slog.Logger
	started time.Time
	keys    Keys

	mu sync.Mutex
	// ledger is nil until it is needed, and again after a change that was not saved.
	*ledger
	draft draft
	// told is how many entries the viewers know of, and cover is the one on disk.
	told  int
	cover Cover

	viewers  []*viewer
	botsBusy atomic.Bool
	alarm    *time.Timer
	trouble  string
	// gone is why the table can no longer be used.
	gone *api.Error
}

// New returns the table with those keys. A stored one is read when it is first
// used; any other must be opened.
func New(config Config, keys Keys) *Table {
	return &Table{store: config.Store, venue: config.Venue, log: config.Log, started: config.Started, keys: keys}
}

// A draft is what the change under way has done, and has yet to save and tell.
type draft struct {
	Batch
	news
}

// read runs look with the table locked and loaded.
func (t *Table) read(look func() error) (err error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	defer func() {
		// A fault at one table must not stop the others.
		if fault := recover(); fault != nil {
			t.ledger = nil
			err = fmt.Errorf("table %d: panic: %v\n%s", t.keys.ID, fault, debug.Stack())
		}
	}()
	if t.gone != nil {
		return t.gone
	}
	if t.ledger == nil {
		if err := t.load(); err != nil {
			return err
		}
	}
	return look()
}

// change runs edit, saves the entries that it records, and then tells the
// viewers. If either step fails, nothing has happened.
func (t *Table) change(edit func() error) error {
	return t.read(func() error {
		t.draft = draft{}
		err := edit()
		if len(t.draft.Entries) == 0 {
			return err
		}
		if err == nil {
			err = t.save()
		}
		if err != nil {
			t.ledger = nil // the next use reads back what is on disk
			return err
		}
		t.tell(t.draft.news)
		t.draft = draft{}
		t.proceed()
		return nil
	})
}

// record adds an entry to the change under way.
func (t *Table) record(e entry) {
	now := time.Now().UnixMilli()
	t.enter(e, now)
	body, err := json.Marshal(e)
	if err != nil {
		panic(err) // every entry can be encoded
	}
	t.draft.Entries = append(t.draft.Entries, Entry{Number: t.entries, At: now, Body: string(body)})
	t.draft.note(e)
}

// admit lets a device speak for a person.
func (t *Table) admit(device string, person int) {
	if t.draft.Members == nil {
		t.draft.Members = map[string]int{}
	}
	t.members[device], t.draft.Members[device] = person, person
}

func (t *Table) save() error {
	if t.phase() == api.PhasePlaying {
		t.stopIfDue()
	}
	cover := t.coverNow()
	if cover != t.cover {
		t.draft.Cover = cover
	}
	var err error
	if t.keys.ID == 0 {
		t.keys.ID, err = t.store.Create(t.keys.Key, t.keys.WatchKey, t.draft.Batch)
	} else {
		err = t.store.Append(t.keys.ID, t.draft.Batch)
	}
	if err != nil {
		return t.unsaved(err)
	}
	t.cover, t.told = cover, t.entries
	return nil
}

func (t *Table) load() error {
	entries, err := t.store.Entries(t.keys.ID)
	var members map[string]int
	if err == nil {
		members, err = t.store.Members(t.keys.ID)
	}
	var loaded *ledger
	if err == nil {
		loaded, err = readLog(entries, members)
	}
	if err != nil {
		t.log.Error("table is damaged", "table", t.keys.ID, "error", err)
		return api.Errorf(api.CodeDamaged, "This game's record is damaged, and it cannot be opened. Other games are not affected.")
	}
	t.ledger, t.cover = loaded, Cover{}
	// A write can reach the disk and still be reported as failed.
	if t.told != t.entries {
		t.told = t.entries
		t.tell(news{reset: true})
	}
	t.proceed()
	return nil
}

// unsaved reports a write that failed.
func (t *Table) unsaved(err error) error {
	t.log.Error("cannot save", "table", t.keys.ID, "error", err)
	return api.Errorf(api.CodeStorage, "The server cannot save, so nothing was changed: %v.", err)
}

// Wake has the table move on if its bots or its clock are due. Its own alarm
// may be late: timers stand still while a laptop sleeps.
func (t *Table) Wake() error {
	return t.read(func() error {
		t.proceed()
		return nil
	})
}

// Delete removes the table for its host. It reads no log, so that a damaged
// table can be deleted too.
func (t *Table) Delete(device Device) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	members, err := t.store.Members(t.keys.ID)
	if err != nil {
		return err
	}
	if members[string(device)] != host {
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
	t.setAlarm(time.Time{})
	for _, v := range t.viewers {
		v.sink.Dismiss(why)
	}
}

func (l *ledger) phase() api.Phase {
	switch {
	case l.match == nil:
		return api.PhaseLobby
	case l.stopped != "" || l.match.Over():
		return api.PhaseFinished
	}
	return api.PhasePlaying
}

var wrongPhase = map[api.Phase]string{
	api.PhaseLobby:    "The game has not started yet.",
	api.PhasePlaying:  "The game is still being played.",
	api.PhaseFinished: "The game is over.",
}

// during refuses what can be done in only one phase.
func (l *ledger) during(phase api.Phase) error {
	if now := l.phase(); now != phase {
		return api.Errorf(api.CodeConflict, "%s", wrongPhase[now])
	}
	return nil
}

func (l *ledger) position() int {
	if l.match == nil {
		return 0
	}
	return l.match.progress.Position
}
