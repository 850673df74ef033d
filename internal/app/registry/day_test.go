package registry_test

import (
	"log/slog"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"nukerisk/internal/app/registry"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/storage/sqlite"
	"nukerisk/internal/table/journal"
)

// A game by correspondence: nobody is connected, the table leaves memory, and
// the server is restarted while the clock runs.
func TestADaysClockRunsOutAcrossARestart(t *testing.T) {
	const day = 24 * time.Hour
	synctest.Test(t, func(t *testing.T) {
		dir, log := t.TempDir(), slog.New(slog.DiscardHandler)
		serve := func() (*harness, func()) {
			db := must(sqlite.Open(dir, log))
			h := newHarness(db, registry.Limits{Tables: 1})
			return h, sync.OnceFunc(func() {
				h.Close()
				db.Close()
			})
		}
		h, stop := serve()
		defer stop()
		seats := []api.SeatSpec{{Seat: wire.Red, Kind: api.SeatPerson}, {Seat: wire.Blue, Kind: api.SeatOpen}}
		key := must(h.Create(host, api.NewTable{From: walledIn, Seats: seats, Clock: api.Clock{TurnSeconds: int(day.Seconds())}}))
		guest := journal.Creator{Player: "guest"}
		ask := func(visitor journal.Creator, request api.Request) {
			visit := must(h.Visit(key, visitor))
			defer visit.End()
			if request.Play != nil {
				request.Play.Position = len(must(must(visit.Review()).Replay()).Frames) - 1
			}
			must(visit.Do(request))
		}
		ask(guest, api.Request{Sit: &api.Sit{Seat: wire.Blue}})
		ask(host, api.Request{Start: true})
		wait(10 * time.Hour)
		stop()
		wait(13 * time.Hour)
		h, stop = serve()
		defer stop()

		listed := func() api.Summary { return must(h.List(host.Player))[0] }
		if wait(time.Hour - time.Second); listed().Waiting != wire.Red || h.InMemory() != 0 {
			t.Fatalf("a second before its time: %+v", listed())
		}
		if wait(time.Second + registry.SweepInterval); listed().Waiting != wire.Blue || listed().Seats[0].Away {
			t.Fatalf("after a day a bot has not finished red's turn: %+v", listed())
		}
		ask(guest, api.Request{Play: &api.Play{Moves: []string{"blue place japan 3", "blue end"}}})
		if wait(day - time.Second); listed().Waiting != wire.Red {
			t.Fatalf("red has not had a whole day for his next turn: %+v", listed())
		}
		if wait(time.Second + registry.SweepInterval); listed().Waiting != wire.Blue || !listed().Seats[0].Away || listed().Round != 2 {
			t.Errorf("after a second day a bot does not keep red's seat: %+v", listed())
		}
	})
}
