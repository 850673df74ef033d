package turning_test

import (
	"math"
	"testing"

	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/sim"
)

// A chance that tended to fall over its owner's turn would make every move look like a mistake.
// If this fails after a change to the network, run `go run ./tools/tune chances`.
func TestAtTheDefaultTableAChanceDoesNotDriftOverItsOwnersTurn(t *testing.T) {
	change, turns := 0.0, 0
	must(0, sim.Run(t.Context(), defaultTable("thermonuclear", 80), func(results []sim.Result) error {
		played, chances := turnsOf(results[0].Record), statsOf(t, results[0].Record).Chances
		for i, now := range chances[:len(chances)-1] {
			mover := wire.SeatOf(played[now.Position].states[0].Mover())
			change, turns = change+chances[i+1].Seats[mover]-now.Seats[mover], turns+1
		}
		return nil
	}))
	if drift := 100 * change / float64(turns); !(math.Abs(drift) <= 1.5) {
		t.Errorf("it drifts by %.1f points, in %d turns", drift, turns)
	}
}
