package sqlite

import (
	"database/sql"
	"math"

	"nukerisk/internal/table"
)

// Find returns the table that has key as either of its keys.
func (s *Store) Find(key string) (table.Keys, error) {
	found, err := query(s, func(k *table.Keys) []any { return []any{&k.ID, &k.Key, &k.WatchKey} },
		"SELECT id, key, watch_key FROM tables WHERE key = ?1 OR watch_key = ?1", key)
	if err != nil {
		return table.Keys{}, err
	} else if len(found) == 0 {
		return table.Keys{}, ErrNotFound
	}
	return found[0], nil
}

// Entries returns a table's log, in order.
func (s *Store) Entries(id int64) ([]table.Entry, error) {
	return query(s, func(e *table.Entry) []any { return []any{&e.Number, &e.At, &e.Body} },
		"SELECT number, at, body FROM entries WHERE table_id = ? ORDER BY number", id)
}

// Members returns the person that each device speaks for at a table.
func (s *Store) Members(id int64) (map[string]int, error) {
	type member struct {
		device string
		person int
	}
	rows, err := query(s, func(m *member) []any { return []any{&m.device, &m.person} },
		"SELECT device, person FROM members WHERE table_id = ?", id)
	members := map[string]int{}
	for _, m := range rows {
		members[m.device] = m.person
	}
	return members, err
}

// Memberships returns a device's tables, the latest first.
func (s *Store) Memberships(device string) ([]table.Membership, error) {
	return query(s, func(m *table.Membership) []any { return []any{&m.Key, &m.Person, &m.Summary, &m.Updated, &m.Shared} }, `
		SELECT key, person, summary, updated, (SELECT count(*) > 1 FROM members o WHERE o.table_id = id AND o.person = m.person)
		FROM members m JOIN tables ON id = table_id
		WHERE device = ? ORDER BY updated DESC, id DESC`, device)
}

// Due returns the keys of the tables that are to be woken by a given time. It is
// asked often, and reads nothing while the games sleep.
func (s *Store) Due(by int64) ([]string, error) {
	version := s.version.Load()
	if known := s.nextDue.Load(); known != nil && known.version == version && by < known.at {
		return nil, nil
	}
	next, err := query(s, only[int64], "SELECT coalesce(min(due), ?) FROM tables WHERE due IS NOT NULL", int64(math.MaxInt64))
	if err != nil {
		return nil, err
	}
	s.nextDue.Store(&nextDue{at: next[0], version: version})
	return query(s, only[string], "SELECT key FROM tables WHERE due <= ? ORDER BY due", by)
}

// nextDue is when a table was next to be woken, in one version of the database.
type nextDue struct{ at, version int64 }

// query returns a query's rows, each scanned into the fields of a T.
func query[T any](s *Store, fields func(*T) []any, text string, args ...any) (all []T, err error) {
	err = s.mending(func() error {
		all, err = scan(s.reader, fields, text, args...)
		return err
	})
	if err != nil {
		return nil, err
	}
	return all, nil
}

// only is the fields of a row that has one.
func only[T any](value *T) []any { return []any{value} }

// A querier is a database or a transaction.
type querier interface {
	Query(text string, args ...any) (*sql.Rows, error)
}

// scan returns the rows that it could read, even with an error.
func scan[T any](db querier, fields func(*T) []any, text string, args ...any) (all []T, err error) {
	rows, err := db.Query(text, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var row T
	for into := fields(&row); rows.Next(); all = append(all, row) {
		if err := rows.Scan(into...); err != nil {
			return all, err
		}
	}
	return all, rows.Err()
}
