package hall

import (
	"nukerisk/internal/app/players"
	"nukerisk/internal/server/notify"
	"nukerisk/internal/table"
)

// Players returns the people of the hall's store, and their devices.
func (h *Hall) Players() *players.Registry { return h.players }

// Sender returns what sends the tables' alerts.
func (h *Hall) Sender() *notify.Sender { return h.sender }

// CheckWebhook says why the server would not post to an address, if it would not.
func (h *Hall) CheckWebhook(address string) error { return h.sender.CheckWebhook(address) }

// resident returns the table with a key if it is in memory, or nil.
func (h *Hall) resident(key string) *resident {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.tables[key]
}

// use runs work on the table with either key.
func (h *Hall) use(key string, work func(*table.Table) error) error {
	t, err := h.hold(key)
	if err != nil {
		return err
	}
	defer h.release(t)
	return work(t.Table)
}

// IsLooking reports whether a person has a table in front of him.
func (h *Hall) IsLooking(key string, person int) bool {
	t := h.resident(key)
	return t != nil && t.IsLooking(person)
}

// DropWebhook removes a table's webhook, which its service has disowned.
func (h *Hall) DropWebhook(key, address string) error {
	return h.use(key, func(t *table.Table) error { return t.DropWebhook(address) })
}

// ShutOutOthers leaves a device the only one that speaks for its person at a table.
func (h *Hall) ShutOutOthers(key string, device table.Device) error {
	return h.use(key, func(t *table.Table) error { return t.ShutOutOthers(device) })
}

// ForgetMembers has those of some tables that are in memory read their members again.
func (h *Hall) ForgetMembers(keys []string) {
	for _, key := range keys {
		if t := h.resident(key); t != nil {
			t.ForgetMembers()
		}
	}
}
