package sqlite

import (
	"database/sql"
	"errors"
	"time"

	"nukerisk/internal/app/players"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/table/journal"
)

// maxPlayers bounds those with a code or alerts. Past it, the oldest who has no game gives way.
var maxPlayers = 100_000

const playerOf = "SELECT coalesce((SELECT player FROM devices WHERE id = ?1), (SELECT '' FROM players WHERE id = ?1 AND disowned), ?1)"

// PlayerOf returns whom a device speaks for: itself, unless it has been linked. That
// is nobody, "", for a player's first device once he has shut it out.
func (s *Store) PlayerOf(device players.DeviceID) (journal.PlayerID, error) {
	found, err := query(s, only[journal.PlayerID], playerOf, device)
	if err != nil {
		return "", err
	}
	return found[0], nil
}

// Player returns a player, who has no devices if he has no row.
func (s *Store) Player(id journal.PlayerID) (p players.Player, err error) {
	err = s.mending(func() error {
		p, err = playerWithID(s.reader, id)
		return err
	})
	return p, err
}

func playerWithID(db querier, id journal.PlayerID) (players.Player, error) {
	p, err := playerBy(db, "id", id)
	if errors.Is(err, players.ErrNoCode) {
		return players.Player{ID: id}, nil
	}
	return p, err
}

func playerBy(db querier, column string, value any) (players.Player, error) {
	found, err := scan(db, func(p *players.Player) []any { return []any{&p.ID, &p.Name, &p.Code, &p.Devices} },
		"SELECT id, name, coalesce(code, ''), (SELECT count(*) FROM devices WHERE player = p.id) FROM players p WHERE "+column+" = ?", value)
	if err != nil {
		return players.Player{}, err
	} else if len(found) == 0 {
		return players.Player{}, players.ErrNoCode
	}
	return found[0], nil
}

// SealedCode returns a device's copy of its player's code, if it has one.
func (s *Store) SealedCode(device players.DeviceID) ([]byte, error) {
	found, err := query(s, only[[]byte], "SELECT sealed FROM devices WHERE id = ?", device)
	if err != nil || len(found) == 0 {
		return nil, err
	}
	return found[0], nil
}

// SetName names a player, if he has a row.
func (s *Store) SetName(player journal.PlayerID, name string) error {
	_, err := s.change("UPDATE players SET name = ? WHERE id = ?", name, player)
	return err
}

// enrol gives a player and his device their rows, if they have none.
func enrol(tx *sql.Tx, link players.Link) error {
	if err := checkNotMerged(tx, link.Player); err != nil {
		return err
	}
	added, err := changes(tx.Exec("INSERT OR IGNORE INTO players (id, created) VALUES (?, ?)", link.Player, time.Now().UnixMilli()))
	if err == nil && added {
		err = makeRoom(tx, link.Player)
	}
	if err == nil && string(link.Device) == string(link.Player) {
		_, err = tx.Exec("INSERT OR IGNORE INTO devices (id, player) SELECT id, id FROM players WHERE id = ? AND NOT disowned", link.Player)
	}
	if err != nil {
		return err
	}
	err = tx.QueryRow("SELECT 1 FROM devices WHERE id = ? AND player = ?", link.Device, link.Player).Scan(new(int))
	if errors.Is(err, sql.ErrNoRows) {
		return players.ErrShutOut
	}
	return err
}

func makeRoom(tx *sql.Tx, newcomer journal.PlayerID) error {
	var count int
	if err := tx.QueryRow("SELECT count(*) FROM players").Scan(&count); err != nil || count <= maxPlayers {
		return err
	}
	made, err := changes(tx.Exec(`DELETE FROM players WHERE rowid = (
		SELECT rowid FROM players p WHERE id != ? AND NOT EXISTS (SELECT 1 FROM members WHERE device = p.id) ORDER BY rowid LIMIT 1)`, newcomer))
	if err == nil && !made {
		return api.Errorf(api.CodeLimit, "The server has its limit of %d players with a code or alerts. Tell whoever runs it.", maxPlayers)
	}
	return err
}

// SetCode gives a player a new code, and shuts out all his devices but one. Unless
// it is to replace one, it does nothing if he has a code.
func (s *Store) SetCode(link players.Link, hash string, sealed []byte, replace bool) error {
	return s.commit(func(tx *sql.Tx) error {
		if err := enrol(tx, link); err != nil {
			return err
		}
		if p, err := playerWithID(tx, link.Player); err != nil || p.Code != "" && !replace {
			return err
		}
		others, err := scan(tx, only[players.DeviceID], "SELECT id FROM devices WHERE player = ? AND id != ?", link.Player, link.Device)
		for _, device := range others {
			err = errors.Join(err, unlink(tx, device))
		}
		return errors.Join(err,
			exec(tx, "UPDATE players SET code = ? WHERE id = ?", hash, link.Player),
			exec(tx, "UPDATE devices SET sealed = ? WHERE id = ?", sealed, link.Device))
	})
}

// Unlink parts a device from its player.
func (s *Store) Unlink(device players.DeviceID) error {
	return s.commit(func(tx *sql.Tx) error { return unlink(tx, device) })
}

func unlink(tx *sql.Tx, device players.DeviceID) error {
	return errors.Join(disown(tx, device), exec(tx, "DELETE FROM devices WHERE id = ?", device))
}

// disown ends what a device has had of its player.
func disown(tx *sql.Tx, device players.DeviceID) error {
	return errors.Join(
		exec(tx, "UPDATE players SET disowned = 1 WHERE id = ?", device),
		exec(tx, "DELETE FROM outbox WHERE recipient = ?", device))
}

// maxPast bounds the summaries that outlive their games. The oldest give way.
const maxPast = 50_000

// keepPast copies the summary of a table, if it has finished, for each of its people.
func keepPast(tx *sql.Tx, id int64) error {
	return errors.Join(
		exec(tx, `INSERT INTO past (device, person, summary) SELECT device, person, summary FROM members JOIN tables ON id = table_id
			WHERE id = ? AND person != 0 AND iif(json_valid(summary), summary ->> 'phase', '') = 'finished'`, id),
		exec(tx, "DELETE FROM past WHERE id <= (SELECT max(id) FROM past) - ?", maxPast))
}

// Past returns a player's latest finished games that have been deleted, up to so many. They have no keys.
func (s *Store) Past(player journal.PlayerID, most int) ([]journal.Membership, error) {
	return query(s, func(m *journal.Membership) []any { return []any{&m.Person, &m.Summary} },
		"SELECT person, summary FROM past WHERE device = ? ORDER BY id DESC LIMIT ?", player, most)
}

func exec(tx *sql.Tx, statement string, args ...any) error {
	_, err := tx.Exec(statement, args...)
	return err
}
