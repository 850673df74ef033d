package hall

import (
	"nukerisk/internal/api"
	"nukerisk/internal/table"
)

// Create opens a table with the device as its host, and returns its key.
func (h *Hall) Create(device table.Device, request api.NewTable) (string, error) {
	var plan *table.Plan
	draw := func() (err error) {
		plan, err = table.NewPlan(device, request)
		return err
	}
	var err error
	if request.From != nil {
		err = h.Think(table.WorkReview, draw)
	} else {
		err = draw()
	}
	if err != nil {
		return "", err
	}
	return h.Open(plan)
}

// Open opens a planned table, and returns its key.
func (h *Hall) Open(plan *table.Plan) (string, error) {
	if stored, err := h.store.Count(); err != nil {
		return "", err
	} else if stored >= h.config.MaxTables {
		return "", api.Errorf(api.CodeLimit, "The server has its limit of %d games. Delete an old one first.", h.config.MaxTables)
	}
	t := h.holdKeys(table.NewKeys())
	defer h.release(t)
	if err := t.Open(plan); err != nil {
		return "", err
	}
	return t.key, nil
}

// Has reports whether a table with that key is stored.
func (h *Hall) Has(key string) bool {
	_, err := h.store.Find(key)
	return err == nil
}

// Visit lets a device in at the table that has either key.
func (h *Hall) Visit(key string, device table.Device) (*table.Visit, error) {
	t, err := h.hold(key)
	if err != nil {
		return nil, err
	}
	visit, err := t.Visit(key, device, func() { h.release(t) })
	h.noteDamage(t, err)
	if err != nil {
		h.release(t)
	}
	return visit, err
}

// List returns a device's tables, the latest first.
func (h *Hall) List(device table.Device) ([]api.Summary, error) {
	memberships, err := h.store.Memberships(string(device))
	tables := []api.Summary{}
	for _, m := range memberships {
		if summary, listed := m.Listing(h.isDamaged(m.Key)); listed {
			tables = append(tables, summary)
		}
	}
	return tables, err
}

// Delete removes a table for its host.
func (h *Hall) Delete(key string, device table.Device) error {
	t, err := h.hold(key)
	if err != nil {
		return err
	}
	defer h.release(t)
	return t.Delete(device)
}
