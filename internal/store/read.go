package store

import (
	"database/sql"
	"errors"

	"nukerisk/internal/table"
)

// Find returns the table that has key as either of its keys.
func (s *Store) Find(key string) (table.Keys, error) {
	var k table.Keys
	err := s.reader.QueryRow("SELECT id, key, watch_key FROM tables WHERE key = ?1 OR watch_key = ?1", key).
		Scan(&k.ID, &k.Key, &k.WatchKey)
	if errors.Is(err, sql.ErrNoRows) {
		return k, ErrNotFound
	}
	return k, err
}

// Entries returns a table's log, in order.
func (s *Store) Entries(id int64) (entries []table.Entry, err error) {
	var e table.Entry
	err = s.each("SELECT number, at, body FROM entries WHERE table_id = ? ORDER BY number", id,
		func() { entries = append(entries, e) }, &e.Number, &e.At, &e.Body)
	return entries, err
}

// Members returns the person that each device speaks for at a table.
func (s *Store) Members(id int64) (map[string]int, error) {
	var device string
	var person int
	members := map[string]int{}
	err := s.each("SELECT device, person FROM members WHERE table_id = ?", id,
		func() { members[device] = person }, &device, &person)
	return members, err
}

// Memberships returns a device's tables, the latest first.
func (s *Store) Memberships(device string) (all []table.Membership, err error) {
	var m table.Membership
	err = s.each(`
		SELECT key, person, summary, updated FROM members JOIN tables ON id = table_id
		WHERE device = ? ORDER BY updated DESC, id DESC`, device,
		func() { all = append(all, m) }, &m.Key, &m.Person, &m.Summary, &m.Updated)
	return all, err
}

// Due returns the keys of the tables that are to be woken by a given time.
func (s *Store) Due(by int64) (keys []string, err error) {
	var key string
	err = s.each("SELECT key FROM tables WHERE due <= ? ORDER BY due", by, func() { keys = append(keys, key) }, &key)
	return keys, err
}

// Count returns how many tables are stored.
func (s *Store) Count() (n int, err error) {
	err = s.reader.QueryRow("SELECT count(*) FROM tables").Scan(&n)
	return n, err
}

// each scans every row of a query into columns, and then calls found.
func (s *Store) each(query string, arg any, found func(), columns ...any) error {
	rows, err := s.reader.Query(query, arg)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := rows.Scan(columns...); err != nil {
			return err
		}
		found()
	}
	return rows.Err()
}
