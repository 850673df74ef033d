package table

import (
	"slices"
	"testing"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/table/setup"
)

func sitAt(seat wire.Seat, name string) api.Request {
	return api.Request{Sit: &api.Sit{Seat: seat, Name: name}}
}

var lobbyOfThree = api.NewTable{Rules: "classic", Seats: threeSeats}

func TestTwoGuestsWhoAskForOneSeatEachGetOne(t *testing.T) {
	inLobby(t, lobbyOfThree, func(r *room) {
		anySeat := api.Request{Sit: &api.Sit{Seat: wire.Blue, OrAny: true}}
		r.do(r.blue, anySeat)
		if r.do(r.green, anySeat); !slices.Equal(r.green.last().You.Seats, []wire.Seat{wire.Green}) {
			r.Errorf("the second has %+v", r.green.last().You)
		}
		late := r.open("late")
		r.refuse(late, anySeat, "last seat")
		r.do(r.red, api.Request{Start: true})
		r.refuse(late, anySeat, "too late")
	})
}

func TestAGuestHasOneSeat(t *testing.T) {
	inLobby(t, lobbyOfThree, func(r *room) {
		r.do(r.blue, sitAt(wire.Blue, "Guest"))
		r.refuse(r.blue, sitAt(wire.Green, "Again"), "one seat")
		r.refuse(r.open("guest"), api.Request{Sit: &api.Sit{Seat: wire.Red, OrAny: true}}, "one seat")
		r.do(r.blue, api.Request{Leave: wire.Blue})
		r.do(r.blue, sitAt(wire.Green, "Guest"))
	})
}

func TestAPlayerCanRenameHimself(t *testing.T) {
	inRoom(t, api.NewTable{}, func(r *room) {
		r.do(r.blue, api.Request{Order: &api.StandingOrder{Seat: wire.Blue, Order: api.OrderNever}})
		r.refuse(r.blue, sitAt(wire.Blue, "red"), "already called")
		r.refuse(r.blue, sitAt(wire.Red, "Loser"), "too late")
		r.do(r.blue, sitAt(wire.Blue, "Guest"))
		if !r.red.said("Blue is now called Guest") || r.red.last().Table.Seats[1].Name != "Guest" || r.blue.last().You.Orders[wire.Blue].Order != api.OrderNever {
			r.Errorf("the seats are %+v, and he has %+v", r.red.last().Table.Seats, r.blue.last().You)
		}
	})
}

func TestNamesMayNotLookAlike(t *testing.T) {
	inLobby(t, lobbyOfThree, func(r *room) {
		r.do(r.red, sitAt(wire.Red, "Host"))
		for _, name := range []string{"Host\u200b", "Ho\u00adst", "H\u043est", "Green"} {
			r.refuse(r.blue, sitAt(wire.Blue, name), "already called")
		}
		r.refuse(r.blue, sitAt(wire.Blue, "Red"), "another seat")
		if r.do(r.blue, sitAt(wire.Blue, "\u3164")); r.red.last().Table.Seats[1].Name != "Blue" {
			r.Errorf("a blank name became %+q", r.red.last().Table.Seats[1].Name)
		}
		r.do(r.blue, sitAt(wire.Blue, "Yellow"))
		r.refuse(r.red, api.Request{SetSeat: &api.SeatSpec{Seat: wire.Yellow, Kind: api.SeatBot}}, "already called")
	})
	besideABot := []api.SeatSpec{{Seat: wire.Red, Kind: api.SeatPerson, Name: "Blue"}, {Seat: wire.Blue, Kind: api.SeatBot}}
	if _, err := setup.NewPlan(t.Context(), "host", api.NewTable{Rules: "classic", Seats: besideABot}, nil); err == nil {
		t.Error("a person is called Blue beside the blue bot")
	}
}

func TestTwoWhoAskToClaimAreToldThatTheyAreDealtAndPlaceByHand(t *testing.T) {
	inLobby(t, api.NewTable{Rules: "classic", Options: map[string]string{"setup": "claim"}, Seats: threeSeats, KeepOrder: true}, func(r *room) {
		setup := func() string { return r.red.last().Table.Rules.Options["setup"] }
		if setup() != "claim" {
			r.Fatalf("three are told %q", setup())
		}
		if r.do(r.red, api.Request{SetSeat: &api.SeatSpec{Seat: wire.Green, Kind: api.SeatNone}}); setup() != "deal" {
			r.Errorf("two are told %q", setup())
		}
		r.do(r.red, api.Request{Start: true})
		r.expect(r.red, wire.StepDeploy, 0)
		if told := must(must(r.red.Review()).Outline()).Rules.Options["setup"]; told != "deal" || setup() != "deal" {
			r.Errorf("the game says %q, and its replay %q", setup(), told)
		}
	})
}
