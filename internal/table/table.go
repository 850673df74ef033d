package table

import (
	"encoding/json"
	"fmt"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"nukerisk/internal/api"
	"nukerisk/internal/store"
)

type table struct {
	hall *Hall
	keys store.Keys
	// holds and released belong to the hall's lock.
	holds    int
	released time.Time

	mu sync.Mutex
	// ledger is nil until it is needed, and again after a change that was not saved.
	*ledger
	draft draft
	// told is how many entries the viewers know of, and cover is the one on disk.
	told  int
	cover store.Cover

	viewers  []*viewer
	botsBusy atomic.Bool
	alarm    *time.Timer
	trouble  string
	// gone is why the table can no longer be used.
	gone *api.Error
}

// A draft is what the change under way has done, and has yet to save and tell.
type draft struct {
	store.Batch
	news
}

// read runs look with the table locked and loaded.
func (t *table) read(look func() error) (err error) {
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
func (t *table) change(edit func() error) error {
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
func (t *table) record(e entry) {
	now := time.Now().UnixMilli()
	t.enter(e, now)
	body, err := json.Marshal(e)
	if err != nil {
		panic(err) // every entry can be encoded
	}
	t.draft.Entries = append(t.draft.Entries, store.Entry{Number: t.entries, At: now, Body: string(body)})
	t.draft.note(e)
}

// admit lets a device speak for a person.
func (t *table) admit(device string, person int) {
	if t.draft.Members == nil {
		t.draft.Members = map[string]int{}
	}
	t.members[device], t.draft.Members[device] = person, person
}

func (t *table) save() error {
	if t.phase() == api.PhasePlaying {
		t.stopIfDue()
	}
	cover := t.coverNow()
	if cover != t.cover {
		t.draft.Cover = cover
	}
	var err error
	if t.keys.ID == 0 {
		t.keys.ID, err = t.hall.store.Create(t.keys.Key, t.keys.WatchKey, t.draft.Batch)
	} else {
		err = t.hall.store.Append(t.keys.ID, t.draft.Batch)
	}
	if err != nil {
		return t.hall.unsaved(t.keys.ID, err)
	}
	t.cover, t.told = cover, t.entries
	return nil
}

func (t *table) load() error {
	entries, err := t.hall.store.Entries(t.keys.ID)
	var members map[string]int
	if err == nil {
		members, err = t.hall.store.Members(t.keys.ID)
	}
	var loaded *ledger
	if err == nil {
		loaded, err = readLog(entries, members)
	}
	t.hall.setDamaged(t.keys.Key, err != nil)
	if err != nil {
		t.hall.config.Log.Error("table is damaged", "table", t.keys.ID, "error", err)
		return api.Errorf(api.CodeDamaged, "This game's record is damaged, and it cannot be opened. Other games are not affected.")
	}
	t.ledger, t.cover = loaded, store.Cover{}
	// A write can reach the disk and still be reported as failed.
	if t.told != t.entries {
		t.told = t.entries
		t.tell(news{reset: true})
	}
	t.proceed()
	return nil
}

// shut takes the table out of use. It needs the lock.
func (t *table) shut(why *api.Error) {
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
	return l.match.position
}
