package server

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/testkit/maptest"
	"nukerisk/internal/testkit/pinned"
	"nukerisk/internal/testkit/servertest"
)

// schema3 holds a database with every kind of entry that the house rules, maps
// and endings brought. makeSchema3 made it, and it is never made again.
const schema3 = "testdata/schema3"

func TestGamesOfTheThirdSchemaOpenAsTheyWereAndPlayOn(t *testing.T) {
	if _, err := os.Stat(schema3); err != nil {
		makeSchema3(t)
		t.Fatalf("made %s: run this again to pin what it opens as", schema3)
	}
	r, keys := rigFrom(t, schema3)
	host, guest := r.deviceWith(hostSecret), r.deviceWith(guestSecret)
	var told []byte
	tell := func(value any) { told = append(append(told, marshal(value)...), '\n') }
	tell([]any{host.Tables(), guest.Tables(), addedMaps(t, host), mapAt(t, guest, keys["own-map"])})
	for _, name := range slices.Sorted(maps.Keys(keys)) {
		var tabs []*servertest.Tab
		for _, device := range []*servertest.Device{host, guest} {
			device.Traffic.Reset()
			tabs = append(tabs, device.Open(keys[name]))
			first, _, _ := bytes.Cut(device.Traffic.Bytes(), []byte("\n"))
			update := servertest.Decode[api.Message](t, first).Update
			update.View, update.Attitudes = &tabs[len(tabs)-1].View, nil
			update.Frames = update.Frames[max(0, len(update.Frames)-8):]
			tell(update)
		}
		playAWhile(tabs, 10)
	}
	pinned.Compare(t, schema3+"/opened.jsonl", steady(told), "text", "summary")
}

// playAWhile makes some moves for the people at a table, and stops where one of them is awaited.
func playAWhile(tabs []*servertest.Tab, moves int) {
	for {
		syncAll(tabs...)
		i := slices.IndexFunc(tabs, func(tab *servertest.Tab) bool { return tab.Legal != nil })
		if tabs[0].Over() || i >= 0 && moves == 0 {
			return
		} else if i >= 0 {
			tabs[i].Play(servertest.Choose(tabs[i].Legal))
			moves--
		} else {
			tabs[0].Next()
		}
	}
}

func makeSchema3(t *testing.T) {
	r := newRig(t)
	host, guest := r.deviceWith(hostSecret), r.deviceWith(guestSecret)
	var keys strings.Builder
	start := func(name, seating string, game api.SetUp) (_, _ *servertest.Tab, key string) {
		key = host.Create(api.NewTable{Rules: "classic", Seats: seats(seating), KeepOrder: true})
		fmt.Fprintln(&keys, name, key)
		red, blue := host.Open(key), guest.Open(key)
		blue.Do(api.Request{Sit: &api.Sit{Seat: wire.Blue, Name: "Guest"}})
		red.Do(api.Request{SetUp: &game})
		red.Do(api.Request{Start: true})
		playAWhile([]*servertest.Tab{red, blue}, 5)
		return red, blue, key
	}

	red, _, _ := start("teams-in-fog", "red:person green:veteran/hawk blue:open yellow:recruit", api.SetUp{
		Rules: "thermonuclear", Map: "arctic", Teams: [][]wire.Seat{{wire.Red, wire.Blue}, {wire.Green, wire.Yellow}},
		Options: map[string]string{"fog": "on", "goal": "capitals", "submarines": "on", "yield": "2"},
	})
	red.Do(api.Request{Chat: &api.Chat{From: wire.Red, Team: true, Text: "Hold the pole."}})

	red, blue, _ := start("missions", "red:person blue:open green:recruit", api.SetUp{
		Rules: "armageddon", Options: map[string]string{"goal": "missions", "toll": "30"},
	})
	red.Do(api.Request{Propose: &wire.PactOffer{Kind: "warning", From: wire.Red, To: wire.Green, Rounds: 9}})
	red.Do(api.Request{Propose: &wire.PactOffer{Kind: "coalition", From: wire.Red, To: wire.Blue, Against: wire.Green, Rounds: 9}})
	blue.Sync()
	blue.Do(api.Request{Answer: &api.PactAnswer{ID: lastOf(blue.Pacts).ID, Seat: wire.Blue, Accept: true}})
	blue.Do(api.Request{Propose: &wire.PactOffer{Kind: "notice", From: wire.Blue, To: wire.Red}})

	uploadMap(t, r.deviceWith(hostSecret), maptest.Domination())
	start("own-map", "red:person blue:open", api.SetUp{Rules: "classic", Map: "my.atoll"})

	red, blue, _ = start("abandoned", "red:person blue:open", api.SetUp{Rules: "fallout", Map: "caribbean"})
	blue.Conn.CloseNow()
	red.Until(func() bool { return len(red.You.StandIns) > 0 })
	red.Do(api.Request{StandIn: wire.Blue})
	red.Do(api.Request{Stop: new(true)})

	red, blue, key := start("claimed", "red:person blue:open", api.SetUp{Rules: "classic", Map: "caribbean"})
	blue.Do(api.Request{Resign: wire.Blue})
	red.Do(api.Request{ClaimWin: true})
	guest.Must("DELETE /tables/"+key+"/listing", nil)

	r.stop()
	keepAs(t, schema3, r.options.Data, keys.String())
}
