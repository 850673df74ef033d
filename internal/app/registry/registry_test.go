package registry_test

import (
	"database/sql"
	"log/slog"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"nukerisk/internal/app/registry"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/storage/sqlite"
	"nukerisk/internal/table/journal"
)

// The tests of this package run on a fake clock.

// walledIn keeps the two players apart, whatever bots do for them.
var walledIn = &api.Origin{Record: "rules classic\nplayers red blue\nrest neutral 100000\nat brazil red 1\nat japan blue 1\nturn red combat\n"}

var host = journal.Creator{Player: "host"}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// withTable runs a test on a registry with one table, whose two seats are the host's.
func withTable(t *testing.T, clock api.Clock, test func(t *testing.T, h *harness, key string)) {
	synctest.Test(t, func(t *testing.T) {
		db := must(sqlite.Open(t.TempDir(), slog.New(slog.DiscardHandler)))
		defer db.Close()
		h := newHarness(db, registry.Limits{Tables: 10})
		defer h.Close()
		seats := []api.SeatSpec{{Seat: wire.Red, Kind: api.SeatPerson}, {Seat: wire.Blue, Kind: api.SeatPerson}}
		test(t, h, must(h.Create(host, api.NewTable{From: walledIn, Seats: seats, Clock: clock})))
	})
}

func wait(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

var endTurn = api.Request{Play: &api.Play{Moves: []string{"red end"}}}

func TestAnIdleTableLeavesMemoryAndComesBack(t *testing.T) {
	withTable(t, api.Clock{}, func(t *testing.T, h *harness, key string) {
		visit := must(h.Visit(key, host))
		must(visit.Do(endTurn))
		if wait(time.Hour); h.InMemory() != 1 {
			t.Fatal("a table with a visitor left memory")
		}
		visit.End()
		if wait(registry.IdleTime + registry.SweepInterval); h.InMemory() != 0 {
			t.Fatal("an idle table is still in memory")
		}
		visit = must(h.Visit(key, host))
		defer visit.End()
		if _, err := visit.Do(api.Request{Play: &api.Play{Position: 1, Moves: []string{"blue place japan 1"}}}); err != nil {
			t.Errorf("the game does not go on where it was: %v", err)
		}
	})
}

func TestAClockRunsForATableThatIsNotInMemory(t *testing.T) {
	const day = 24 * time.Hour
	withTable(t, api.Clock{TurnSeconds: int(day.Seconds())}, func(t *testing.T, h *harness, key string) {
		visit := must(h.Visit(key, host))
		must(visit.Do(endTurn))
		visit.End()
		wait(day - time.Minute)
		if list := must(h.List("host")); h.InMemory() != 0 || list[0].Waiting != wire.Blue {
			t.Fatalf("before its time: %+v", list)
		}
		wait(time.Minute + registry.SweepInterval)
		if list := must(h.List("host")); list[0].Waiting != wire.Red {
			t.Errorf("after its time: %+v", list)
		}
	})
}

func TestAClockOutlastsAPassingReadError(t *testing.T) {
	dir := t.TempDir()
	synctest.Test(t, func(t *testing.T) {
		rename := func(from, to string) {
			db := must(sql.Open("sqlite", filepath.Join(dir, sqlite.FileName)))
			defer db.Close()
			must(db.Exec("ALTER TABLE " + from + " RENAME TO " + to))
		}
		h, _ := openRegistry(t, dir, registry.Limits{Tables: 1})
		timed := duel
		timed.Clock.TurnSeconds = 600
		must(h.Create(host, timed))
		wait(5 * time.Minute)
		rename("entries", "out_of_reach")
		wait(6 * time.Minute)
		if list := must(h.List(host.Player)); list[0].Waiting != wire.Red || list[0].Damaged {
			t.Fatalf("while it cannot be read: %+v", list)
		}
		rename("out_of_reach", "entries")
		wait(registry.SweepInterval)
		if list := must(h.List(host.Player)); list[0].Waiting != wire.Blue {
			t.Errorf("once it can: %+v", list)
		}
	})
}

func TestManyOverdueTablesAllMoveOnWithFewInMemory(t *testing.T) {
	const most, count, day = 8, 60, 24 * time.Hour
	defer func(usual int) { *registry.MostUnheld = usual }(*registry.MostUnheld)
	*registry.MostUnheld = most
	dir, limits := t.TempDir(), registry.Limits{Tables: 1000}
	synctest.Test(t, func(t *testing.T) {
		h, shut := openRegistry(t, dir, limits)
		timed := duel
		timed.Clock.TurnSeconds = int(day.Seconds())
		var key string
		for range count {
			if key = must(h.Create(host, timed)); h.InMemory() > most {
				t.Fatalf("opening leaves %d in memory", h.InMemory())
			}
		}
		shut()
		wait(30 * day)
		h, _ = openRegistry(t, dir, limits)
		visit := must(h.Visit(key, host))
		defer visit.End()
		for range 600 {
			if wait(time.Second); h.InMemory() > most+1 {
				t.Fatalf("%d are in memory", h.InMemory())
			}
		}
		for _, game := range must(h.List(host.Player)) {
			if game.Waiting != wire.Blue {
				t.Fatalf("one has not moved on: %+v", game)
			}
		}
		if _, err := visit.Table(); err != nil {
			t.Errorf("the one with a visitor: %v", err)
		}
	})
}
