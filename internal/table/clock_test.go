package table

import (
	"testing"
	"time"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
)

var aMinuteATurn = api.NewTable{From: walledIn, Clock: api.Clock{TurnSeconds: 60}}

func TestABotFinishesATurnAndThenKeepsTheSeat(t *testing.T) {
	inRoom(t, aMinuteATurn, func(r *room) {
		r.wait(59 * time.Second)
		r.expect(r.red, wire.StepCombat, time.Second)
		r.wait(time.Second)
		r.expect(r.blue, wire.StepBuild, time.Minute)

		r.pass(r.blue)
		r.expect(r.red, wire.StepBuild, time.Minute)
		if r.wait(time.Minute); !r.blue.last().Table.Seats[0].Away {
			r.Fatal("two misses did not hand over the seat")
		}
		r.pass(r.blue)
		r.expect(r.blue, wire.StepBuild, time.Minute)

		r.do(r.red, api.Request{Back: true})
		r.pass(r.blue)
		r.expect(r.red, wire.StepBuild, time.Minute)
	})
}

func TestInterceptionHasItsOwnClockAndFallsBackOnSaving(t *testing.T) {
	inRoom(t, api.NewTable{Clock: aMinuteATurn.Clock}, func(r *room) {
		r.wait(50 * time.Second)
		r.play(r.red, "launch japan from brazil 4")
		r.expect(r.blue, wire.StepIntercept, 15*time.Second)
		r.wait(15 * time.Second)
		r.expect(r.red, wire.StepCombat, 10*time.Second)
		if got := r.red.last().Frames[0].Move; got != "blue intercept japan 2" || r.red.last().Table.Seats[1].Away {
			r.Errorf("time ran out with %q", got)
		}
		r.play(r.red, "launch japan from brazil 1")
		r.expect(r.red, wire.StepCombat, 10*time.Second)
	})
}

func TestTimeWhileTheServerWasDownCostsNobodyATurn(t *testing.T) {
	inRoom(t, aMinuteATurn, func(r *room) {
		r.app.stop()
		r.wait(time.Hour)
		r.app.start()
		r.join()
		r.expect(r.red, wire.StepCombat, time.Minute)
	})
}

func TestWithEverybodyAwayTheClockSetsThePace(t *testing.T) {
	inRoom(t, aMinuteATurn, func(r *room) {
		r.wait(10 * time.Minute)
		if listed, _ := r.app.listing(r.key, "host"); listed.Round != 6 || !listed.Seats[0].Away || !listed.Seats[1].Away {
			r.Errorf("after ten minutes: %+v", listed)
		}
	})
}
