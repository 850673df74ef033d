package registry_test

import (
	"context"
	"time"

	"nukerisk/internal/app/registry"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/storage/sqlite"
	"nukerisk/internal/table"
	"nukerisk/internal/table/autoplay"
	"nukerisk/internal/table/journal"
	"nukerisk/internal/table/setup"
	"nukerisk/internal/table/summary"
	"nukerisk/internal/table/work"
)

// A harness is a registry on SQLite, with the few steps that the app puts round it.
type harness struct {
	*registry.Registry
	db *sqlite.Store
}

func newHarness(db *sqlite.Store, limits registry.Limits) *harness {
	return &harness{registry.New(db, limits, table.Config{Queues: work.NewQueues(), Log: quiet, NewBot: autoplay.FromRoster}), db}
}

func (h *harness) Create(host journal.Creator, request api.NewTable) (string, error) {
	plan, err := setup.NewPlan(context.Background(), host.Player, request, nil)
	if err != nil {
		return "", err
	}
	return h.Open(plan, host)
}

func (h *harness) Visit(key string, player journal.Creator) (*table.Visit, error) {
	return h.Registry.Visit(key, player, nil)
}

func (h *harness) Delete(key string, player journal.PlayerID) error {
	return h.Use(key, func(t *table.Table) error { return t.Delete(player) })
}

func (h *harness) List(player journal.PlayerID) (list []api.Summary, err error) {
	memberships, err := h.db.Memberships(player)
	for _, m := range memberships {
		listing, _ := summary.Listing(m, h.IsDamaged(m.Key), time.Now())
		list = append(list, listing)
	}
	return list, err
}
