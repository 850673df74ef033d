package server

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/testkit/notifytest"
	"nukerisk/internal/testkit/servertest"
)

// A phone is a device with alerts, whose page is closed but for a visit.
type phone struct {
	*servertest.Device
	club     *club
	endpoint string
	read     int
}

func (c *club) phone() *phone {
	p := &phone{Device: c.device(""), club: c}
	p.endpoint = subscribe(c.T, p.Device, c.service)
	return p
}

func subscribe(t *testing.T, device *servertest.Device, service *notifytest.Service) (endpoint string) {
	sub := service.Subscribe(servertest.Decode[api.PushState](t, device.Must("GET /me/push", nil)).Key)
	device.Must("PUT /me/push", sub)
	return sub.Endpoint
}

// news returns the alerts that have come since it was last asked.
func (p *phone) news() (alerts []api.Alert) {
	synctest.Wait()
	all := p.club.service.Messages(p.endpoint)
	for _, m := range all[p.read:] {
		alerts = append(alerts, m.Alert)
	}
	p.read = len(all)
	return alerts
}

// rings fails unless the last of the news says some words.
func (p *phone) rings(kind api.AlertKind, words string) api.Alert {
	p.club.Helper()
	news := p.news()
	if len(news) == 0 || lastOf(news).Kind != kind || !strings.Contains(lastOf(news).Text, words) {
		p.club.Fatalf("%s: got %+v, want %s with %q", time.Now(), news, kind, words)
	}
	return lastOf(news)
}

func (p *phone) visit(use func(*servertest.Tab)) {
	tab := p.Open(p.club.key)
	use(tab)
	tab.Conn.CloseNow()
	synctest.Wait()
}

func (p *phone) do(request api.Request) (reply *api.Reply) {
	p.visit(func(tab *servertest.Tab) { reply = tab.Do(request) })
	return reply
}

// takeTurn taps the alert of a turn some hours later, and plays it.
func (p *phone) takeTurn(round int, combat ...func(tab *servertest.Tab, silo string)) (silo string) {
	c := p.club
	c.Helper()
	alert := p.rings(api.AlertTurn, fmt.Sprintf("your turn in round %d", round))
	if found := servertest.Decode[api.Created](c.T, p.Must("GET /me/games/"+alert.Ref, nil)).Key; found != c.key || alert.Title != "Winter war" {
		c.Fatalf("%+v opens %q", alert, found)
	}
	c.wait(5 * time.Hour)
	return p.play(combat...)
}

// play builds three weapons in one territory, and armies with the rest.
func (p *phone) play(combat ...func(tab *servertest.Tab, silo string)) (silo string) {
	p.visit(func(tab *servertest.Tab) {
		silo = tab.Legal.Place.Territories[0]
		for tab.Play("arm " + silo + " 3"); tab.Legal.Step == wire.StepBuild; {
			tab.Play("place " + silo + " 1")
		}
		for _, fight := range combat {
			fight(tab, silo)
		}
		tab.Play("end")
	})
	return silo
}

func says(tab *servertest.Tab, kind api.LineKind, words string) bool {
	return slices.ContainsFunc(tab.Talk, func(l api.Line) bool { return l.Kind == kind && strings.Contains(l.Text, words) })
}

func TestSixFriendsPlayATurnADayToTheEnd(t *testing.T) {
	t.Parallel()
	inClub(t, nil, 0, func(c *club) {
		t := c.T
		began, channel := time.Now(), c.service.URL+"/api/webhooks/1/token"

		// The lobby.
		ann, bo, cy, di, ed, flo := c.phone(), c.phone(), c.phone(), c.phone(), c.phone(), c.phone()
		table := api.NewTable{
			Title: "Winter war", Rules: "thermonuclear", Options: map[string]string{"moratorium": "0", "first-strike": "off", "round-limit": "5"},
			Seats: seats("red:person blue:open green:open yellow:open purple:open orange:open"), KeepOrder: true,
			Clock: api.Clock{TurnSeconds: int(day.Seconds()), BankSeconds: int(day.Seconds())},
		}
		table.Seats[0].Name = "Ann"
		c.key = ann.Create(table)
		ann.do(api.Request{Webhook: &channel})
		ann.do(api.Request{Order: &api.StandingOrder{Seat: wire.Red, Order: api.OrderAlways, Reserve: new(1)}})
		for i, guest := range []*phone{bo, cy, di, ed, flo} {
			guest.do(api.Request{Sit: &api.Sit{Seat: table.Seats[i+1].Seat, Name: []string{"Bo", "Cy", "Di", "Ed", "Flo"}[i]}})
		}
		bosCode := codeOf(t, bo.Device, false)
		ann.rings(api.AlertAnswer, "Every seat is taken")
		ann.do(api.Request{Start: true})
		c.wait(5 * time.Minute)

		// Round 1: missiles at two who are asleep, and neither mover waits.
		annsSilo, bosSilo := ann.takeTurn(1), bo.takeTurn(1)
		fireAt := func(target, answer string) func(*servertest.Tab, string) {
			return func(tab *servertest.Tab, silo string) {
				if tab.Play(fmt.Sprintf("launch %s from %s 3", target, silo)); tab.Legal == nil || !strings.HasPrefix(lastOf(tab.Frames).Move, answer) {
					t.Fatalf("after the salvo comes %q", lastOf(tab.Frames).Move)
				}
			}
		}
		cy.takeTurn(1, fireAt(annsSilo, "red intercept "+annsSilo+" 2"))
		di.takeTurn(1, fireAt(bosSilo, "blue intercept"))
		ed.takeTurn(1)
		flo.do(api.Request{Chat: &api.Chat{From: wire.Orange, To: wire.Blue, Text: "Cy first"}})
		bo.rings(api.AlertTalk, "a private message")
		flo.takeTurn(1)

		// Round 2: Bo loses his phone and has his code. Cy loses everything. Di is late, and Ed has gone.
		ann.takeTurn(2, func(tab *servertest.Tab, _ string) {
			if !says(tab, api.LineDeputy, "a standing order answers. Ann shoots down 2 weapons.") {
				t.Errorf("Ann reads %+v", tab.Talk)
			}
		})
		lost := bo
		bo = c.phone()
		bo.Must("POST /me/device", api.Linking{Code: bosCode})
		codeOf(t, bo.Device, true)
		if lost.rings(api.AlertTurn, "round 2"); len(lost.Tables()) != 0 || bo.Tables()[0].Waiting != wire.Blue {
			t.Fatalf("the lost phone has %+v, and the new one %+v", lost.Tables(), bo.Tables())
		}
		bo.play()
		cy = c.phone()
		claim := api.SeatClaim{Token: ann.do(api.Request{SeatLink: wire.Green}).Token}
		bo.do(api.Request{AgreeLink: wire.Green})
		cy.Must("POST /tables/"+c.key+"/seat", claim)
		cy.takeTurn(2)
		c.wait(19 * time.Hour)
		di.rings(api.AlertClock, "Your time is nearly up")
		c.wait(11 * time.Hour)
		di.play()
		c.wait(2*day + time.Minute)
		ed.rings(api.AlertClock, "a bot finished your turn")
		flo.takeTurn(2)

		// Round 3: a holiday, in which the server is down for two days. It goes down with an alert unsent.
		ann.takeTurn(3)
		flo.do(api.Request{Pause: int(14 * day.Seconds())})
		di.rings(api.AlertClock, "Flo pauses the clocks for 14 days")
		c.service.Answer(bo.endpoint, notifytest.Status(http.StatusServiceUnavailable, "Retry-After", "3600"))
		ann.do(api.Request{Chat: &api.Chat{From: wire.Red, To: wire.Blue, Text: "Enjoy the break"}})
		bo.rings(api.AlertTalk, "a private message")
		c.stop()
		c.wait(2 * day)
		c.start()
		bo.rings(api.AlertTalk, "a private message")
		c.wait(12*day - time.Minute)
		if listed := bo.Tables()[0]; listed.Pause == nil || listed.Waiting != wire.Blue || listed.Round != 3 || bo.news() != nil {
			t.Fatalf("as the holiday ends: %+v", listed)
		}
		c.wait(2 * time.Minute)
		if news := bo.news(); !slices.ContainsFunc(news, func(a api.Alert) bool {
			return a.Kind == api.AlertTurn && a.Due > time.Now().Add(23*time.Hour).UnixMilli()
		}) {
			t.Fatalf("after the holiday Bo is sent %+v", news)
		}
		bo.play()
		cy.takeTurn(3)
		di.takeTurn(3)
		c.wait(day + time.Minute)
		ed.rings(api.AlertClock, "A bot keeps your seat")

		// A substitute for Ed, and two more rounds.
		sam := c.phone()
		claim = api.SeatClaim{Token: ann.do(api.Request{Substitute: wire.Purple}).Token, Name: "Sam"}
		ed.rings(api.AlertAnswer, "Ann looks for a substitute for Ed")
		bo.do(api.Request{AgreeLink: wire.Purple})
		sam.Must("POST /tables/"+c.key+"/seat", claim)
		ed.rings(api.AlertAnswer, "take it back")
		flo.takeTurn(3)
		players := []*phone{ann, bo, cy, di, sam, flo}
		for round := 4; round <= 5; round++ {
			for _, p := range players {
				p.takeTurn(round)
			}
		}

		// The end: Flo saw it, and the others are told.
		var end api.Table
		ann.visit(func(tab *servertest.Tab) { end = tab.Table })
		if end.Phase != api.PhaseFinished || end.Result.Stopped || end.Seats[3].BankMs != (18*time.Hour).Milliseconds() || time.Since(began) < 21*day {
			t.Fatalf("after %v the table is %+v", time.Since(began), end)
		}
		for i, p := range players {
			if p != flo {
				p.rings(api.AlertResult, end.Result.Text)
			}
			if total := recordOf(t, p.Device).Total; total.Played != 1 || (total.Won == 1) != slices.Contains(end.Result.Winners, end.Seats[i].Seat) {
				t.Errorf("%s has the record %+v", end.Seats[i].Name, total)
			}
		}
		if flo.news() != nil || lost.news() != nil || ed.news() != nil || recordOf(t, ed.Device).Total.Played != 0 {
			t.Error("the end has reached one who was looking, or who has no seat")
		}
		var heard string
		for _, m := range c.service.Messages(channel) {
			heard += m.Body
		}
		for _, words := range []string{"It is Bo's turn in round 1", "It is Sam's turn in round 5", "The game is over"} {
			if strings.Count(heard, words) != 1 {
				t.Errorf("the channel has not heard %q once:\n%s", words, heard)
			}
		}
		for _, p := range players {
			for _, m := range c.service.Messages(p.endpoint) {
				heard += m.Body
			}
		}
		absent(t, "a phone or the channel", heard, c.key, "Cy first", "Enjoy", bosCode, end.Result.Seed)
	})
}
