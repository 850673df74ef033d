package hall

import (
	"log/slog"
	"net/netip"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/storage/sqlite"
	"nukerisk/internal/table"
)

var (
	duel  = api.NewTable{From: walledIn, Seats: []api.SeatSpec{{Seat: wire.Red, Kind: api.SeatPerson}, {Seat: wire.Blue, Kind: api.SeatPerson}}}
	quiet = slog.New(slog.DiscardHandler)
)

// openHall opens a hall on a folder, until the test ends or it is shut.
func openHall(t *testing.T, dir string, limits Limits) (h *Hall, shut func()) {
	db := must(sqlite.Open(dir, quiet))
	h = New(db, Config{Limits: limits, Log: quiet})
	shut = sync.OnceFunc(func() {
		h.Close()
		db.Close()
	})
	t.Cleanup(shut)
	return h, shut
}

func visitor(device string, address byte) Visitor {
	return Visitor{table.Device(device), netip.AddrFrom4([4]byte{192, 0, 2, address})}
}

// fill opens tables until one is refused, and checks how many it took and why.
func fill(t *testing.T, h *Hall, v Visitor, want int, words string) (keys []string) {
	t.Helper()
	for len(keys) <= want {
		key, err := h.Create(v, duel)
		if err != nil {
			if len(keys) != want || !strings.Contains(err.Error(), words) {
				t.Fatalf("%s opens %d tables, and then: %v", v.Device, len(keys), err)
			}
			return keys
		}
		keys = append(keys, key)
	}
	t.Fatalf("%s opens more than %d tables", v.Device, want)
	return nil
}

func TestEachDeviceAndAddressHasAShare(t *testing.T) {
	dir := t.TempDir()
	h, shut := openHall(t, dir, Limits{Tables: 8})
	first := fill(t, h, visitor("ann", 1), 2, "This device has its limit of 2 games. Delete one of yours")
	fill(t, h, visitor("ann", 2), 0, "This device")
	fill(t, h, visitor("ben", 1), 2, "This device")
	shut()

	h, _ = openHall(t, dir, Limits{Tables: 8})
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
	for name, limits := range map[string]Limits{"server": {3, 99, 99}, "device": {99, 3, 99}, "address": {99, 99, 3}} {
		h, _ := openHall(t, t.TempDir(), limits)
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
	h, _ := openHall(t, t.TempDir(), Limits{Tables: 1})
	if _, err := h.Create(host, api.NewTable{Rules: "classic"}); err == nil {
		t.Fatal("a table with no seats was opened")
	}
	must(h.Create(host, duel))
}

func TestARematchCountsAgainstTheShare(t *testing.T) {
	h, _ := openHall(t, t.TempDir(), Limits{Tables: 99, PerDevice: 2, PerAddress: 2})
	ann := visitor("ann", 1)
	key := must(h.Create(ann, duel))
	visit := must(h.Visit(key, ann))
	defer visit.End()
	must(visit.Do(api.Request{Stop: new(true)}))
	must(visit.Do(api.Request{Rematch: true}))
	fill(t, h, visitor("ann", 2), 0, "This device")
	fill(t, h, visitor("ben", 1), 0, "your network")
}
