package table

import (
	"testing"
	"time"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/table/clock"
	"nukerisk/internal/table/seating"
)

var withSpareTime = api.NewTable{From: walledIn, Clock: api.Clock{TurnSeconds: aDayATurn.TurnSeconds, BankSeconds: 2 * aDayATurn.TurnSeconds}}

func pauseFor(d time.Duration) api.Request { return api.Request{Pause: int(d.Seconds())} }

func TestSpareTimeIsSpentBeforeABotPlays(t *testing.T) {
	inRoom(t, withSpareTime, func(r *room) {
		r.pass(r.red)
		r.wait(day + 6*time.Hour)
		r.play(r.blue, "place japan 1")
		r.wait(6 * time.Hour)
		r.pass(r.blue)
		r.restart()
		if seats := r.red.last().Table.Seats; seats[0].BankMs != (2*day).Milliseconds() || seats[1].BankMs != (36*time.Hour).Milliseconds() {
			t.Fatalf("after half a day of it: %+v", seats)
		}
		r.pass(r.red)
		r.expect(r.blue, wire.StepBuild, 60*time.Hour)
		if listed, _ := r.app.listing(r.key, "guest"); *listed.Deadline != *r.blue.last().Deadline || listed.Deadline.BankMs != (36*time.Hour).Milliseconds() {
			t.Errorf("his list has %+v", listed.Deadline)
		}
		r.wait(60*time.Hour - time.Second)
		r.expect(r.blue, wire.StepBuild, time.Second)
		r.wait(time.Second)
		r.pass(r.red)
		r.expect(r.blue, wire.StepBuild, day)
	})
}

func TestAServerThatWasDownCostsNoSpareTimeButOnlyOnceATurn(t *testing.T) {
	inRoom(t, withSpareTime, func(r *room) {
		down := func() {
			r.app.stop()
			r.wait(7 * day)
			r.app.start()
			r.join()
		}
		down()
		r.expect(r.red, wire.StepCombat, 2*day+6*time.Hour)
		down()
		r.expect(r.red, wire.StepCombat, clock.RestartGrace)
	})
}

func TestAPauseStopsTheClocksAndEndsByItself(t *testing.T) {
	inRoom(t, api.NewTable{From: walledIn, Clock: aDayATurn}, func(r *room) {
		r.wait(10 * time.Hour)
		r.do(r.blue, pauseFor(7*day))
		r.wait(3 * day)
		r.restart()
		r.refuse(r.red, pauseFor(day), "already paused")
		r.refuse(r.green, api.Request{Resume: true}, "only watching")
		listed, _ := r.app.listing(r.key, "host")
		if pause := r.red.last().Table.Pause; pause.Until != time.Now().Add(4*day).UnixMilli() || *listed.Pause != *pause || r.red.last().Deadline != nil {
			t.Fatalf("in the pause: %+v", r.red.last())
		}
		r.do(r.red, pauseFor(5*day))
		r.wait(5 * day)
		if r.expect(r.red, wire.StepCombat, 14*time.Hour); r.red.last().Table.Pause != nil || !r.blue.said("The pause is over") {
			t.Errorf("after it: %+v", r.red.last().Table)
		}
	})
}

func TestAMoveInAPauseStartsNoClock(t *testing.T) {
	inRoom(t, withSpareTime, func(r *room) {
		r.do(r.blue, pauseFor(14*day))
		r.wait(5 * day)
		r.pass(r.red)
		r.wait(9 * day)
		if r.expect(r.blue, wire.StepBuild, 3*day); r.blue.last().Table.Seats[0].BankMs != (2 * day).Milliseconds() {
			t.Errorf("red has spent spare time in a pause: %+v", r.blue.last().Table.Seats)
		}
	})
}

func TestAPauseGainsNoTimeAndCannotStall(t *testing.T) {
	inRoom(t, api.NewTable{From: walledIn, Clock: aDayATurn}, func(r *room) {
		r.wait(23 * time.Hour)
		r.do(r.red, pauseFor(day))
		r.do(r.red, api.Request{Resume: true})
		r.expect(r.red, wire.StepCombat, time.Hour)
		r.do(r.red, pauseFor(day))
		r.do(r.blue, api.Request{Resume: true})
		r.expect(r.red, wire.StepCombat, time.Hour)
		r.refuse(r.red, pauseFor(day), "in the next round")
		r.pass(r.red)
		r.pass(r.blue)
		r.refuse(r.red, pauseFor(31*day), "30 days")
		r.refuse(r.red, pauseFor(-day), "from a minute")
		r.do(r.red, pauseFor(day))
	})
}

func TestNoBotStandsInDuringAPause(t *testing.T) {
	inRoom(t, api.NewTable{From: walledIn}, func(r *room) {
		r.do(r.blue, pauseFor(day))
		r.blue.End()
		r.refuse(r.red, api.Request{StandIn: wire.Blue}, "paused")
		r.wait(day + seating.Patience)
		r.do(r.red, api.Request{StandIn: wire.Blue})
	})
}

func TestAPauseRefillsNoSpareTime(t *testing.T) {
	inRoom(t, withSpareTime, func(r *room) {
		r.wait(2 * day)
		r.do(r.red, pauseFor(time.Minute))
		r.wait(time.Minute)
		if r.pass(r.red); r.red.last().Table.Seats[0].BankMs != day.Milliseconds() {
			t.Errorf("a day late, he has %+v", r.red.last().Table.Seats[0])
		}
	})
}

func TestASeatThatChangesHandsKeepsTheTimeThatItHasUsed(t *testing.T) {
	inRoom(t, withSpareTime, func(r *room) {
		r.pass(r.red)
		phone := r.claim("phone", r.link(r.red, r.blue, api.Request{SeatLink: wire.Blue}), "")
		r.wait(day)
		r.pass(phone)
		if r.do(r.blue, api.Request{Reclaim: true}); r.red.last().Table.Seats[1].BankMs != day.Milliseconds() {
			t.Errorf("a day late on the other device, he has %+v", r.red.last().Table.Seats[1])
		}
	})
}
