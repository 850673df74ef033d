package registry_test

import (
	"fmt"
	"log/slog"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"nukerisk/internal/app/registry"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/storage/sqlite"
	"nukerisk/internal/table/journal"
)

var (
	duel  = api.NewTable{From: walledIn, Seats: []api.SeatSpec{{Seat: wire.Red, Kind: api.SeatPerson}, {Seat: wire.Blue, Kind: api.SeatPerson}}}
	quiet = slog.New(slog.DiscardHandler)
)

// openRegistry opens a registry on a folder, until the test ends or it is shut.
func openRegistry(t *testing.T, dir string, limits registry.Limits) (h *harness, shut func()) {
	db := must(sqlite.Open(dir, quiet))
	h = newHarness(db, limits)
	shut = sync.OnceFunc(func() {
		h.Close()
		db.Close()
	})
	t.Cleanup(shut)
	return h, shut
}

func visitor(device string, address byte) journal.Creator {
	return journal.Creator{Player: journal.PlayerID(device), Address: fmt.Sprint(address)}
}

// fill opens tables until one is refused, and checks how many it took and why.
func fill(t *testing.T, h *harness, v journal.Creator, want int, words string) (keys []string) {
	t.Helper()
	for len(keys) <= want {
		key, err := h.Create(v, duel)
		if err != nil {
			if len(keys) != want || !strings.Contains(err.Error(), words) {
				t.Fatalf("%s opens %d tables, and then: %v", v.Player, len(keys), err)
			}
			return keys
		}
		keys = append(keys, key)
	}
	t.Fatalf("%s opens more than %d tables", v.Player, want)
	return nil
}

func TestEachDeviceAndAddressHasAShare(t *testing.T) {
	dir := t.TempDir()
	h, shut := openRegistry(t, dir, registry.Limits{Tables: 8})
	first := fill(t, h, visitor("ann", 1), 2, "This device has its limit of 2 games. Delete one of yours")
	fill(t, h, visitor("ann", 2), 0, "This device")
	fill(t, h, visitor("ben", 1), 2, "This device")
	shut()

	h, _ = openRegistry(t, dir, registry.Limits{Tables: 8})
	fill(t, h, visitor("cal", 1), 0, "Others on your network have opened its limit of 4 games. Try again")
	fill(t, h, visitor("dee", 2), 2, "This device")
	fill(t, h, visitor("eve", 3), 2, "limit of 8 games. Delete one of yours")
	fill(t, h, visitor("fay", 4), 0, "limit of 8 games. Try again")
	if err := h.Delete(first[0], "ann"); err != nil {
		t.Fatal(err)
	}
	fill(t, h, visitor("cal", 1), 1, "Delete one of yours")
}

func TestLimitsHoldAgainstManyAtOnce(t *testing.T) {
	for name, limits := range map[string]registry.Limits{"server": {Tables: 3, PerDevice: 99, PerAddress: 99}, "device": {Tables: 99, PerDevice: 3, PerAddress: 99}, "address": {Tables: 99, PerDevice: 99, PerAddress: 3}} {
		h, _ := openRegistry(t, t.TempDir(), limits)
		var opened atomic.Int32
		var all sync.WaitGroup
		for range 20 {
			all.Go(func() {
				if _, err := h.Create(visitor("ann", 1), duel); err == nil {
					opened.Add(1)
				}
			})
		}
		all.Wait()
		if stored := len(must(h.List("ann"))); opened.Load() != 3 || stored != 3 {
			t.Errorf("with 3 for the %s, %d were opened and %d stored", name, opened.Load(), stored)
		}
	}
}

func TestARefusedTableTakesNoShare(t *testing.T) {
	h, _ := openRegistry(t, t.TempDir(), registry.Limits{Tables: 1})
	if _, err := h.Create(host, api.NewTable{Rules: "classic"}); err == nil {
		t.Fatal("a table with no seats was opened")
	}
	must(h.Create(host, duel))
}

func TestARematchCountsAgainstTheShare(t *testing.T) {
	h, _ := openRegistry(t, t.TempDir(), registry.Limits{Tables: 99, PerDevice: 2, PerAddress: 2})
	ann := visitor("ann", 1)
	key := must(h.Create(ann, duel))
	visit := must(h.Visit(key, ann))
	defer visit.End()
	must(visit.Do(api.Request{Stop: new(true)}))
	must(visit.Do(api.Request{Rematch: true}))
	fill(t, h, visitor("ann", 2), 0, "This device")
	fill(t, h, visitor("ben", 1), 0, "your network")
}
