package sqlite

import (
	"database/sql"
	"errors"
	"time"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/table/journal"
)

// Create stores a new table, counts it against its creator's share, and returns its id.
func (s *Store) Create(keys journal.Keys, creator journal.Creator, batch journal.Batch) (id int64, err error) {
	err = s.commitBatch(&id, batch, func(tx *sql.Tx) error {
		if err := tx.QueryRow("INSERT INTO tables (key, watch_key) VALUES (?, ?) RETURNING id", keys.Key, keys.WatchKey).Scan(&id); err != nil {
			return err
		} else if err := exec(tx, "INSERT INTO openers (table_id, device, address) VALUES (?, ?, ?)", id, creator.Player, creator.Address); err != nil {
			return err
		}
		return s.statements.add(tx, id, batch)
	})
	return id, err
}

// Append adds to a table. An entry whose number is taken fails the batch.
func (s *Store) Append(id int64, batch journal.Batch) error {
	return s.commitBatch(&id, batch, func(tx *sql.Tx) error { return s.statements.add(tx, id, batch) })
}

// commitBatch commits a write, which may set the table's id, together with the alerts of its batch.
func (s *Store) commitBatch(id *int64, batch journal.Batch, write func(*sql.Tx) error) error {
	var posted bool
	err := s.commit(func(tx *sql.Tx) (err error) {
		if err = write(tx); err == nil {
			posted, err = s.statements.addAlerts(tx, *id, batch)
		}
		return err
	})
	if posted && err == nil {
		select {
		case s.posted <- struct{}{}:
		default:
		}
	}
	return err
}

// Delete removes a table and all that belongs to it. The summary of a finished one stays in its members' records.
func (s *Store) Delete(id int64) error {
	return s.commit(func(tx *sql.Tx) error {
		if err := keepPast(tx, id); err != nil {
			return err
		}
		return exec(tx, "DELETE FROM tables WHERE id = ?", id)
	})
}

// statements are those that every move may need.
type statements struct{ entry, summary, started, push, withdraw *sql.Stmt }

func (st *statements) prepare(db *sql.DB) (err error) {
	for statement, text := range map[**sql.Stmt]string{
		&st.entry:    "INSERT INTO entries (table_id, number, at, body) VALUES (?, ?, ?, ?)",
		&st.summary:  "UPDATE tables SET summary = ?, due = nullif(?, 0), updated = ? WHERE id = ?",
		&st.started:  "DELETE FROM lobbies WHERE table_id = ?",
		&st.push:     pushAlert,
		&st.withdraw: withdrawAlerts,
	} {
		if *statement, err = db.Prepare(text); err != nil {
			return err
		}
	}
	return nil
}

func (st *statements) add(tx *sql.Tx, id int64, batch journal.Batch) error {
	if batch.Anew {
		if err := exec(tx, "DELETE FROM entries WHERE table_id = ?", id); err != nil {
			return err
		}
	}
	for _, entry := range batch.Rows {
		if _, err := tx.Stmt(st.entry).Exec(id, entry.Number, entry.At, entry.Body); err != nil {
			return err
		}
	}
	for device, person := range batch.Members {
		if err := checkNotMerged(tx, device); err != nil && person != journal.Nobody {
			return err
		}
		if _, err := tx.Exec("REPLACE INTO members (table_id, device, person) VALUES (?, ?, ?)", id, device, person); err != nil {
			return err
		}
	}
	if batch.Summary == (journal.Summary{}) {
		return nil
	}
	now := time.Now().UnixMilli()
	_, err := tx.Stmt(st.summary).Exec(batch.Summary.JSON, batch.Summary.Due, now, id)
	if err == nil && batch.Summary.Lobby {
		_, err = tx.Exec("REPLACE INTO lobbies (table_id, touched) VALUES (?, ?)", id, now)
	} else if err == nil {
		_, err = tx.Stmt(st.started).Exec(id)
	}
	return err
}

type write struct {
	run  func(*sql.Tx) error
	done chan error
}

// commit returns once run's changes are on disk, or have been undone.
func (s *Store) commit(run func(*sql.Tx) error) error {
	err := s.mending(func() error {
		w := &write{run: run, done: make(chan error, 1)}
		select {
		case s.writes <- w:
			return <-w.done
		case <-s.closing:
			return ErrClosed
		}
	})
	if _, refused := errors.AsType[*api.Error](err); err != nil && !refused {
		s.failing.Store(true)
	}
	return err
}

// Health says why nothing can be saved, or is nil. It writes only once a write has failed.
func (s *Store) Health() error {
	s.probing.Lock()
	defer s.probing.Unlock()
	if !s.failing.Swap(false) {
		return nil
	}
	return s.commit(func(tx *sql.Tx) error {
		_, err := tx.Exec("PRAGMA user_version = 0") // rewrites the first page as it is
		return err
	})
}

// commitLoop is the one writer. All that queued during one commit share the
// next, and so share its sync.
func (s *Store) commitLoop() {
	for {
		select {
		case first := <-s.writes:
			s.commitGroup(s.gather(first))
		case <-s.closing:
			return
		}
	}
}

const maxGroup = 512

func (s *Store) gather(first *write) []*write {
	group := []*write{first}
	for len(group) < maxGroup {
		select {
		case next := <-s.writes:
			group = append(group, next)
		default:
			return group
		}
	}
	return group
}

func (s *Store) commitGroup(group []*write) {
	err := s.transact(group)
	for i, w := range group {
		if err != nil && len(group) > 1 {
			// One table's fault must not fail the others.
			w.done <- s.transact(group[i : i+1])
		} else {
			w.done <- err
		}
	}
}

func (s *Store) transact(group []*write) error {
	tx, err := s.writer.Begin()
	if err != nil {
		return err
	}
	defer s.version.Add(1)
	defer tx.Rollback()
	for _, w := range group {
		if err := w.run(tx); err != nil {
			return err
		}
	}
	return tx.Commit()
}
