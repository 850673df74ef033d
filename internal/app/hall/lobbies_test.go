package hall

import (
	"testing"
	"testing/synctest"
	"time"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
)

func TestOnlyALobbyThatNobodyVisitsExpires(t *testing.T) {
	dir := t.TempDir()
	synctest.Test(t, func(t *testing.T) {
		limits := Limits{Tables: 99}
		h, shut := openHall(t, dir, limits)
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
			h, shut = openHall(t, dir, limits)
		}

		restartAfter(lobbyLife - time.Hour)
		must(h.Visit(keys["visited"], host)).End()
		wait(idleTime + sweepInterval)
		must(h.Visit(keys["visited as the server stops"], host)).End()
		restartAfter(lobbyLife / 2)
		defer must(h.Visit(keys["watched"], host)).End()
		wait(expiryInterval + sweepInterval)
		for name, key := range keys {
			if h.Has(key) == (name == "forgotten") {
				t.Errorf("%q is stored: %t", name, h.Has(key))
			}
		}
	})
}
