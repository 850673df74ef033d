package table

import (
	"fmt"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/table/setup"
)

type discard struct{}

func (discard) Send(api.Message)   {}
func (discard) Dismiss(*api.Error) {}

// BenchmarkOpeningASocket greets a player who has missed a long game. Meanwhile
// another keeps asking for the table: "ms-held-up" is his longest wait.
func BenchmarkOpeningASocket(b *testing.B) {
	const record = "rules classic\nplayers red blue\nrest blue 1\nat brazil red 50000\nat peru blue 50000\nturn red combat\n"
	for _, moves := range []int{1000, 10_000, 45_000} {
		b.Run(fmt.Sprint(moves, "-moves"), func(b *testing.B) {
			app := newFakeApp()
			defer app.stop()
			seats := []api.SeatSpec{{Seat: wire.Red, Kind: api.SeatPerson}, {Seat: wire.Blue, Kind: api.SeatPerson}}
			key := must(app.open(must(setup.NewPlan(b.Context(), "host", api.NewTable{From: &api.Origin{Record: record}, Seats: seats}, nil))))
			player := must(app.visit(key, "host"))
			for position := range moves {
				must(player.Do(api.Request{Play: &api.Play{Position: position, Moves: []string{"attack brazil peru 1"}}}))
			}
			var waits []time.Duration
			for b.Loop() {
				waits = append(waits, longestWait(player, func() {
					newcomer := must(app.visit(key, "spectator"))
					newcomer.Watch(discard{}, 0)
					newcomer.End()
				}))
			}
			slices.Sort(waits)
			b.ReportMetric(waits[len(waits)/2].Seconds()*1000, "ms-held-up")
		})
	}
}

func longestWait(player *Visit, work func()) (longest time.Duration) {
	var done atomic.Bool
	go func() {
		work()
		done.Store(true)
	}()
	for !done.Load() {
		asked := time.Now()
		must(player.Table())
		longest = max(longest, time.Since(asked))
		time.Sleep(50 * time.Microsecond)
	}
	return longest
}
