package storagetest

import (
	"fmt"
	"sync"
	"time"

	"nukerisk/internal/table/journal"
)

func rows(numbers ...int) (batch journal.Batch) {
	for _, n := range numbers {
		batch.Rows = append(batch.Rows, journal.Row{Number: n, At: int64(n), Body: fmt.Sprint("entry ☢ ", n)})
	}
	return batch
}

func (s *subject) create(key string, creator journal.Creator, batch journal.Batch) int64 {
	return must(s.store.Create(journal.Keys{Key: key, WatchKey: "watch " + key}, creator, batch))
}

func (s *subject) exists(key string) bool {
	_, found, err := s.store.Find(key)
	s.check(err)
	return found
}

func survives(s *subject) {
	opening := rows(1)
	opening.Members, opening.Summary = journal.Members{"first": 1, "second": 2}, journal.Summary{JSON: "lobby", Due: 50}
	id := s.create("key", first, opening)
	next := rows(2, 3)
	next.Members = journal.Members{"second": journal.Nobody}
	s.check(s.store.Append(id, next))
	s.reopen()
	for _, key := range []string{"key", "watch key"} {
		keys, _, err := s.store.Find(key)
		s.check(err)
		s.equal("its keys", keys, journal.Keys{ID: id, Key: "key", WatchKey: "watch key"})
	}
	s.equal("its log", must(s.store.Rows(id)), rows(1, 2, 3).Rows)
	s.equal("its members", must(s.store.Members(id)), journal.Members{"first": 1, "second": 0})
	s.equal("its host's list", must(s.store.Memberships("first")), []journal.Membership{{Key: "key", Person: 1, Summary: "lobby", Updated: time.Now().UnixMilli()}})
	s.equal("another's list", len(must(s.store.Memberships("third"))), 0)
	s.equal("what is due", must(s.store.Due(50)), []string{"key"})
	s.equal("another key", s.exists("other"), false)
}

func failsWhole(s *subject) {
	var writers sync.WaitGroup
	for i := range 40 {
		writers.Go(func() {
			id := s.create(fmt.Sprint("key", i), first, rows(1))
			batch, want := rows(2, 3), 3
			if i%4 == 0 {
				batch, want = rows(2, 1), 1
			}
			batch.Members = journal.Members{"second": 2}
			err := s.store.Append(id, batch)
			s.equal("saved, rows and members", []any{err == nil, len(must(s.store.Rows(id))), len(must(s.store.Members(id)))}, []any{want == 3, want, want / 3})
		})
	}
	writers.Wait()
}

func isDue(s *subject) {
	late := s.create("late", first, journal.Batch{Summary: journal.Summary{JSON: "{}", Due: 100}})
	s.create("early", first, journal.Batch{Summary: journal.Summary{JSON: "{}", Due: 60}})
	s.create("never", first, journal.Batch{Summary: journal.Summary{JSON: "{}"}})
	s.equal("before both", len(must(s.store.Due(59))), 0)
	s.equal("after both", must(s.store.Due(100)), []string{"early", "late"})
	s.check(s.store.Append(late, journal.Batch{Summary: journal.Summary{JSON: "{}", Due: 5}}))
	s.equal("once one is sooner", must(s.store.Due(5)), []string{"late"})
}

func deletes(s *subject) {
	const finished = `{"phase":"finished"}`
	var ids []int64
	for _, summary := range []string{finished, `{"phase":"playing"}`, finished + " "} {
		batch := rows(1)
		batch.Members, batch.Summary = journal.Members{"first": 1, "second": journal.Nobody}, journal.Summary{JSON: summary, Due: 1}
		id := s.create("key", first, batch)
		s.check(s.store.Delete(id))
		ids = append(ids, id)
	}
	s.reopen()
	left := len(must(s.store.Rows(ids[0]))) + len(must(s.store.Members(ids[0]))) + len(must(s.store.Memberships("first"))) + len(must(s.store.Due(9)))
	s.equal("what is left", []any{s.exists("key"), left, must(s.store.Usage(first, nil))}, []any{false, 0, journal.Usage{}})
	s.equal("the record", must(s.store.Past("first", 9)), []journal.Membership{{Person: 1, Summary: finished + " "}, {Person: 1, Summary: finished}})
	s.equal("so much of it", len(must(s.store.Past("first", 1))), 1)
	s.equal("that of one who was shut out", len(must(s.store.Past("second", 9))), 0)
}

func counts(s *subject) {
	for i, creator := range []journal.Creator{first, first, second, third} {
		s.create(fmt.Sprint("key", i), creator, rows(1))
	}
	s.equal("all", must(s.store.Usage(first, nil)), journal.Usage{All: 4, Player: 2, Address: 3})
	s.equal("but for some", must(s.store.Usage(first, []string{"key0", "key3", "unsaved"})), journal.Usage{All: 2, Player: 1, Address: 2})
}

func expires(s *subject) {
	lobby := journal.Batch{Summary: journal.Summary{JSON: "{}", Lobby: true}}
	s.create("forgotten", first, lobby)
	s.create("visited", first, lobby)
	s.check(s.store.Append(s.create("started", first, lobby), journal.Batch{Summary: journal.Summary{JSON: "{}"}}))
	time.Sleep(time.Hour)
	s.check(s.store.TouchLobbies([]string{"visited", "started", "unknown"}))
	s.reopen()
	s.equal("expired", must(s.store.ExpireLobbies(time.Now().UnixMilli())), []string{"forgotten"})
	s.equal("stored", []bool{s.exists("forgotten"), s.exists("visited"), s.exists("started")}, []bool{false, true, true})
}

func lists(s *subject) {
	batch := journal.Batch{Members: journal.Members{"first": 1}, Summary: journal.Summary{JSON: "{}"}}
	older := s.create("older", first, batch)
	s.create("newer", first, batch)
	order := func() (shared []string) {
		for _, m := range must(s.store.Memberships("first")) {
			shared = append(shared, fmt.Sprint(m.Key, " ", m.Shared))
		}
		return shared
	}
	s.equal("at first", order(), []string{"newer false", "older false"})
	time.Sleep(time.Second)
	s.check(s.store.Append(older, journal.Batch{Members: journal.Members{"second": 1}, Summary: journal.Summary{JSON: "[]"}}))
	s.equal("after a pass is used", order(), []string{"older true", "newer false"})
}

func beginsAnew(s *subject) {
	id, other := s.create("key", first, rows(1)), s.create("key2", first, rows(1, 2))
	s.check(s.store.Append(id, rows(2, 3)))
	bad, good := rows(1, 1), rows(1)
	bad.Anew, good.Anew = true, true
	s.equal("a bad batch fails", s.store.Append(id, bad) != nil, true)
	s.equal("the log after it", must(s.store.Rows(id)), rows(1, 2, 3).Rows)
	s.check(s.store.Append(id, good))
	s.reopen()
	s.equal("the new log", must(s.store.Rows(id)), rows(1).Rows)
	s.check(s.store.Append(id, rows(2)))
	s.equal("another table's", must(s.store.Rows(other)), rows(1, 2).Rows)
}
