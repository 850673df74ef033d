package table

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/table/allowance"
	"nukerisk/internal/table/chat"
)

func chatter(from, to wire.Seat) func(int) api.Request {
	return func(i int) api.Request {
		return api.Request{Chat: &api.Chat{From: from, To: to, Text: fmt.Sprint("line ", i)}}
	}
}

func TestPrivateLinesPushOutNoOthers(t *testing.T) {
	inRoom(t, api.NewTable{From: trio, Seats: threeSeats}, func(r *room) {
		r.do(r.red, api.Request{Chat: &api.Chat{From: wire.Red, Text: "Good luck"}})
		r.do(r.green, api.Request{Chat: &api.Chat{From: wire.Green, To: wire.Red, Text: "Peace?"}})
		if said := r.often(r.blue, 600, chatter(wire.Blue, wire.Red)); said != 600 {
			r.Fatalf("only %d lines were said", said)
		}
		for _, s := range []*screen{r.red, r.blue, r.green} {
			r.do(s, voteToStop)
		}
		r.restart()
		if spectator := r.open("spectator"); !spectator.said("Good luck") || spectator.said("line") || !strings.Contains(r.download(), "Good luck") {
			r.Errorf("a spectator reads %+v", spectator.last().Talk)
		}
		if !r.red.said("Peace?") || !r.red.said("line 599") || r.red.said("line 0") {
			r.Errorf("their recipient reads %d lines", len(r.red.last().Talk))
		}
	})
}

func TestReconnectingDoesNotRenewTheRate(t *testing.T) {
	inRoom(t, api.NewTable{}, func(r *room) {
		r.wait(time.Minute)
		for i := range allowance.Burst {
			r.do(r.blue, chatter(wire.Blue, "")(i))
		}
		r.blue.End()
		r.refuse(r.open("guest"), chatter(wire.Blue, "")(0), "Not so fast")
		r.do(r.red, chatter(wire.Red, "")(0))
	})
}

func TestOnePersonUsesUpOnlyHisOwnLines(t *testing.T) {
	inRoom(t, api.NewTable{}, func(r *room) {
		if said := r.often(r.blue, 2*chat.MaxLines, chatter(wire.Blue, "")); said != chat.MaxLines {
			r.Fatalf("%d lines were allowed", said)
		}
		r.restart()
		r.refuse(r.blue, chatter(wire.Blue, "")(0), "limit of 2000 lines")
		r.do(r.red, chatter(wire.Red, "")(0))
		r.do(r.blue, api.Request{Propose: &wire.PactOffer{Kind: wire.PactAlliance, From: wire.Blue, To: wire.Red}})
	})
}

func TestNoRequestGrowsTheLogWithoutBound(t *testing.T) {
	orders := []api.Order{api.OrderNever, api.OrderAlways}
	for name, request := range map[string]func(int) api.Request{
		"votes": func(i int) api.Request { return api.Request{Stop: new(i%2 == 0)} },
		"orders": func(i int) api.Request {
			return api.Request{Order: &api.StandingOrder{Seat: wire.Red, Order: orders[i%2]}}
		},
		"hints":  func(i int) api.Request { return api.Request{AllowHints: new(i%2 == 0)} },
		"names":  func(i int) api.Request { return sitAt(wire.Red, fmt.Sprint("Host ", i)) },
		"passes": func(int) api.Request { return api.Request{Carry: true} },
	} {
		inRoom(t, api.NewTable{}, func(r *room) {
			if allowed := r.often(r.red, 2*allowance.MaxChanges, request); allowed != allowance.MaxChanges+allowance.ChangesPerRound {
				r.Fatalf("%d %s were allowed in round 1", allowed, name)
			}
			r.do(r.blue, voteToStop)
			r.pass(r.red)
			r.pass(r.blue)
			r.do(r.red, request(0))
		})
	}
}

func TestARequestThatChangesNothingIsNotLogged(t *testing.T) {
	inRoom(t, api.NewTable{Rules: "classic", PlaceByHand: true, KeepOrder: true}, func(r *room) {
		requests := []api.Request{{Order: &api.StandingOrder{Seat: wire.Blue, Order: api.OrderNever}}, {PlaceRest: wire.Blue}, {Back: true}, playOn}
		var sizes []int
		for range 2 {
			for _, request := range requests {
				r.do(r.blue, request)
			}
			sizes = append(sizes, len(r.app.find(r.key).Rows))
		}
		if sizes[0] != sizes[1] {
			r.Errorf("the log grew from %d entries to %d", sizes[0], sizes[1])
		}
	})
}
