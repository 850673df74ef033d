package sqlite

import (
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"time"

	"nukerisk/internal/app/addedmaps"
	"nukerisk/internal/table/journal"
)

// ErrNoMaps says that a folder has no database yet, or one from before maps could be added.
var ErrNoMaps = errors.New("its database is missing, or an older release has it open")

// Attach opens the database in dir for its maps, beside a server that may be running. It migrates and repairs nothing.
func Attach(dir string) (*Store, error) {
	path, err := filepath.Abs(filepath.Join(dir, FileName))
	if err != nil {
		return nil, err
	}
	if _, err := os.Stat(path); errors.Is(err, os.ErrNotExist) {
		return nil, ErrNoMaps
	}
	s := &Store{path: path, attached: true, writes: make(chan *write), closing: make(chan struct{})}
	if s.writer, err = connect(path, "mode=rw&"+durably); err != nil {
		return nil, err
	}
	s.reader = s.writer
	s.running.Go(s.commitLoop)
	found, err := query(s, only[string], "SELECT name FROM sqlite_schema WHERE name = 'maps'")
	if err == nil && len(found) == 0 {
		err = ErrNoMaps
	}
	if err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

// MapListings returns the listings of a player's own maps and then of everybody's, each by id.
func (s *Store) MapListings(player journal.PlayerID) ([]string, error) {
	return query(s, only[string], "SELECT listing FROM maps WHERE device IN (?, ?) ORDER BY device DESC, id", player, addedmaps.Everybody)
}

// Map returns a player's own map of an id, or everybody's.
func (s *Store) Map(player journal.PlayerID, id string) (m addedmaps.Stored, err error) {
	err = s.mending(func() error {
		m, err = findMap(s.reader, player, id)
		return err
	})
	return m, err
}

func findMap(db querier, player journal.PlayerID, id string) (addedmaps.Stored, error) {
	found, err := scan(db, func(m *addedmaps.Stored) []any { return []any{&m.ID, &m.Listing, &m.Body} },
		"SELECT id, listing, body FROM maps WHERE device IN (?, ?) AND id = ?", player, addedmaps.Everybody, id)
	if err != nil {
		return addedmaps.Stored{}, err
	} else if len(found) == 0 {
		return addedmaps.Stored{}, addedmaps.ErrNoMap
	}
	return found[0], nil
}

// MapUsage counts the uploaded maps, but for the one that an owner's map of an id would replace.
func (s *Store) MapUsage(owner journal.Creator, id string) (journal.Usage, error) {
	rows, err := query(s, func(u *journal.Usage) []any { return []any{&u.All, &u.Player, &u.Address} }, `
		SELECT count(*), count(*) FILTER (WHERE device = ?1), count(*) FILTER (WHERE address = ?2)
		FROM maps WHERE device != ?4 AND (device, id) != (?1, ?3)`, owner.Player, owner.Address, id, addedmaps.Everybody)
	if err != nil {
		return journal.Usage{}, err
	}
	return rows[0], nil
}

// PutMap stores a map, in place of its owner's map of that id if there is one.
func (s *Store) PutMap(owner journal.Creator, m addedmaps.Stored) (replaced bool, err error) {
	err = s.commit(func(tx *sql.Tx) error {
		if owner.Player != addedmaps.Everybody {
			if err := checkNotMerged(tx, owner.Player); err != nil {
				return err
			}
		}
		if replaced, err = changes(tx.Exec(deleteMap, owner.Player, m.ID)); err != nil {
			return err
		}
		_, err := tx.Exec("INSERT INTO maps (device, id, address, used, listing, body) VALUES (?, ?, ?, ?, ?, ?)",
			owner.Player, m.ID, owner.Address, time.Now().UnixMilli(), m.Listing, m.Body)
		return err
	})
	return replaced, err
}

const deleteMap = "DELETE FROM maps WHERE device = ? AND id = ?"

// DeleteMap removes an owner's map.
func (s *Store) DeleteMap(player journal.PlayerID, id string) error {
	deleted, err := s.change(deleteMap, player, id)
	if err == nil && !deleted {
		return addedmaps.ErrNoMap
	}
	return err
}

// TouchMap notes that a player has used a map of his own.
func (s *Store) TouchMap(player journal.PlayerID, id string) error {
	_, err := s.change("UPDATE maps SET used = ? WHERE device = ? AND id = ?", time.Now().UnixMilli(), player, id)
	return err
}

// DeleteStalestMap removes the uploaded map that was used longest ago, if that was before a time.
func (s *Store) DeleteStalestMap(before time.Time) (deleted bool, err error) {
	return s.change("DELETE FROM maps WHERE rowid = (SELECT rowid FROM maps WHERE device != ? AND used < ? ORDER BY used LIMIT 1)",
		addedmaps.Everybody, before.UnixMilli())
}

// change commits one statement, and reports whether it met a row.
func (s *Store) change(statement string, args ...any) (changed bool, err error) {
	err = s.commit(func(tx *sql.Tx) (err error) {
		changed, err = changes(tx.Exec(statement, args...))
		return err
	})
	return changed, err
}

func changes(result sql.Result, err error) (bool, error) {
	if err != nil {
		return false, err
	}
	rows, err := result.RowsAffected()
	return rows > 0, err
}
