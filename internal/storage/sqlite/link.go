package sqlite

import (
	"database/sql"
	"errors"
	"time"

	"nukerisk/internal/app/addedmaps"
	"nukerisk/internal/app/players"
	"nukerisk/internal/table/journal"
)

// MoveDevice shows decide the two sides of a link, and makes its move, in one transaction.
func (s *Store) MoveDevice(link players.Link, hash string, decide func(from, to players.Side) (*players.Move, error)) error {
	return s.commit(func(tx *sql.Tx) error {
		from, to, err := sidesOf(tx, link, hash)
		if err != nil {
			return err
		}
		move, err := decide(from, to)
		if move == nil {
			return err
		}
		err = exec(tx, "INSERT INTO devices (id, player, sealed) VALUES (?, ?, ?) ON CONFLICT (id) DO UPDATE SET player = excluded.player, sealed = excluded.sealed",
			link.Device, to.ID, move.Sealed)
		if err != nil {
			return err
		} else if !move.Merge {
			return disown(tx, link.Device)
		}
		return merge(tx, from.Player, to.ID, move.Displaces)
	})
}

func sidesOf(tx *sql.Tx, link players.Link, hash string) (from, to players.Side, err error) {
	var now journal.PlayerID
	if err = tx.QueryRow(playerOf, link.Device).Scan(&now); err != nil {
		return from, to, err
	} else if now != link.Player {
		return from, to, players.ErrRelinked
	}
	if to.Player, err = playerBy(tx, "code", hash); err == nil {
		from.Player, err = playerWithID(tx, link.Player)
	}
	for _, side := range []*players.Side{&from, &to} {
		if err == nil {
			side.Tables, err = scan(tx, membershipFields, memberships, side.ID)
		}
	}
	return from, to, err
}

// merge gives one player all that another has. At the tables with some keys, the giver's place is the one to keep.
func merge(tx *sql.Tx, from players.Player, to journal.PlayerID, displaces []string) error {
	err := exec(tx, "DELETE FROM members WHERE device = ? AND table_id IN (SELECT id FROM tables WHERE key IN (SELECT value FROM json_each(?)))", to, jsonList(displaces))
	for _, name := range []string{"members", "openers", "past"} {
		err = errors.Join(err, exec(tx, "UPDATE OR IGNORE "+name+" SET device = ? WHERE device = ?", to, from.ID))
	}
	return errors.Join(err,
		mergeMaps(tx, from.ID, to),
		mergeResults(tx, from.ID, to),
		exec(tx, "DELETE FROM members WHERE device = ?", from.ID),
		exec(tx, "UPDATE players SET name = ? WHERE id = ? AND name = ''", from.Name, to),
		exec(tx, "REPLACE INTO players (id, disowned, created) VALUES (?, 1, ?)", from.ID, time.Now().UnixMilli()),
		makeRoom(tx, from.ID))
}

// mergeMaps keeps both of two different maps of one name.
func mergeMaps(tx *sql.Tx, from, to journal.PlayerID) error {
	if err := exec(tx, "UPDATE OR IGNORE maps SET device = ? WHERE device = ?", to, from); err != nil {
		return err
	}
	namesakes, err := scan(tx, only[string], "SELECT id FROM maps WHERE device = ? ORDER BY id", from)
	if err != nil {
		return err
	}
	for _, id := range namesakes {
		m, err := findMap(tx, from, id)
		if err == nil {
			m, err = m.Beside(func(id string) (addedmaps.Stored, error) { return findMap(tx, to, id) })
		}
		if err == nil {
			err = exec(tx, "UPDATE OR REPLACE maps SET device = ?, id = ?, listing = ?, body = ? WHERE device = ? AND id = ?", to, m.ID, m.Listing, m.Body, from, id)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// checkNotMerged refuses a write for a player whom no device and no code can reach. That is
// one who has been merged into another since the request began, and what he got would be lost.
func checkNotMerged(tx *sql.Tx, player journal.PlayerID) error {
	var merged bool
	err := tx.QueryRow(`SELECT EXISTS (SELECT 1 FROM players WHERE id = ?1 AND disowned AND code IS NULL)
		AND NOT EXISTS (SELECT 1 FROM devices WHERE player = ?1)`, player).Scan(&merged)
	if merged {
		return players.ErrRelinked
	}
	return err
}
