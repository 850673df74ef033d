package browser

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"nukerisk/internal/table/journal"
)

// A table is all that is stored of one, apart from its log. Times are in milliseconds since 1970.
type table struct {
	ID       int64            `json:"id"`
	Key      string           `json:"key"`
	WatchKey string           `json:"watchKey"`
	Creator  journal.PlayerID `json:"creator"`
	Address  string           `json:"address"`
	Members  journal.Members  `json:"members"`
	// LastRow is the number of the last row of its log.
	LastRow int    `json:"lastRow"`
	Summary string `json:"summary"`
	Updated int64  `json:"updated"`
	Due     int64  `json:"due,omitempty"`
	// Touched is when somebody was last in its lobby, and 0 once the game has started.
	Touched int64 `json:"touched,omitempty"`
}

// A row is a journal.Row as it is stored.
type row struct {
	Number int    `json:"number"`
	At     int64  `json:"at"`
	Body   string `json:"body"`
}

func (c *Changes) putTable(t *table, added []row) {
	c.put(key("table", t.Key), t)
	if len(added) > 0 {
		c.put(key("log", t.Key+"/"+numbered(added[0].Number)), added)
	}
}

func (c *Changes) clearTable(t *table) {
	c.Clear = append(c.Clear, key("table", t.Key), key("log", t.Key))
}

// Create stores a new table, and returns its id.
func (s *Store) Create(keys journal.Keys, creator journal.Creator, batch journal.Batch) (int64, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.withKey(keys.Key) != nil {
		return 0, errors.New("another table has that key")
	}
	s.lastID++
	return s.lastID, s.add(table{ID: s.lastID, Key: keys.Key, WatchKey: keys.WatchKey, Creator: creator.Player, Address: creator.Address}, batch)
}

// Append adds to a table. A row whose number is taken fails the batch. Alerts are dropped: there is nobody to send them.
func (s *Store) Append(id int64, batch journal.Batch) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	t := s.tables[id]
	if t == nil {
		return errors.New("the table has been deleted")
	}
	return s.add(*t, batch)
}

// add changes a copy of a table, which takes the table's place once it is written.
func (s *Store) add(t table, batch journal.Batch) error {
	var changes Changes
	if batch.Anew {
		changes.Clear, t.LastRow = []string{key("log", t.Key)}, 0
	}
	var added []row
	for _, r := range batch.Rows {
		if r.Number <= t.LastRow {
			return fmt.Errorf("row %d is taken", r.Number)
		}
		added, t.LastRow = append(added, row(r)), r.Number
	}
	members := journal.Members{}
	maps.Copy(members, t.Members)
	maps.Copy(members, batch.Members)
	t.Members = members
	if summary := batch.Summary; summary != (journal.Summary{}) {
		t.Summary, t.Due, t.Updated, t.Touched = summary.JSON, summary.Due, time.Now().UnixMilli(), 0
		if summary.Lobby {
			t.Touched = t.Updated
		}
	}
	changes.putTable(&t, added)
	err := s.write(changes)
	if err == nil {
		s.tables[t.ID] = &t
	}
	return err
}

// Rows returns a table's log, in order.
func (s *Store) Rows(id int64) ([]journal.Row, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	t := s.tables[id]
	if t == nil {
		return nil, nil
	}
	stored, err := s.log(t)
	rows := make([]journal.Row, len(stored))
	for i, r := range stored {
		rows[i] = journal.Row(r)
	}
	return rows, err
}

func (s *Store) log(t *table) ([]row, error) {
	writes, err := read[[]row](s.db, key("log", t.Key))
	return slices.Concat(writes...), err
}

// Members returns the person that each player speaks for at a table.
func (s *Store) Members(id int64) (journal.Members, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	members := journal.Members{}
	if t := s.tables[id]; t != nil {
		maps.Copy(members, t.Members)
	}
	return members, nil
}

// Delete removes a table. The summary of a finished one stays in its members' records.
func (s *Store) Delete(id int64) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if t := s.tables[id]; t != nil {
		return s.remove(t)
	}
	return nil
}

func (s *Store) remove(t *table) error {
	var changes Changes
	changes.clearTable(t)
	past := s.past
	if t.isFinished() {
		past = changes.addPast(past, pastGame{Key: t.Key, Members: t.Members, Summary: t.Summary})
	}
	err := s.write(changes)
	if err == nil {
		delete(s.tables, t.ID)
		s.past = past
	}
	return err
}

// Find returns the keys of the table that has key as either of them.
func (s *Store) Find(key string) (keys journal.Keys, found bool, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if t := s.withKey(key); t != nil {
		return journal.Keys{ID: t.ID, Key: t.Key, WatchKey: t.WatchKey}, true, nil
	}
	return keys, false, nil
}

func (s *Store) withKey(key string) *table {
	for _, t := range s.tables {
		if t.Key == key || t.WatchKey == key {
			return t
		}
	}
	return nil
}

// sorted returns all the tables, by a value and then by their ids.
func (s *Store) sorted(by func(*table) int64) []*table {
	return slices.SortedFunc(maps.Values(s.tables), func(a, b *table) int {
		return cmp.Or(cmp.Compare(by(a), by(b)), cmp.Compare(a.ID, b.ID))
	})
}

// Due returns the keys of the tables that are to be woken by a time, the earliest first.
func (s *Store) Due(by int64) (keys []string, _ error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, t := range s.sorted(func(t *table) int64 { return t.Due }) {
		if t.Due != 0 && t.Due <= by {
			keys = append(keys, t.Key)
		}
	}
	return keys, nil
}

// Usage counts the stored tables, but for those with the given keys.
func (s *Store) Usage(creator journal.Creator, except []string) (used journal.Usage, _ error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, t := range s.tables {
		if !slices.Contains(except, t.Key) {
			count(&used, creator, journal.Creator{Player: t.Creator, Address: t.Address})
		}
	}
	return used, nil
}

// count adds something that was made by owner to the usage that is asked for by creator.
func count(used *journal.Usage, creator, owner journal.Creator) {
	used.All++
	if owner.Player == creator.Player {
		used.Player++
	}
	if owner.Address == creator.Address {
		used.Address++
	}
}

// TouchLobbies notes that somebody has just been at those of the tables that are lobbies.
func (s *Store) TouchLobbies(keys []string) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, key := range keys {
		if t := s.withKey(key); t != nil && t.Touched != 0 {
			touched := *t
			touched.Touched = time.Now().UnixMilli()
			if err := s.add(touched, journal.Batch{}); err != nil {
				return err
			}
		}
	}
	return nil
}

// ExpireLobbies deletes the lobbies last touched before a time, and returns their keys.
func (s *Store) ExpireLobbies(before int64) (keys []string, _ error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, t := range s.tables {
		if t.Touched != 0 && t.Touched < before {
			if err := s.remove(t); err != nil {
				return keys, err
			}
			keys = append(keys, t.Key)
		}
	}
	return keys, nil
}
