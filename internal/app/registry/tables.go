package registry

import (
	"nukerisk/internal/table"
	"nukerisk/internal/table/journal"
	"nukerisk/internal/table/setup"
)

// Open opens a table that counts against a creator's share, and returns its key.
func (r *Registry) Open(plan *setup.Plan, creator journal.Creator) (string, error) {
	keys := journal.NewKeys()
	if err := r.quota.reserve(keys.Key, creator); err != nil {
		return "", err
	}
	defer r.quota.settle(keys.Key)
	t := r.holdKeys(keys)
	defer r.release(t)
	if err := t.table.Open(plan, creator); err != nil {
		return "", err
	}
	t.loaded.Store(true)
	return t.key, nil
}

// Exists reports whether a table with that key is stored.
func (r *Registry) Exists(key string) bool {
	_, found, _ := r.store.Find(key)
	return found
}

// Visit lets a player in at the table that has either key. It stays in memory until the visit ends.
func (r *Registry) Visit(key string, player journal.Creator, maps setup.AddedMaps) (visit *table.Visit, err error) {
	t, err := r.hold(key)
	if err != nil {
		return nil, err
	}
	visitor := table.Visitor{
		Player: player.Player, Maps: maps, Use: r.Use, Left: func() { r.release(t) },
		Open: func(plan *setup.Plan) (string, error) { return r.Open(plan, player) },
	}
	err = r.load(t, func() error {
		visit, err = t.table.Visit(key, visitor)
		return err
	})
	if err != nil {
		r.release(t)
	}
	return visit, err
}

// Use runs work on the table with either key.
func (r *Registry) Use(key string, work func(*table.Table) error) error {
	t, err := r.hold(key)
	if err != nil {
		return err
	}
	defer r.release(t)
	return work(t.table)
}

// ifInMemory returns the table with a key, or nil if it is asleep.
func (r *Registry) ifInMemory(key string) *table.Table {
	r.mu.Lock()
	defer r.mu.Unlock()
	if t := r.tables[key]; t != nil {
		return t.table
	}
	return nil
}

// IsLooking reports whether a person has a table in front of him.
func (r *Registry) IsLooking(key string, person journal.Person) bool {
	t := r.ifInMemory(key)
	return t != nil && t.IsLooking(person)
}

// DropWebhook removes a table's webhook, which its service has disowned.
func (r *Registry) DropWebhook(key, address string) error {
	return r.Use(key, func(t *table.Table) error { return t.DropWebhook(address) })
}

// ReportWebhook tells a table why a post to its channel did not arrive.
func (r *Registry) ReportWebhook(key, address, trouble string) error {
	return r.Use(key, func(t *table.Table) error { return t.ReportWebhook(address, trouble) })
}

// Webhook returns the address of a table's channel, for its host.
func (r *Registry) Webhook(key string, player journal.PlayerID) (keys journal.Keys, address string, err error) {
	err = r.Use(key, func(t *table.Table) error {
		keys, address, err = t.Webhook(player)
		return err
	})
	return keys, address, err
}

// ShutOutOthers leaves a player the only one who speaks for his person at a table.
func (r *Registry) ShutOutOthers(key string, player journal.PlayerID) error {
	return r.Use(key, func(t *table.Table) error { return t.ShutOutOthers(player) })
}

// Reload has those of some tables that are in memory read their members again.
func (r *Registry) Reload(keys []string) {
	for _, key := range keys {
		if t := r.ifInMemory(key); t != nil {
			t.Reload()
		}
	}
}
