package sqlite

import (
	"database/sql"
	"encoding/json"

	"nukerisk/internal/table"
)

// An Opener is whose share a table counts against: a device and an address, both as hashes.
type Opener struct{ Device, Address string }

// Usage counts tables: all of them, and those of one opener.
type Usage struct{ All, Device, Address int }

// CreateFor is Create, and counts the table against its opener.
func (s *Store) CreateFor(opener Opener, key, watchKey string, batch table.Batch) (id int64, err error) {
	err = s.commitBatch(&id, batch, func(tx *sql.Tx) error {
		if id, err = s.statements.create(tx, key, watchKey, batch); err == nil {
			_, err = tx.Exec("INSERT INTO openers (table_id, device, address) VALUES (?, ?, ?)", id, opener.Device, opener.Address)
		}
		return err
	})
	return id, err
}

// Usage counts the stored tables, but for those with the given keys.
func (s *Store) Usage(opener Opener, except []string) (Usage, error) {
	rows, err := query(s, func(u *Usage) []any { return []any{&u.All, &u.Device, &u.Address} }, `
		WITH excepted AS (SELECT id FROM tables WHERE key IN (SELECT value FROM json_each(?3)))
		SELECT (SELECT count(*) FROM tables) - (SELECT count(*) FROM excepted),
			(SELECT count(*) FROM openers WHERE device = ?1 AND table_id NOT IN excepted),
			(SELECT count(*) FROM openers WHERE address = ?2 AND table_id NOT IN excepted)`,
		opener.Device, opener.Address, jsonList(except))
	if err != nil {
		return Usage{}, err
	}
	return rows[0], nil
}

func jsonList(keys []string) string {
	list, _ := json.Marshal(keys)
	return string(list)
}
