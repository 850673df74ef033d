package sqlite

import (
	"database/sql"
	"time"
)

// TouchLobbies notes that somebody has just been at those of the tables that are lobbies.
func (s *Store) TouchLobbies(keys []string) error {
	if len(keys) == 0 {
		return nil
	}
	return s.commit(func(tx *sql.Tx) error {
		_, err := tx.Exec("UPDATE lobbies SET touched = ? WHERE table_id IN (SELECT id FROM tables WHERE key IN (SELECT value FROM json_each(?)))",
			time.Now().UnixMilli(), jsonList(keys))
		return err
	})
}

// ExpireLobbies deletes the lobbies last touched before a time, and returns their keys.
func (s *Store) ExpireLobbies(before int64) (keys []string, err error) {
	err = s.commit(func(tx *sql.Tx) error {
		keys, err = scan(tx, only[string], "DELETE FROM tables WHERE id IN (SELECT table_id FROM lobbies WHERE touched < ?) RETURNING key", before)
		return err
	})
	if err != nil {
		return nil, err
	}
	return keys, nil
}
