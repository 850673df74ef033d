package server

import (
	"os"
	"testing"
	"time"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/storage/sqlite"
	"nukerisk/internal/testkit/maptest"
	"nukerisk/internal/testkit/notifytest"
	"nukerisk/internal/testkit/pinned"
	"nukerisk/internal/testkit/servertest"
)

// schema5 holds a database with two merged players and their maps of one name, a refused push
// message, a forum's thread, and a post that waits. makeSchema5 made it, and it is never made again.
const schema5 = "testdata/schema5"

const forumPath = "/api/webhooks/1/token"

func TestPlayersAndChannelsOfTheFifthSchemaOpenAsTheyWere(t *testing.T) {
	t.Parallel()
	if _, err := os.Stat(schema5); err != nil {
		inClub(t, nil, 0, makeSchema5)
		t.Fatalf("made %s: run this again to pin what it opens as", schema5)
	}
	key := keysIn(t, schema5)["forum"]
	inClub(t, fixture(t, schema5, sqlite.FileName), 2*time.Hour, func(c *club) {
		t := c.T
		var told []byte
		tell := func(value ...any) { told = append(append(told, marshal(value)...), '\n') }
		c.wait(time.Minute)
		for _, m := range c.service.Messages(c.service.URL + forumPath) {
			tell(m.Query, m.Body)
		}
		for _, secret := range []string{hostSecret, tabletSecret, guestSecret} {
			device := c.device(secret)
			tell(profileOf(t, device), device.Tables(), servertest.Decode[api.PushState](t, device.Must("GET /me/push", nil)))
			for _, m := range addedMaps(t, device) {
				tell(m.Info, m.Shapes)
			}
			tab := device.Open(key)
			tab.Conn.CloseNow()
			tell(tab.Table, tab.You, tab.Talk)
			c.wait(0)
		}
		pinned.Compare(t, schema5+"/opened.jsonl", told, "text")
	})
}

func makeSchema5(c *club) {
	t, service := c.T, c.service
	host, tablet, guest := c.device(hostSecret), c.device(tabletSecret), c.device(guestSecret)
	for device, files := range map[*servertest.Device]maptest.Files{host: maptest.Conquest(), tablet: {"atoll.map": maptest.Conquest()["atoll.map"]}} {
		device.Use(asForm{next: c.transport()})
		device.Must("POST /maps", form(files))
	}
	link(t, tablet, api.Linking{Code: codeOf(t, host, false)})

	key := host.Create(from(duel, "red:person blue:open"))
	red, blue := host.Open(key), guest.Open(key)
	blue.Do(api.Request{Sit: &api.Sit{Seat: wire.Blue, Name: "Guest"}})
	red.Do(api.Request{Start: true})
	service.Answer(service.URL+forumPath,
		notifytest.Saying(400, `{"code": 220001}`), notifytest.Saying(200, `{"channel_id": "77"}`), notifytest.Status(429, "Retry-After", "3600"))
	red.Do(api.Request{Webhook: new(service.URL + forumPath)})
	service.Answer(subscribe(t, guest, service), notifytest.Saying(400, `{"reason": "BadJwtToken"}`))
	blue.Conn.CloseNow()
	red.Conn.CloseNow()
	c.wait(time.Minute)
	passTurn(host.Open(key))
	c.wait(5 * time.Minute)
	c.stop()
	keepAs(t, schema5, c.data, "forum "+key+"\n")
}
