package table

import (
	"slices"
	"testing"
	"time"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/table/journal"
	"nukerisk/internal/table/seating"
	"nukerisk/internal/table/summary"
)

// standIn has a player leave, and another seat a bot for him as soon as he may.
func (r *room) standIn(by, absent *screen, seat wire.Seat) {
	r.Helper()
	absent.End()
	r.wait(seating.Patience)
	r.do(by, api.Request{StandIn: seat})
}

func TestEvenTheHostWaitsForAnAbsentPlayerWhoIsThenTold(t *testing.T) {
	inRoom(t, api.NewTable{From: walledIn}, func(r *room) {
		standIn := api.Request{StandIn: wire.Blue}
		r.lookAway(r.blue) // his page stays open, in the background
		r.wait(20 * time.Minute)
		if r.play(r.red, "end"); r.red.last().You.StandIns != nil {
			r.Error("it is offered before he could hear of his turn")
		}
		r.wait(seating.Patience - time.Second)
		r.refuse(r.red, standIn, "two minutes")
		r.wait(time.Second)
		r.do(r.red, standIn)
		r.alerted(toBlue, "turn", "answer: The game was waiting, so a bot keeps your seat")
		r.expect(r.red, wire.StepBuild, 0)
	})
}

func TestOneWhoIsThereCanKeepTheGameWaitingForHalfAnHour(t *testing.T) {
	inRoom(t, api.NewTable{From: walledIn}, func(r *room) {
		r.red.End()
		r.wait(day)
		r.red = r.open("host")
		r.wait(seating.LongPatience - time.Second)
		r.lookAway(r.red)
		r.do(r.red, api.Request{Looking: new(true)})
		r.refuse(r.blue, api.Request{StandIn: wire.Red}, "half an hour")
		if r.wait(time.Second); r.blue.last().You.StandIns == nil || r.red.last().You.StandIns != nil {
			r.Errorf("the guest is told %+v, and the host %+v", r.blue.last().You, r.red.last().You)
		}
	})
}

func TestAHostWhoIsWipedOutPassesTheRoleOn(t *testing.T) {
	weak := "rules classic\nplayers red blue green\nrest green 1\nat brazil red 1\nat peru blue 90\nturn blue combat\n"
	inRoom(t, api.NewTable{From: &api.Origin{Record: weak}, Seats: threeSeats}, func(r *room) {
		if r.play(r.blue, "blitz peru brazil"); !r.blue.last().You.Host || r.red.last().You.Host || !r.green.said("Blue is the host now") {
			r.Errorf("the seats are %+v", r.blue.last().Table.Seats)
		}
	})
}

func TestAGuestTakesOverALobbyThatItsHostHasLeft(t *testing.T) {
	inLobby(t, lobbyOfThree, func(r *room) {
		takeOver := api.Request{TakeOver: true}
		r.do(r.blue, sitAt(wire.Blue, "Guest"))
		r.lookAway(r.red)
		r.wait(10*time.Minute - time.Second)
		r.refuse(r.blue, takeOver, "stayed away for 10 minutes")
		if r.wait(time.Second); !r.blue.last().You.MayTakeOver {
			r.Fatal("it is not offered")
		}
		r.do(r.blue, takeOver)
		r.alerted(toRed, "answer: Another player has taken over")
		r.refuse(r.blue, api.Request{SetSeat: &api.SeatSpec{Seat: wire.Red, Kind: api.SeatOpen}}, "stays with")
		r.restart()
		if r.do(r.blue, api.Request{Start: true}); r.blue.table.Delete("guest") == nil || !r.blue.last().You.Host {
			r.Error("he has deleted the game, or lost the role")
		}
		if r.do(r.red, takeOver); !r.red.last().You.Host || r.blue.last().You.Host {
			r.Error("the role has not come back")
		}
	})
}

func TestAGuestCanStandABotInForTheHostAfterTwoMinutes(t *testing.T) {
	inRoom(t, api.NewTable{From: walledIn}, func(r *room) {
		standIn := api.Request{StandIn: wire.Red}
		r.wait(20 * time.Minute)
		r.red.End()
		r.wait(seating.Patience - time.Second)
		if r.refuse(r.blue, standIn, "two minutes"); r.blue.last().You.StandIns != nil {
			r.Fatal("it is offered too soon")
		}
		if r.wait(time.Second); !slices.Equal(r.blue.last().You.StandIns, []wire.Seat{wire.Red}) {
			r.Fatalf("after two minutes the guest is told %+v", r.blue.last().You)
		}
		r.refuse(r.green, standIn, "only watching")
		r.do(r.blue, standIn)
		r.expect(r.blue, wire.StepBuild, 0)

		if !r.blue.last().You.Host || !r.blue.said("Blue is the host now") {
			r.Errorf("the role has not passed: %+v", r.blue.last().Talk)
		}
		if err := r.blue.table.Delete("guest"); err == nil {
			r.Error("a guest deleted the game of a host who is only away")
		}
		r.red = r.open("host")
		if r.do(r.red, api.Request{Back: true}); !r.red.last().You.Host || r.blue.last().You.Host {
			r.Error("the role has not come back")
		}
	})
}

func TestAMomentOnlineOrARestartRenewsPatience(t *testing.T) {
	inRoom(t, api.NewTable{From: walledIn}, func(r *room) {
		r.red.End()
		r.wait(time.Hour)
		r.open("host").End()
		r.refuse(r.blue, api.Request{StandIn: wire.Red}, "two minutes")
		r.wait(time.Hour)
		r.app.stop()
		r.app.start()
		r.blue = r.open("guest")
		r.refuse(r.blue, api.Request{StandIn: wire.Red}, "two minutes")
		if r.wait(seating.Patience); r.blue.last().You.StandIns == nil {
			r.Error("it is not offered two minutes after the restart")
		}
	})
}

func TestAHostWhoResignsPassesTheRoleOn(t *testing.T) {
	inRoom(t, api.NewTable{From: trio, Seats: threeSeats}, func(r *room) {
		r.do(r.red, api.Request{Resign: wire.Red})
		r.restart()
		r.refuse(r.red, api.Request{StandIn: wire.Green}, "still in")
		r.refuse(r.red, api.Request{AllowHints: new(true)}, "Only the host")
		if err := r.red.table.Delete("host"); err == nil {
			r.Fatal("one who has resigned deleted the others' game")
		}
		if listed, _ := r.app.listing(r.key, "guest"); !listed.Host || !r.red.last().Table.Seats[1].Host {
			r.Errorf("the guest's list has %+v", listed)
		}
		r.standIn(r.blue, r.green, wire.Green)
	})
}

func TestUnderAClockOnlyTheClockSeatsABot(t *testing.T) {
	inRoom(t, aMinuteATurn, func(r *room) {
		r.blue.End()
		if r.refuse(r.red, api.Request{StandIn: wire.Blue}, "has a clock"); r.red.last().You.StandIns != nil {
			r.Error("it is offered")
		}
		if r.do(r.red, voteToStop); r.red.last().Table.Result != nil {
			r.Error("the host ended the game alone")
		}
	})
}

func TestAnyoneCanTakeAGameOffHisList(t *testing.T) {
	inRoom(t, api.NewTable{From: walledIn}, func(r *room) {
		listed := func(device journal.PlayerID) bool {
			_, on := r.app.listing(r.key, device)
			return on
		}
		updates := len(r.red.traffic)
		if err := r.blue.table.Unlist("guest"); err != nil || listed("guest") || !listed("host") || len(r.red.traffic) != updates {
			r.Fatalf("%v; the guest has it: %v; the host has it: %v", err, listed("guest"), listed("host"))
		}
		r.restart()
		if r.play(r.red, "end"); listed("guest") {
			r.Fatal("another's move put it back")
		}
		if r.pass(r.blue); !listed("guest") {
			r.Error("he plays on, and it is not on his list")
		}
	})
}

func TestADamagedGameCanBeTakenOffAList(t *testing.T) {
	inRoom(t, api.NewTable{From: walledIn}, func(r *room) {
		r.app.stop()
		r.app.start()
		log := r.app.find(r.key)
		log.Rows[2].Body = "{"
		if err := r.app.table(log.keys).Unlist("guest"); err != nil {
			r.Fatal(err)
		}
		if _, listed := summary.Listing(r.app.membership(r.key, "guest"), true, time.Now()); listed {
			r.Error("it is still listed")
		}
	})
}
