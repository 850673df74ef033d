package sqlite

import (
	"database/sql"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/pressly/goose/v3"
)

// A salvager copies what can be read of a damaged database into a new one.
type salvager struct {
	from *sql.DB
	to   *sql.Tx
	// ids are the tables that can still be found, and lost those that can no longer be played.
	ids  []int64
	lost map[int64]bool
	// err is the first failure that is not the damage itself.
	err error
}

// salvage makes the new database at path, and returns the tables that it had to give up.
func salvage(damaged *sql.DB, path string) (lost []int64, err error) {
	if err := createPrivate(path); err != nil {
		return nil, err
	}
	fresh, err := connect(path, "_pragma=journal_mode(OFF)&_pragma=synchronous(OFF)")
	if err != nil {
		return nil, err
	}
	defer fresh.Close()
	s := &salvager{from: damaged, lost: map[int64]bool{}}
	if s.to, err = fresh.Begin(); err != nil {
		return nil, err
	}
	defer s.to.Rollback()
	if err := s.run(); err != nil {
		return nil, err
	}
	return slices.Sorted(maps.Keys(s.lost)), s.to.Commit()
}

func (s *salvager) run() error {
	// The schema is the file's own, which may be an older release's.
	type object struct {
		kind, name, definition string
		byTable                bool
	}
	schema, err := scan(s.from, func(o *object) []any { return []any{&o.kind, &o.name, &o.definition, &o.byTable} }, `
		SELECT type, name, sql, EXISTS (SELECT 1 FROM pragma_table_info(o.name) c WHERE c.name = 'table_id')
		FROM sqlite_schema o WHERE name NOT LIKE 'sqlite%' ORDER BY rowid`)
	if err != nil {
		return err
	}
	for _, o := range schema {
		s.exec(o.definition)
	}
	s.copy("sqlite_sequence", "SELECT * FROM sqlite_sequence WHERE name = 'tables'")
	s.copyTables()
	for _, o := range schema {
		switch {
		case o.kind != "table", o.name == "tables":
		case o.byTable:
			s.copyByTable(o.name)
		case !s.copyAll(o.name) && o.name == goose.DefaultTablename:
			return errors.New("the schema's version cannot be read")
		}
	}
	for id := range s.lost {
		// A log without its end would pass for an earlier position. One without its start cannot.
		s.exec("DELETE FROM entries WHERE table_id = ? AND number = 1", id)
		s.exec("UPDATE tables SET summary = '', due = NULL WHERE id = ?", id)
	}
	return s.err
}

// copyTables finds each table by its row or, failing that, by the indexes of its
// keys. Such a one is made due, so that its summary is written again.
func (s *salvager) copyTables() {
	type keyed struct {
		id  int64
		key string
	}
	keysIn := func(column, how string) map[int64]string {
		rows, err := scan(s.from, func(k *keyed) []any { return []any{&k.id, &k.key} }, "SELECT id, "+column+" FROM tables "+how)
		s.note(err)
		keys := map[int64]string{}
		for _, row := range rows {
			keys[row.id] = row.key
		}
		return keys
	}
	keys, watchKeys := keysIn("key", "ORDER BY key"), keysIn("watch_key", "ORDER BY watch_key")
	maps.Copy(keys, keysIn("key", "ORDER BY id"))
	s.ids = slices.Sorted(maps.Keys(keys))
	for _, id := range s.ids {
		if !s.copy("tables", "SELECT * FROM tables WHERE id = ?", id) {
			s.exec("INSERT INTO tables (id, key, watch_key, due) VALUES (?, ?, coalesce(nullif(?, ''), lower(hex(randomblob(10)))), 1)", id, keys[id], watchKeys[id])
		}
	}
}

// copyByTable copies the rows of each table by themselves, so that a page costs only those that it held.
func (s *salvager) copyByTable(name string) {
	for _, id := range s.ids {
		switch {
		case s.copy(name, fmt.Sprintf("SELECT * FROM %q WHERE table_id = ?", name), id):
		case name == "entries":
			s.lost[id] = true
		case name == "members":
			s.findMembers(id)
		}
	}
}

// findMembers takes a table's devices from their index, which lacks the persons.
// A lone device is the host's. Of several nobody can tell which is whose, so the
// game is lost, and each may delete it.
func (s *salvager) findMembers(id int64) {
	devices, err := scan(s.from, only[string], "SELECT device FROM members INDEXED BY members_by_device WHERE +table_id = ?", id)
	s.note(err)
	for _, device := range devices {
		s.exec("INSERT OR IGNORE INTO members (table_id, device, person) VALUES (?, ?, 1)", id, device)
	}
	if len(devices) != 1 {
		s.lost[id] = true
	}
}

// copyAll reads from both ends, as far as the damage, and reports whether there was none.
func (s *salvager) copyAll(name string) (whole bool) {
	all := fmt.Sprintf("SELECT * FROM %q ORDER BY 1", name)
	return s.copy(name, all) || s.copy(name, all+" DESC")
}

// copy inserts the rows of a query, and reports whether it could read them all.
func (s *salvager) copy(name, query string, args ...any) (whole bool) {
	rows, err := s.from.Query(query, args...)
	if err != nil {
		return s.note(err)
	}
	defer rows.Close()
	columns, _ := rows.Columns()
	insert, err := s.to.Prepare(fmt.Sprintf("INSERT OR IGNORE INTO %q VALUES (?%s)", name, strings.Repeat(", ?", len(columns)-1)))
	if err != nil {
		return s.note(err)
	}
	defer insert.Close()
	values, into := make([]any, len(columns)), make([]any, len(columns))
	for i := range values {
		into[i] = &values[i]
	}
	for err == nil && rows.Next() {
		if err = rows.Scan(into...); err == nil {
			_, err = insert.Exec(values...)
		}
	}
	return s.note(errors.Join(err, rows.Err()))
}

func (s *salvager) exec(statement string, args ...any) {
	_, err := s.to.Exec(statement, args...)
	s.note(err)
}

// note reports whether a step went well. Any failure but damage fails the whole salvage.
func (s *salvager) note(err error) (well bool) {
	if s.err == nil && !isDamage(err) {
		s.err = err
	}
	return err == nil
}
