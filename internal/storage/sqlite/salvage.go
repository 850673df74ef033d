package sqlite

import (
	"cmp"
	"database/sql"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/pressly/goose/v3"
)

// A salvager copies what can be read of a damaged database into a new one.
type salvager struct {
	from *sql.DB
	to   *sql.Tx
	losses
	// err is the first failure that is not the damage itself.
	err error
}

// losses are what a salvage could not keep.
type losses struct {
	// tables are the ids of the games that can no longer be played.
	tables []int64
	// notes say what else is missing, in words for the log.
	notes []string
}

func (l *losses) add(format string, args ...any) {
	l.notes = append(l.notes, fmt.Sprintf(format, args...))
}

func (l losses) describe() string { return cmp.Or(strings.Join(l.notes, "; "), "none") }

// salvage makes the new database at path.
func salvage(damaged *sql.DB, path string) (losses, error) {
	if err := createPrivate(path); err != nil {
		return losses{}, err
	}
	fresh, err := connect(path, "_pragma=journal_mode(OFF)&_pragma=synchronous(OFF)")
	if err != nil {
		return losses{}, err
	}
	defer fresh.Close()
	s := &salvager{from: damaged}
	if s.to, err = fresh.Begin(); err != nil {
		return losses{}, err
	}
	defer s.to.Rollback()
	if err := s.run(); err != nil {
		return losses{}, err
	}
	return s.losses, s.to.Commit()
}

func (s *salvager) run() error {
	// The schema is the file's own, which may be an older release's.
	type object struct {
		kind, name, definition string
		hasRowID, byTable      bool
	}
	schema, err := scan(s.from, func(o *object) []any { return []any{&o.kind, &o.name, &o.definition, &o.hasRowID, &o.byTable} }, `
		SELECT type, name, sql, sql NOT LIKE '%WITHOUT ROWID', EXISTS (SELECT 1 FROM pragma_table_info(o.name) c WHERE c.name = 'table_id')
		FROM sqlite_schema o WHERE name NOT LIKE 'sqlite%' ORDER BY rowid`)
	if err != nil {
		return err
	}
	for _, o := range schema {
		s.exec(o.definition)
	}
	s.copy("sqlite_sequence", "SELECT * FROM sqlite_sequence WHERE name = 'tables'")
	// Each comes after those that it refers to, since it was made after them.
	for _, o := range schema {
		switch {
		case o.kind != "table":
		case !o.hasRowID:
			s.copyByTable(o.name)
		case !s.copyByRowID(o.name) && o.name == goose.DefaultTablename:
			return errors.New("the schema's version cannot be read")
		case o.byTable:
			s.exec(fmt.Sprintf("DELETE FROM %q WHERE table_id NOT IN (SELECT id FROM tables)", o.name))
		case o.name == "devices":
			s.settlePlayers()
		}
	}
	slices.Sort(s.tables)
	s.tables = slices.Compact(s.tables)
	for _, id := range s.tables {
		// A log without its end would pass for an earlier position. One without its start cannot.
		s.exec("DELETE FROM entries WHERE table_id = ? AND number = 1", id)
		s.exec("UPDATE tables SET summary = '', due = NULL WHERE id = ?", id)
	}
	return s.err
}

// copyByRowID copies every row that is on a sound page, and makes what it can
// of the others from the indexes. It reports whether all could be read.
func (s *salvager) copyByRowID(name string) (whole bool) {
	columns, err := scan(s.to, only[string], "SELECT name FROM pragma_table_info(?)", name)
	s.note(err)
	// The rows keep their numbers, by which the indexes know them.
	list := `rowid, "` + strings.Join(columns, `", "`) + `"`
	copyFrom := func(first int64) (next int64, done bool) {
		done = s.copy(fmt.Sprintf("%q (%s)", name, list), fmt.Sprintf("SELECT %s FROM %q NOT INDEXED WHERE rowid >= ? ORDER BY rowid", list, name), first)
		s.note(s.to.QueryRow(fmt.Sprintf("SELECT coalesce(max(rowid), 0) FROM %q", name)).Scan(&next))
		return max(first, next) + 1, done
	}
	next, done := copyFrom(0)
	if done {
		return true
	}
	// A damaged page ends a query, so the rows behind it are sought one number at a time.
	indexed := s.readIndexes(name)
	var last int64
	s.note(s.from.QueryRow(fmt.Sprintf("SELECT coalesce(max(rowid), 0) FROM %q NOT INDEXED", name)).Scan(&last))
	for id := range indexed {
		last = max(last, id)
	}
	for !done && next <= last && s.err == nil {
		next, done = copyFrom(next)
	}
	kept, err := scan(s.to, only[int64], fmt.Sprintf("SELECT rowid FROM %q", name))
	s.note(err)
	for _, id := range kept {
		delete(indexed, id)
	}
	s.rebuild(name, indexed)
	return false
}

// A remnant is those columns of a row that its indexes hold.
type remnant map[string]any

// readIndexes returns what a table's indexes hold, by the numbers of the rows.
func (s *salvager) readIndexes(name string) map[int64]remnant {
	type index struct{ name, column string }
	indexes, err := scan(s.to, func(i *index) []any { return []any{&i.name, &i.column} },
		"SELECT l.name, c.name FROM pragma_index_list(?) l, pragma_index_info(l.name) c WHERE NOT l.partial AND c.seqno = 0", name)
	s.note(err)
	type entry struct {
		rowID int64
		value any
	}
	remnants := map[int64]remnant{}
	for _, i := range indexes {
		for _, order := range bothEnds {
			entries, err := scan(s.from, func(e *entry) []any { return []any{&e.rowID, &e.value} },
				fmt.Sprintf("SELECT rowid, %[1]q FROM %[2]q INDEXED BY %[3]q ORDER BY %[1]q %[4]s", i.column, name, i.name, order))
			for _, e := range entries {
				if remnants[e.rowID] == nil {
					remnants[e.rowID] = remnant{}
				}
				remnants[e.rowID][i.column] = e.value
			}
			if s.note(err) {
				break
			}
		}
	}
	return remnants
}

// bothEnds are the orders in which to read as far as a damaged page.
var bothEnds = []string{"ASC", "DESC"}

// rebuilds are the rows that are of use with no more than their indexes hold. Each
// statement takes a row's number and then some columns, and skips a row that lacks what it needs.
var rebuilds = map[string]struct {
	statement string
	columns   []string
	without   string
}{
	// It is made due, so that its summary is written again.
	"tables": {"INSERT OR IGNORE INTO tables (id, key, watch_key, due) VALUES (?, ?, coalesce(?, lower(hex(randomblob(10)))), 1)", []string{"key", "watch_key"}, "their summaries"},
	// His first device is kept out, unless settlePlayers finds that it is still his.
	"players": {"INSERT OR IGNORE INTO players (rowid, id, code, disowned, created) VALUES (?, ?, ?, 1, 0)", []string{"id", "code"}, "their names"},
	"devices": {"INSERT OR IGNORE INTO devices (rowid, id, player) VALUES (?, ?, ?)", []string{"id", "player"}, "their alerts and their copies of the code"},
	"openers": {"INSERT OR IGNORE INTO openers (table_id, device, address) VALUES (?, ?, ?)", []string{"device", "address"}, "any loss"},
}

// rebuild makes what it can of the rows that could not be read, and notes the loss.
func (s *salvager) rebuild(name string, missing map[int64]remnant) {
	way, rebuilt := rebuilds[name], 0
	for _, id := range slices.Sorted(maps.Keys(missing)) {
		values := []any{id}
		for _, column := range way.columns {
			values = append(values, missing[id][column])
		}
		if way.statement != "" {
			made, err := changes(s.to.Exec(way.statement, values...))
			if s.note(err); made {
				rebuilt++
				continue
			}
		}
		if name == "tables" {
			s.tables = append(s.tables, id)
		}
	}
	if rebuilt > 0 {
		s.add("%s: %d rebuilt without %s", name, rebuilt, way.without)
	}
	if len(missing) == 0 {
		s.add("%s: an unknown number", name)
	} else if rebuilt < len(missing) {
		s.add("%s: %d", name, len(missing)-rebuilt)
	}
}

// settlePlayers gives each device a player. A first device is let in only if its own row says that it is his.
func (s *salvager) settlePlayers() {
	s.exec("INSERT OR IGNORE INTO players (id, disowned, created) SELECT player, 1, 0 FROM devices")
	s.exec("UPDATE players SET disowned = 0 WHERE id IN (SELECT id FROM devices WHERE id = player)")
}

// copyByTable copies the rows of each table by themselves, so that a page costs only those that it held.
func (s *salvager) copyByTable(name string) {
	ids, err := scan(s.to, only[int64], "SELECT id FROM tables")
	s.note(err)
	key, err := scan(s.to, only[string], "SELECT name FROM pragma_table_info(?) WHERE pk = 2", name)
	if s.note(err); len(key) == 0 {
		return
	}
	damaged := 0
	for _, id := range ids {
		if slices.ContainsFunc(bothEnds, func(order string) bool {
			return s.copy(strconv.Quote(name), fmt.Sprintf("SELECT * FROM %q WHERE table_id = ? ORDER BY %q %s", name, key[0], order), id)
		}) {
			continue
		}
		switch damaged++; name {
		case "entries":
			s.tables = append(s.tables, id)
		case "members":
			s.findMembers(id)
		}
	}
	if damaged > 0 {
		s.add("%s: some of those of %d games", name, damaged)
	}
}

// findMembers takes a table's devices from their index, which lacks the persons.
// A lone device is the host's. Of several nobody can tell which is whose, so the
// game is lost, and each may delete it.
func (s *salvager) findMembers(id int64) {
	devices, err := scan(s.from, only[string], "SELECT device FROM members INDEXED BY members_by_device WHERE +table_id = ?", id)
	whole := s.note(err)
	for _, device := range devices {
		s.exec("INSERT OR IGNORE INTO members (table_id, device, person) VALUES (?, ?, 1)", id, device)
	}
	if len(devices) != 1 || !whole {
		s.tables = append(s.tables, id)
	}
}

// copy inserts the rows of a query into a target, and reports whether it could read them all.
func (s *salvager) copy(target, query string, args ...any) (whole bool) {
	rows, err := s.from.Query(query, args...)
	if err != nil {
		return s.note(err)
	}
	defer rows.Close()
	columns, _ := rows.Columns()
	insert, err := s.to.Prepare(fmt.Sprintf("INSERT OR IGNORE INTO %s VALUES (?%s)", target, strings.Repeat(", ?", len(columns)-1)))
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
