package sqlite

import (
	"encoding/json"

	"nukerisk/internal/table/journal"
)

// Usage counts the stored tables, but for those with the given keys.
func (s *Store) Usage(creator journal.Creator, except []string) (journal.Usage, error) {
	rows, err := query(s, func(u *journal.Usage) []any { return []any{&u.All, &u.Player, &u.Address} }, `
		WITH excepted AS (SELECT id FROM tables WHERE key IN (SELECT value FROM json_each(?3)))
		SELECT (SELECT count(*) FROM tables) - (SELECT count(*) FROM excepted),
			(SELECT count(*) FROM openers WHERE device = ?1 AND table_id NOT IN excepted),
			(SELECT count(*) FROM openers WHERE address = ?2 AND table_id NOT IN excepted)`,
		creator.Player, creator.Address, jsonList(except))
	if err != nil {
		return journal.Usage{}, err
	}
	return rows[0], nil
}

func jsonList(keys []string) string {
	list, _ := json.Marshal(keys)
	return string(list)
}
