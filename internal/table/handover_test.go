package table

import (
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/table/journal"
	"nukerisk/internal/table/seating"
	"nukerisk/internal/table/summary"
)

var aTrio = api.NewTable{From: trio, Seats: threeSeats}

// claim opens the table on a device, and takes a seat by a token.
func (r *room) claim(device journal.PlayerID, token, name string) *screen {
	r.Helper()
	s := r.open(device)
	if err := s.ClaimSeat(api.SeatClaim{Token: token, Name: name}); err != nil {
		r.Fatal(err)
	}
	synctest.Wait()
	return s
}

func (r *room) refuseClaim(device journal.PlayerID, token, name, words string) {
	r.Helper()
	if err := r.open(device).ClaimSeat(api.SeatClaim{Token: token, Name: name}); err == nil || !strings.Contains(err.Error(), words) {
		r.Errorf("got %v, want a refusal with %q", err, words)
	}
}

// link has a seat's holder look away, makes a link for it, and waits until that works.
func (r *room) link(by, holder *screen, request api.Request) (token string) {
	r.Helper()
	r.lookAway(holder)
	token = r.do(by, request).Token
	r.wait(day)
	return token
}

func TestALinkWaitsForItsHolderWhoRefusesByComing(t *testing.T) {
	inRoom(t, aTrio, func(r *room) {
		link := api.Request{SeatLink: wire.Blue}
		r.refuse(r.red, link, "is not there")
		r.lookAway(r.blue)
		token := r.do(r.red, link).Token
		r.alerted(toBlue, "answer: Red makes a link that moves Blue's seat to a new device. The link works in 1 day")
		r.wait(day - time.Hour)
		r.refuseClaim("window", token, "", "works in 1 hour")
		r.refuse(r.red, api.Request{AgreeLink: wire.Blue}, "waits for your word")
		if listed, _ := r.app.listing(r.key, "guest"); !listed.Wanted || r.green.last().You.LinksToAgree == nil {
			t.Errorf("his list has %+v, and the third player %+v", listed, r.green.last().You)
		}
		r.do(r.blue, api.Request{Looking: new(true)})
		r.lookAway(r.blue)
		r.wait(day)
		r.refuseClaim("window", token, "", "cancelled")

		token = r.do(r.red, link).Token
		r.do(r.green, api.Request{AgreeLink: wire.Blue})
		window := r.claim("window", token, "")
		r.do(window, api.Request{Resign: wire.Blue})
		r.do(r.green, api.Request{Resign: wire.Green})
		r.refuse(r.red, api.Request{ClaimWin: true}, "every rival")
	})
}

func TestWhoeverHasHeldOneSeatGetsNoOther(t *testing.T) {
	inRoom(t, aTrio, func(r *room) {
		r.do(r.blue, api.Request{Resign: wire.Blue})
		r.claim("friend", r.do(r.red, api.Request{Substitute: wire.Blue}).Token, "Sam")
		r.do(r.green, api.Request{Resign: wire.Green})
		r.refuseClaim("guest", r.do(r.red, api.Request{Substitute: wire.Green}).Token, "Again", "its own place")
		if r.blue.RedeemPass(r.do(r.red, api.Request{Carry: true}).Token) == nil {
			t.Error("he gets one by a pass")
		}
	})
}

func TestTokensDieWithTheirMakersDeviceAndAPassWithinAnHour(t *testing.T) {
	inRoom(t, aTrio, func(r *room) {
		r.do(r.blue, api.Request{Resign: wire.Blue})
		link := r.do(r.red, api.Request{Substitute: wire.Blue}).Token
		if !summary.IsShared(r.app.membership(r.key, "host")) || r.red.table.ShutOutOthers("host") != nil {
			t.Fatal("a new code would not reach this table")
		}
		r.refuseClaim("thief", link, "Sam", "cancelled")
		pass := r.do(r.red, api.Request{Carry: true}).Token
		if r.wait(seating.PassLife + time.Second); r.open("finder").RedeemPass(pass) == nil {
			t.Error("an old pass works")
		}
	})
}

func (s *screen) plays(seat wire.Seat) bool { return slices.Contains(s.last().You.Seats, seat) }

func TestALinkMovesASeatAndItsHolderCanTakeItBack(t *testing.T) {
	inRoom(t, aTrio, func(r *room) {
		r.do(r.green, api.Request{Chat: &api.Chat{From: wire.Green, To: wire.Blue, Text: "before"}})
		r.refuse(r.green, api.Request{SeatLink: wire.Blue}, "The host can")
		r.refuse(r.red, api.Request{SeatLink: wire.Red}, "another person")
		r.restart()
		replaced := r.link(r.red, r.blue, api.Request{SeatLink: wire.Blue})
		token := r.link(r.red, r.blue, api.Request{SeatLink: wire.Blue})
		r.refuseClaim("phone", replaced, "", "used, replaced")
		r.refuseClaim("host", token, "", "already has its own place")
		r.pass(r.red)
		r.forgetAlerts()
		phone := r.claim("phone", token, "")
		r.alerted(toBlue, "answer: A link has given your seat")
		r.refuseClaim("tablet", token, "", "used, replaced")
		r.do(r.green, api.Request{Chat: &api.Chat{From: wire.Green, To: wire.Blue, Text: "between"}})
		if phone.last().Hands == nil && phone.last().Legal == nil || phone.said("before") || !phone.said("between") || !r.green.said("Blue's seat moves to a new device") {
			t.Errorf("the new phone has %+v", phone.last())
		}
		listed, on := r.app.listing(r.key, "guest")
		if old := r.blue.last(); old.Legal != nil || r.blue.plays(wire.Blue) || !slices.Equal(old.You.Taken, []wire.Seat{wire.Blue}) || !on || !listed.Taken {
			t.Errorf("the old one has %+v", old)
		}
		r.refuse(r.blue, api.Request{Resign: wire.Blue}, "not yours")

		r.do(phone, api.Request{Resign: wire.Blue})
		r.restart()
		r.do(r.blue, api.Request{Reclaim: true})
		phone = r.open("phone")
		if !r.blue.plays(wire.Blue) || !r.blue.said("before") || r.blue.said("between") || !r.green.said("takes the blue seat back") {
			t.Errorf("once it is taken back: %+v", r.blue.last())
		}
		if r.refuse(phone, api.Request{Reclaim: true}, "No link has taken"); phone.last().You.Resigned != nil || phone.last().Hands != nil {
			t.Errorf("the phone keeps %+v", phone.last())
		}
	})
}

func TestAHostWhoLostEverythingGetsALinkFromTheNextPlayer(t *testing.T) {
	inRoom(t, aTrio, func(r *room) {
		r.refuse(r.green, api.Request{SeatLink: wire.Red}, "next player")
		phone := r.claim("phone", r.link(r.blue, r.red, api.Request{SeatLink: wire.Red}), "")
		if listed, _ := r.app.listing(r.key, "phone"); !phone.last().You.Host || r.red.last().You.Host || !listed.Host {
			t.Errorf("the new phone has %+v, and the old one %+v", phone.last().You, r.red.last().You)
		}
		if r.red.table.Delete("host") == nil {
			t.Fatal("the lost phone deleted the game")
		}
		if r.do(r.red, api.Request{Reclaim: true}); !r.red.last().You.Host || phone.last().You.Host {
			t.Error("the role has not come back with the seat")
		}
	})
}

func TestALinkMovesAllThatASharedDevicePlays(t *testing.T) {
	shared := []api.SeatSpec{{Seat: wire.Red, Kind: api.SeatPerson}, {Seat: wire.Blue, Kind: api.SeatOpen}, {Seat: wire.Green, Kind: api.SeatPerson}, {Seat: wire.Yellow, Kind: api.SeatPerson}}
	inRoom(t, api.NewTable{Rules: "classic", Seats: shared, KeepOrder: true}, func(r *room) {
		r.do(r.red, api.Request{Resign: wire.Yellow})
		both := []wire.Seat{wire.Red, wire.Green}
		if you := r.claim("phone", r.link(r.blue, r.red, api.Request{SeatLink: wire.Green}), "").last().You; !slices.Equal(you.Seats, both) || !you.Host {
			t.Errorf("the new device has %+v", you)
		}
		if r.do(r.red, api.Request{Reclaim: true}); !slices.Equal(r.red.last().You.Seats, both) || !r.red.last().You.Host {
			t.Errorf("the old one gets back %+v", r.red.last().You)
		}
	})
}

func TestASubstituteTakesAnAbandonedSeatUntilItsHolderIsBack(t *testing.T) {
	inRoom(t, aTrio, func(r *room) {
		r.refuse(r.red, api.Request{Substitute: wire.Blue}, "resigned or left to a bot")
		r.order(r.blue, api.StandingOrder{Seat: wire.Blue, Order: api.OrderNever})
		r.standIn(r.red, r.blue, wire.Blue)
		r.refuse(r.green, api.Request{Substitute: wire.Blue}, "Only the host")
		token := r.do(r.red, api.Request{Substitute: wire.Blue}).Token
		r.do(r.green, api.Request{AgreeLink: wire.Blue})
		r.refuseClaim("friend", token, "Green", "already called")
		friend := r.claim("friend", token, "Sam")
		if seat := r.green.last().Table.Seats[1]; seat.Name != "Sam" || seat.Away || !r.green.said("Sam takes over from Blue") || friend.last().You.Orders[wire.Blue].Order != api.OrderAsk {
			t.Errorf("the seat is %+v", seat)
		}
		r.pass(r.red)
		r.expect(friend, wire.StepBuild, 0)
		r.blue = r.open("guest")
		r.do(r.blue, api.Request{Reclaim: true})
		if r.expect(r.blue, wire.StepBuild, 0); friend.last().Legal != nil || r.green.last().Table.Seats[1].Name != "Blue" || r.blue.last().You.Orders[wire.Blue].Order != api.OrderNever {
			t.Errorf("once he is back: %+v", r.green.last().Table.Seats)
		}
	})
}

func TestASubstitutesLinkLapses(t *testing.T) {
	inRoom(t, aTrio, func(r *room) {
		r.standIn(r.red, r.blue, wire.Blue)
		token := r.do(r.red, api.Request{Substitute: wire.Blue}).Token
		r.blue = r.open("guest")
		r.refuseClaim("friend", token, "Sam", "cancelled")
		r.do(r.blue, api.Request{Resign: wire.Blue})
		token = r.do(r.red, api.Request{Substitute: wire.Blue}).Token
		r.wait(seating.LinkLife + time.Second)
		r.refuseClaim("friend", token, "Sam", "over a week old")
	})
}

func TestOneWhoResignedLosesTheGameThatHisSubstituteWins(t *testing.T) {
	inRoom(t, api.NewTable{Rules: "classic", Seats: threeSeats, KeepOrder: true}, func(r *room) {
		r.do(r.blue, api.Request{Resign: wire.Blue})
		friend := r.claim("friend", r.do(r.red, api.Request{Substitute: wire.Blue}).Token, "Sam")
		r.refuse(r.blue, api.Request{Reclaim: true}, "No link has taken")
		r.do(r.green, api.Request{Resign: wire.Green})
		r.do(r.red, api.Request{Resign: wire.Red})
		r.do(friend, api.Request{ClaimWin: true})
		for device, won := range map[journal.PlayerID]bool{"friend": true, "guest": false, "host": false} {
			if g, _ := summary.Outcome(r.app.membership(r.key, device)); !g.Counts || g.Won != won || g.Lost == won || len(g.Rivals) != 2 {
				t.Errorf("%s has %+v", device, g)
			}
		}
	})
}
