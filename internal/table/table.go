// Package table runs one live game: its seats, bots, clocks, chat and pacts.
//
// A table is one numbered log (entry.go). Every change goes through Table.change,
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

	"golang.org/x/time/rate"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/study/advice"
)

// A Table is one game and those around it. It is safe for concurrent use.
type Table struct {
	store   Store
	venue   Venue
	log     *slog.Logger
	started time.Time
	keys    Keys
	adviser advice.Hints

	// rematching is taken before mu, so that two who ask at once get one rematch.
	rematching sync.Mutex

	mu sync.Mutex
	// ledger is nil until it is needed, and again after a change that was not saved.
	*ledger
	draft draft
	// told is how many entries the viewers know of, and cover is the one on disk.
	told  int
	cover Cover

	viewers []*viewer
	// left is when each person's last socket closed, and since stands for it until one has.
	left  map[int]time.Time
	since time.Time
	paces map[int]*rate.Limiter

	botsBusy atomic.Bool
	// alarm is for the bots and the clock, and absence for the end of patience.
	alarm, absence alarm
	trouble        string
	// gone is why the table can no longer be used.
	gone *api.Error
}

// A draft is what the change under way has done, and has yet to save and tell.
type draft struct {
	batch Batch
	news  news
	// payer is the person who pays for the next entry.
	payer int
	// asker is the person whose request it is, and mover is he if it is to move.
	asker, mover int
}

// read runs look with the table locked and loaded.
func (t *Table) read(look func() error) (err error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	defer t.contain(&err)
	whole := false
	defer func() {
		if !whole {
			t.ledger = nil // a panic may have left it half changed
		}
	}()
	if err = t.ready(); err == nil {
		err = look()
	}
	whole = true
	return err
}

// contain, deferred, turns a panic into an error: a fault at one table must not stop the others.
func (t *Table) contain(err *error) {
	if fault := recover(); fault != nil {
		*err = fmt.Errorf("table %d: panic: %v\n%s", t.keys.ID, fault, debug.Stack())
	}
}

// ready loads the table if need be. It needs the lock.
func (t *Table) ready() error {
	switch {
	case t.gone != nil:
		return t.gone
	case t.ledger == nil:
		return t.load()
	}
	return nil
}

// change runs edit, saves the entries that it records, and then tells the
// viewers. If either step fails, nothing has happened.
func (t *Table) change(edit func() error) error {
	return t.read(func() error {
		t.draft = draft{}
		host, phase := t.host(), t.phase()
		err := edit()
		if len(t.draft.batch.Entries) == 0 {
			return err
		}
		if err == nil {
			err = t.settle(host, phase)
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

// settle adds to a change all that follows from it at once.
func (t *Table) settle(oldHost int, oldPhase api.Phase) error {
	t.draft.payer = stranger
	if err := t.followOrders(); err != nil {
		return err
	}
	if t.phase() == api.PhasePlaying {
		t.stopIfDue()
		t.announceHost(oldHost)
	}
	if t.alertCall(); t.phase() == api.PhaseFinished && oldPhase != api.PhaseFinished {
		t.alertResult()
	}
	return nil
}

// record adds an entry to the change under way.
func (t *Table) record(e entry) {
	if t.draft.payer != stranger {
		e.By, t.draft.payer = t.draft.payer, stranger
	}
	now := time.Now().UnixMilli()
	t.enter(e, now)
	body, err := json.Marshal(e)
	if err != nil {
		panic(err) // every entry can be encoded
	}
	t.draft.batch.Entries = append(t.draft.batch.Entries, Entry{Number: t.entries, At: now, Body: string(body)})
	t.draft.news.note(e)
}

// admit lets a device speak for a person.
func (t *Table) admit(device Device, person int) {
	if t.draft.batch.Members == nil {
		t.draft.batch.Members = map[string]int{}
	}
	t.members[string(device)], t.draft.batch.Members[string(device)] = person, person
}

func (t *Table) save() error {
	cover := t.coverNow()
	if cover != t.cover {
		t.draft.batch.Cover = cover
	}
	var err error
	if t.keys.ID == 0 {
		t.keys.ID, err = t.store.Create(t.keys.Key, t.keys.WatchKey, t.draft.batch)
	} else {
		err = t.store.Append(t.keys.ID, t.draft.batch)
	}
	if err != nil {
		return t.unsaved(err)
	}
	t.cover, t.told = cover, t.entries
	return nil
}

var errDamaged = api.Errorf(api.CodeDamaged, "This game's record is damaged, and it cannot be opened. Other games are not affected.")

func (t *Table) load() error {
	entries, err := t.store.Entries(t.keys.ID)
	var members map[string]int
	if err == nil {
		members, err = t.store.Members(t.keys.ID)
	}
	if err != nil {
		t.log.Error("cannot read", "table", t.keys.ID, "error", err)
		return api.Errorf(api.CodeStorage, "The server cannot read this game just now: %v.", err)
	}
	loaded, err := readLog(entries, members)
	if err != nil {
		t.log.Error("table is damaged", "table", t.keys.ID, "error", err)
		return errDamaged
	}
	t.ledger, t.cover = loaded, Cover{}
	t.called = t.call()
	t.urged = t.called.person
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
