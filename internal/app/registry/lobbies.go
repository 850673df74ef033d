package registry

import (
	"slices"
	"time"

	"nukerisk/internal/table"
)

const (
	// A lobby that nobody visits is deleted after lobbyLife.
	lobbyLife = 7 * 24 * time.Hour
	// expiryInterval is also the time that visitors have to come back after a restart.
	expiryInterval = time.Hour
)

// touch starts the life of any lobbies among the tables again.
func (r *Registry) touch(tables []*resident) error {
	keys := make([]string, len(tables))
	for i, t := range tables {
		keys[i] = t.key
	}
	err := r.store.TouchLobbies(keys)
	if err != nil {
		r.config.Log.Error("cannot note the visits to lobbies", "error", err)
	}
	return err
}

func (r *Registry) expireLobbies() {
	if r.touch(r.inMemory()) != nil {
		return
	}
	keys, err := r.store.ExpireLobbies(time.Now().Add(-lobbyLife).UnixMilli())
	if err != nil {
		r.config.Log.Error("cannot expire lobbies", "error", err)
	} else if len(keys) > 0 {
		r.config.Log.Info("lobbies expired", "count", len(keys))
	}
	for _, t := range r.inMemory() {
		if slices.Contains(keys, t.key) { // somebody came just too late
			t.table.Shut(table.ErrGone)
		}
	}
}
