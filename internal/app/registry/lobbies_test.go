package registry_test

import (
	"testing"
	"testing/synctest"
	"time"

	"nukerisk/internal/app/registry"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
)

func TestOnlyALobbyThatNobodyVisitsExpires(t *testing.T) {
	dir := t.TempDir()
	synctest.Test(t, func(t *testing.T) {
		limits := registry.Limits{Tables: 99}
		h, shut := openRegistry(t, dir, limits)
		lobby := api.NewTable{From: walledIn, Seats: []api.SeatSpec{{Seat: wire.Red, Kind: api.SeatPerson}, {Seat: wire.Blue, Kind: api.SeatOpen}}}
		keys := map[string]string{"game": must(h.Create(host, duel))}
		for _, name := range []string{"forgotten", "started", "visited", "visited as the server stops", "watched"} {
			keys[name] = must(h.Create(host, lobby))
		}
		visit := must(h.Visit(keys["started"], host))
		must(visit.Do(api.Request{Start: true}))
		visit.End()
		// The days pass with the server off, which is quicker.
		restartAfter := func(d time.Duration) {
			shut()
			time.Sleep(d)
			h, shut = openRegistry(t, dir, limits)
		}

		restartAfter(registry.LobbyLife - time.Hour)
		must(h.Visit(keys["visited"], host)).End()
		wait(registry.IdleTime + registry.SweepInterval)
		must(h.Visit(keys["visited as the server stops"], host)).End()
		restartAfter(registry.LobbyLife / 2)
		defer must(h.Visit(keys["watched"], host)).End()
		wait(registry.ExpiryInterval + registry.SweepInterval)
		for name, key := range keys {
			if h.Exists(key) == (name == "forgotten") {
				t.Errorf("%q is stored: %t", name, h.Exists(key))
			}
		}
	})
}
