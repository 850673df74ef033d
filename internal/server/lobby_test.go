package server

import (
	"bytes"
	"image/png"
	"slices"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/testkit/servertest"
)

func sit(seat wire.Seat, name string) api.Request {
	return api.Request{Sit: &api.Sit{Seat: seat, Name: name}}
}

func TestFromInvitationToStart(t *testing.T) {
	r := newRig(t)
	device := r.device()
	key := device.Create(api.NewTable{Rules: "classic", Seats: seats("red:person blue:open green:open"), KeepOrder: true})
	host, guest, late := device.Open(key), r.device().Open(key), r.device().Open(key)
	watcher := r.device().Open(host.You.WatchKey)

	refused(t, watcher.Ask(sit(wire.Blue, "Watcher")).Error, api.CodeForbidden, "for watching")
	refused(t, guest.Ask(sit(wire.Red, "Guest")).Error, api.CodeConflict, "not open")
	guest.Do(sit(wire.Blue, "Guest"))
	refused(t, late.Ask(sit(wire.Blue, "Late")).Error, api.CodeConflict, "not open")
	refused(t, late.Ask(sit(wire.Green, "GUEST")).Error, api.CodeConflict, "already called")
	refused(t, guest.Ask(api.Request{Start: true}).Error, api.CodeForbidden, "Only the host")
	refused(t, guest.Ask(api.Request{Leave: wire.Red}).Error, api.CodeForbidden, "not yours")

	late.Do(sit(wire.Green, "Late"))
	host.Do(api.Request{SetSeat: &api.SeatSpec{Seat: wire.Green, Kind: api.SeatOpen}})
	if late.Sync(); len(late.You.Seats)+len(late.Tables()) != 0 {
		t.Errorf("a freed seat is still held: %v", late.You.Seats)
	}
	host.Do(api.Request{SetSeat: &api.SeatSpec{Seat: wire.Yellow, Kind: api.SeatBot, Bot: "random"}})
	host.Do(api.Request{Start: true})
	syncAll(guest, watcher)

	var kinds []api.SeatKind
	for _, s := range watcher.Table.Seats {
		kinds = append(kinds, s.Kind)
	}
	if !slices.Equal(kinds, []api.SeatKind{"person", "person", "bot", "bot"}) || !watcher.Table.Seats[1].Online {
		t.Errorf("the seats are %+v", watcher.Table.Seats)
	}
	if host.View.Status.Round != 1 || host.Legal.Step != wire.StepBuild || guest.Legal != nil || len(host.Table.Commitment) != 64 {
		t.Errorf("the game began at %+v, with the commitment %q", host.View.Status, host.Table.Commitment)
	}
	if strings.Contains(watcher.Traffic.String(), key) {
		t.Error("a spectator was told the invitation")
	}
	refused(t, host.Ask(api.Request{SetSeat: &api.SeatSpec{Seat: wire.Blue, Kind: api.SeatPerson}}).Error, api.CodeConflict, "already started")
	guest.Conn.CloseNow()
	watcher.Until(func() bool { return !watcher.Table.Seats[1].Online })
}

func TestTheOrderOfPlayIsDrawn(t *testing.T) {
	device, leads := newRig(t).device(), map[wire.Seat]bool{}
	for tries := 0; len(leads) < 2; tries++ {
		if tries == 40 {
			t.Fatalf("only %v ever leads", leads)
		}
		key := device.Create(api.NewTable{Rules: "classic", Seats: seats("red:person blue:person"), PlaceByHand: true})
		leads[servertest.Decode[api.Table](t, device.Must("GET /tables/"+key, nil)).Seats[0].Seat] = true
	}
}

func TestBadTablesAreRefused(t *testing.T) {
	device, two := newRig(t).device(), seats("red:person blue:recruit")
	for words, body := range map[string]any{
		"fallout":             api.NewTable{Rules: "falout", Seats: two},
		"needs weapons":       api.NewTable{Rules: "classic", Options: map[string]string{"swaps": "on"}, Seats: two},
		"two to six":          api.NewTable{Rules: "classic", Seats: two[:1]},
		"each seat once":      api.NewTable{Rules: "classic", Seats: seats("red:person red:recruit")},
		"A seat is red":       api.NewTable{Rules: "classic", Seats: seats("red:person neutral:recruit")},
		"no bot called":       api.NewTable{Rules: "classic", Seats: seats("red:person blue:exec:./mybot")},
		"30 days":             api.NewTable{Rules: "classic", Seats: two, Clock: api.Clock{TurnSeconds: -1}},
		"no such lesson":      api.NewTable{Lesson: "../dist/app"},
		"file's: red blue":    from(duel, "red:person green:recruit"),
		"start of a turn":     from("rules classic\nplayers red blue\nseed x\n", "red:person blue:recruit"),
		`unknown field "rule`: `{"rule": "classic"}`,
		`"seats" cannot be`:   `{"seats": 3}`,
		"cannot be read":      `{"rules": `,
	} {
		_, refusal := device.Call("POST /tables", body)
		refused(t, refusal, api.CodeInvalid, words)
	}
	if tables := device.Tables(); len(tables) != 0 {
		t.Errorf("refusals left %+v", tables)
	}
}

func TestAVisitorHasOnlyHisOwnGames(t *testing.T) {
	r := newRig(t)
	tabs := r.gather(from(duel, "red:person blue:open"))
	host, guest, key := tabs[0], tabs[1], tabs[0].You.Key
	watcher := r.device().Open(host.You.WatchKey)
	if got := guest.Tables(); len(got) != 1 || got[0].Host || got[0].Waiting != wire.Red || !slices.Equal(got[0].Yours, []wire.Seat{wire.Blue}) {
		t.Errorf("the guest has %+v", got)
	}
	if got := watcher.Tables(); len(got) != 0 {
		t.Errorf("a spectator has %+v", got)
	}
	for _, other := range []*servertest.Tab{guest, watcher} {
		_, refusal := other.Call("DELETE /tables/"+key, nil)
		refused(t, refusal, api.CodeForbidden, "Only the host")
	}
	_, refusal := host.Call("DELETE /tables/"+key, nil)
	refused(t, refusal, api.CodeConflict, "Others are still playing")
	stopTogether(tabs...)
	host.Must("DELETE /tables/"+key, nil)
	for _, tab := range []*servertest.Tab{guest, host.Dial(key, "")} {
		if err := tab.Closed(); websocket.CloseStatus(err) != 4404 || len(tab.Tables()) != 0 {
			t.Errorf("after deleting: %v, %+v", err, tab.Tables())
		}
	}
}

func TestASeatIsCarriedToAnotherDeviceOnce(t *testing.T) {
	r := newRig(t)
	tabs := r.gather(from(duel, "red:open blue:person"))
	host, laptop, phone, key := tabs[0], tabs[1], r.device(), tabs[0].You.Key
	route, token := "POST /tables/"+key+"/carry", api.Carried{Token: laptop.Do(api.Request{Carry: true}).Token}

	_, refusal := host.Call(route, token)
	refused(t, refusal, api.CodeConflict, "its own place")
	phone.Must(route, token)
	for _, stale := range []api.Carried{token, {}} {
		_, refusal = r.device().Call(route, stale)
		refused(t, refusal, api.CodeForbidden, "used or replaced")
	}
	phone.Open(key).Play("red place brazil 3")
	if laptop.Sync(); laptop.Position != 1 || laptop.Legal == nil {
		t.Error("the first device no longer follows its seat")
	}
}

func TestTheQRCodeNeedsAReachableAddress(t *testing.T) {
	for _, public := range []string{"", "https://risk.example"} {
		t.Run(public, func(t *testing.T) {
			device := newRig(t, func(o *Options) { o.PublicURL = public }).device()
			if got := servertest.Decode[api.Catalogue](t, device.Must("GET /catalogue", nil)).ShareOrigin; got != public {
				t.Errorf("friends are sent to %q", got)
			}
			key := device.Create(from(duel, "red:person blue:open"))
			if code := device.Open(key).Do(api.Request{Carry: true}).QR; (code == "") != (public == "") {
				t.Errorf("the code to carry a seat is %.40q", code)
			}
			image, refusal := device.Call("GET /tables/"+key+"/qr.png", nil)
			if public == "" {
				refused(t, refusal, api.CodeConflict, "--listen")
			} else if _, err := png.Decode(bytes.NewReader(image)); err != nil {
				t.Error(err)
			}
		})
	}
}

func TestARematchSeatsEachWhoAsks(t *testing.T) {
	tabs := newRig(t).gather(from(duel, "red:person blue:open"))
	host, guest := tabs[0], tabs[1]
	refused(t, guest.Ask(api.Request{Rematch: true}).Error, api.CodeConflict, "still being played")
	stopTogether(tabs...)
	key := guest.Do(api.Request{Rematch: true}).Key
	if again := host.Do(api.Request{Rematch: true}).Key; again != key || host.You.Rematch != key {
		t.Fatalf("two rematches: %q and %q", key, again)
	}
	next := guest.Open(key)
	if next.Table.Phase != api.PhasePlaying || !next.You.Host || !slices.Equal(next.You.Seats, guest.You.Seats) || next.Table.Commitment == guest.Table.Commitment {
		t.Errorf("the rematch is %+v, for %+v", next.Table, next.You)
	}
}

func TestAGuestTakesALobbyOffHisListAndLeavesHisSeat(t *testing.T) {
	r := newRig(t)
	host, guest := r.device(), r.device()
	key := host.Create(from(duel, "red:person blue:open"))
	tab := guest.Open(key)
	tab.Do(sit(wire.Blue, "Guest"))
	guest.Must("DELETE /tables/"+key+"/listing", nil)
	if tab.Sync(); len(guest.Tables()) != 0 || len(host.Tables()) != 1 || tab.Table.Seats[1].Kind != api.SeatOpen {
		t.Errorf("the guest has %+v, and the host %+v", guest.Tables(), host.Tables())
	}
}
