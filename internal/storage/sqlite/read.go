package sqlite

import (
	"database/sql"
	"math"

	"nukerisk/internal/table/journal"
)

// Find returns the keys of the table that has key as either of them.
func (s *Store) Find(key string) (keys journal.Keys, found bool, err error) {
	rows, err := query(s, func(k *journal.Keys) []any { return []any{&k.ID, &k.Key, &k.WatchKey} },
		"SELECT id, key, watch_key FROM tables WHERE key = ?1 OR watch_key = ?1", key)
	if len(rows) == 0 {
		return keys, false, err
	}
	return rows[0], true, nil
}

// Rows returns a table's log, in order.
func (s *Store) Rows(id int64) ([]journal.Row, error) {
	return query(s, func(e *journal.Row) []any { return []any{&e.Number, &e.At, &e.Body} },
		"SELECT number, at, body FROM entries WHERE table_id = ? ORDER BY number", id)
}

// Members returns the person that each player speaks for at a table.
func (s *Store) Members(id int64) (journal.Members, error) {
	type member struct {
		player journal.PlayerID
		person journal.Person
	}
	rows, err := query(s, func(m *member) []any { return []any{&m.player, &m.person} },
		"SELECT device, person FROM members WHERE table_id = ?", id)
	members := journal.Members{}
	for _, m := range rows {
		members[m.player] = m.person
	}
	return members, err
}

// Memberships returns a player's tables, the latest first.
func (s *Store) Memberships(player journal.PlayerID) ([]journal.Membership, error) {
	return query(s, membershipFields, memberships, player)
}

const memberships = `
	SELECT key, person, summary, updated, (SELECT count(*) > 1 FROM members o WHERE o.table_id = id AND o.person = m.person)
	FROM members m JOIN tables ON id = table_id
	WHERE device = ? ORDER BY updated DESC, id DESC`

func membershipFields(m *journal.Membership) []any {
	return []any{&m.Key, &m.Person, &m.Summary, &m.Updated, &m.Shared}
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
