package server

import (
	"fmt"
	"maps"
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/storage/sqlite"
	"nukerisk/internal/testkit/notifytest"
	"nukerisk/internal/testkit/pinned"
	"nukerisk/internal/testkit/servertest"
)

// schema4 holds a database with linked devices, a subscription, a record, and every
// kind of entry that long games brought. makeSchema4 made it, and it is never made again.
const schema4 = "testdata/schema4"

const (
	tabletSecret = "TABLETTABLETTABLETTABLETTABLET"
	lostSecret   = "LOSTLOSTLOSTLOSTLOSTLOSTLOST"
	friendSecret = "FRIENDFRIENDFRIENDFRIENDFRIEND"
)

// schema4Age is how long the fake clock ran while it was made.
const schema4Age = 30 * time.Hour

func TestPlayersAndGamesOfTheFourthSchemaOpenAsTheyWere(t *testing.T) {
	t.Parallel()
	if _, err := os.Stat(schema4); err != nil {
		inClub(t, nil, 0, makeSchema4)
		t.Fatalf("made %s: run this again to pin what it opens as", schema4)
	}
	keys := keysIn(t, schema4)
	inClub(t, fixture(t, schema4, sqlite.FileName), schema4Age+time.Minute, func(c *club) {
		t := c.T
		var told []byte
		tell := func(value any) { told = append(append(told, marshal(value)...), '\n') }
		for _, secret := range []string{hostSecret, tabletSecret, guestSecret, lostSecret, friendSecret} {
			device := c.device(secret)
			tell([]any{profileOf(t, device), device.Tables(), recordOf(t, device), servertest.Decode[api.PushState](t, device.Must("GET /me/push", nil))})
			for _, name := range slices.Sorted(maps.Keys(keys)) {
				tab := device.Open(keys[name])
				if tab.Conn.CloseNow(); tab.You.Ref != "" {
					tell([]any{name, tab.Table, tab.You, tab.Talk})
				}
				c.wait(0)
			}
		}
		tell(codeOf(t, c.device(tabletSecret), false))

		// The letter in its outbox is sent, the pause ends, and the seat is taken back.
		c.wait(2*day + time.Hour)
		guest := c.device(guestSecret)
		tab := guest.Open(keys["handed-over"])
		tab.Do(api.Request{Reclaim: true})
		late := *guest.Open(keys["late"]).Deadline
		if left := (41*time.Hour - time.Minute).Milliseconds(); late.RemainingMs != left || late.BankMs != left {
			t.Errorf("an hour after the pause he has %+v", late)
		}
		// The release that made the pinned file added a quarter of a turn as a pause ended.
		late.RemainingMs, late.BankMs = late.RemainingMs+(day/4).Milliseconds(), (42 * time.Hour).Milliseconds()
		tell([]any{tab.You, late, len(c.service.Messages(c.service.URL + "/topic"))})
		pinned.Compare(t, schema4+"/opened.jsonl", told, "text")
	})
}

func makeSchema4(c *club) {
	t, service := c.T, c.service
	lost, host, guest, friend := c.device(lostSecret), c.device(hostSecret), c.device(guestSecret), c.device(friendSecret)
	var keys strings.Builder
	began := time.Now()
	start := func(table api.NewTable) (red, blue *servertest.Tab, key string) {
		table.Seats, table.KeepOrder = seats("red:person blue:open"), true
		key = host.Create(table)
		red, blue = host.Open(key), guest.Open(key)
		blue.Do(api.Request{Sit: &api.Sit{Seat: wire.Blue, Name: "Guest"}})
		red.Do(api.Request{Start: true})
		return red, blue, key
	}
	lost.Create(api.NewTable{Rules: "classic", Seats: seats("red:person blue:person")})
	link(t, host, api.Linking{Code: codeOf(t, lost, false)})
	link(t, c.device(tabletSecret), api.Linking{Code: codeOf(t, host, true)})
	host.Must("PUT /me/name", api.Naming{Name: "Host"})

	red, blue, first := start(api.NewTable{Rules: "classic", Title: "Fridays"})
	blue.Do(api.Request{Resign: wire.Blue})
	red.Do(api.Request{ClaimWin: true})
	key := blue.Do(api.Request{Rematch: true}).Key
	fmt.Fprintln(&keys, "rematch", key)
	red, blue = host.Open(key), guest.Open(key)
	red.Do(api.Request{Resign: wire.Red})
	blue.Do(api.Request{ClaimWin: true})
	host.Must("DELETE /tables/"+first, nil)

	const armed = "rules thermonuclear moratorium=0\nplayers red blue\nrest neutral 1000\nat brazil red 9 weapons 9\nat japan blue 9 weapons 4\nturn red combat\n"
	red, blue, key = start(api.NewTable{From: &api.Origin{Record: armed}, Clock: api.Clock{Answers: api.AnswersOrders}})
	fmt.Fprintln(&keys, "handed-over", key)
	blue.Do(api.Request{Order: &api.StandingOrder{Seat: wire.Blue, Order: api.OrderAlways, Reserve: new(3), Doomsday: api.DoomsdayTarget, Target: wire.Red}})
	red.Play("launch japan from brazil 2")
	red.Do(api.Request{Chat: &api.Chat{From: wire.Red, To: wire.Blue, Text: "Sorry."}})
	blue.Do(api.Request{Pause: 60})
	red.Do(api.Request{Resume: true})
	friend.Must("POST /tables/"+key+"/seat", api.SeatClaim{Token: red.Do(api.Request{SeatLink: wire.Blue}).Token})
	blue.Do(api.Request{Reclaim: true})
	blue.Conn.CloseNow()
	red.Until(func() bool { return len(red.You.StandIns) > 0 })
	red.Do(api.Request{StandIn: wire.Blue})
	friend.Must("POST /tables/"+key+"/seat", api.SeatClaim{Token: red.Do(api.Request{Substitute: wire.Blue}).Token, Name: "Friend"})

	_, _, key = start(api.NewTable{Rules: "fallout", Clock: api.Clock{TurnSeconds: 86400, BankSeconds: 172800}})
	fmt.Fprintln(&keys, "late", key)
	c.stop()
	c.start()
	c.wait(schema4Age - time.Since(began))
	red = host.Open(key)
	red.Play("place " + red.Legal.Place.Territories[0] + " 1")
	service.Answer(service.URL+"/topic", notifytest.Status(http.StatusTooManyRequests, "Retry-After", "3600"))
	red.Do(api.Request{Webhook: new(service.URL + "/topic")})
	red.Do(api.Request{Pause: 172800})
	red.Do(api.Request{SeatLink: wire.Blue})
	sub := service.Subscribe(servertest.Decode[api.PushState](t, friend.Must("GET /me/push", nil)).Key)
	sub.Muted = []api.AlertKind{api.AlertAnswer, api.AlertTurn}
	friend.Must("PUT /me/push", sub)

	c.wait(0)
	c.stop()
	keepAs(t, schema4, c.data, keys.String())
}

func TestTheFirstReleasesPlayersGetDatesARecordACodeAndAlerts(t *testing.T) {
	service, arrived := loopbackService(t)
	r, keys := rigFrom(t, "testdata/v1", pushRig(t, service))
	host, phone := r.deviceWith(hostSecret), r.device()
	link(t, phone, api.Linking{Code: codeOf(t, host, false)})
	tables := phone.Tables()
	for _, table := range tables {
		if table.Created == 0 || table.Created > table.Updated || (table.Ended != 0) != (table.Phase == api.PhaseFinished) {
			t.Errorf("the dates of %+v", table)
		}
	}
	if record := recordOf(t, phone); len(tables) != len(keys) || record.Total != (api.Score{Played: 1, Lost: 1}) || len(record.Bots) != 2 {
		t.Errorf("the phone has %d games, and the record %+v", len(tables), record)
	}
	guest := r.deviceWith(guestSecret).Open(keys["interception"])
	endpoint := subscribe(t, phone, service)
	guest.Do(api.Request{Chat: &api.Chat{From: wire.Blue, To: wire.Red, Text: "Still there?"}})
	if m := await(t, arrived); m.To != endpoint || guest.Table.Clock.Answers == api.AnswersOrders || guest.Legal.Intercept == nil {
		t.Errorf("the service has %+v, and the guest %+v", m, guest.Table)
	}
}
