package hall

import (
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/storage/sqlite"
	"nukerisk/internal/table"
)

// Create opens a table with the visitor as its host, and returns its key. With
// a file to go on from, it is work for [Hall.Upload].
func (h *Hall) Create(visitor Visitor, request api.NewTable) (string, error) {
	plan, err := table.NewPlan(visitor.Device, request, visitorsShelf{h, visitor, request.From})
	if err != nil {
		return "", err
	}
	return h.open(plan, visitor.opener())
}

// Open opens a table that another table has planned, and returns its key.
func (h *Hall) Open(plan *table.Plan) (string, error) {
	return h.open(plan, h.guestbook.find(plan.Opener()).opener())
}

func (h *Hall) open(plan *table.Plan, opener sqlite.Opener) (string, error) {
	keys, config := table.NewKeys(), h.shared
	if err := h.shares.reserve(keys.Key, opener); err != nil {
		return "", err
	}
	defer h.shares.settle(keys.Key)
	config.Store = account{h.store, opener}
	t := h.holdKeys(config, keys)
	defer h.release(t)
	if err := t.Open(plan); err != nil {
		return "", err
	}
	t.loaded.Store(true)
	return t.key, nil
}

// Has reports whether a table with that key is stored.
func (h *Hall) Has(key string) bool {
	_, err := h.store.Find(key)
	return err == nil
}

// Visit lets a visitor in at the table that has either key.
func (h *Hall) Visit(key string, visitor Visitor) (visit *table.Visit, err error) {
	t, err := h.hold(key)
	if err != nil {
		return nil, err
	}
	h.guestbook.count(visitor, 1)
	leave := func() {
		h.guestbook.count(visitor, -1)
		h.release(t)
	}
	err = h.load(t, func() error {
		visit, err = t.Visit(key, visitor.Device, leave)
		return err
	})
	if err != nil {
		leave()
	}
	return visit, err
}

// List returns a device's tables, the latest first.
func (h *Hall) List(device table.Device) ([]api.Summary, error) {
	memberships, err := h.store.Memberships(string(device))
	if err != nil {
		return nil, h.unread(err)
	}
	tables := []api.Summary{}
	for _, m := range memberships {
		if summary, listed := m.Listing(h.isDamaged(m.Key)); listed {
			tables = append(tables, summary)
		}
	}
	return tables, nil
}

// Delete removes a table for its host.
func (h *Hall) Delete(key string, device table.Device) error {
	return h.use(key, func(t *table.Table) error { return t.Delete(device) })
}

// Unlist takes a table off a device's list.
func (h *Hall) Unlist(key string, device table.Device) error {
	return h.use(key, func(t *table.Table) error { return t.Unlist(device) })
}
