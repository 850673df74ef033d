package server

import (
	"encoding/json"
	"strings"
	"testing"

	"nukerisk/internal/app"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/testkit/boardtest"
)

func TestTrialsAndPositionsNeedThePassphrase(t *testing.T) {
	device := newRig(t, func(o *Options) { o.Passphrase = "words" }).device()
	seats := []api.SeatSpec{{Seat: wire.Red, Kind: api.SeatBot}, {Seat: wire.Blue, Kind: api.SeatBot}}
	requests := map[string]any{
		"POST /trials":    api.TrialQuery{Rules: "classic", Map: "caribbean", Seed: "1", Watch: true, Seats: seats},
		"POST /positions": api.PositionQuery{Record: "rules classic\nplayers red blue\nrest red 1\nat peru blue 1\nturn red"},
	}
	for route, body := range requests {
		_, refusal := device.Call(route, body)
		refused(t, refusal, api.CodeLocked, "passphrase")
	}
	device.Must("POST /unlock", api.Unlock{Passphrase: "words"})
	for route, body := range requests {
		if answer := device.Must(route, body); !strings.Contains(string(answer), `"record":"rules classic`) {
			t.Errorf("%s answers %.200s", route, answer)
		}
	}
}

func TestADraftOfTheLargestMapIsCheckedAndALargerOneRefused(t *testing.T) {
	device := newRig(t).device()
	b := boardtest.Random(board.MaxTerritories, 1)
	file := "rules thermonuclear\nplayers red blue\n" + notation.FormatMap(b) + "rest red 1\nat " + b.ID(0) + " blue 1\nturn red"
	query := api.PositionQuery{Record: file, Draft: &api.PositionDraft{
		Rules: "thermonuclear", Players: []wire.Seat{wire.Red, wire.Blue}, Turn: wire.Red, Traded: b.IDs(b.All),
		Territories: map[string]wire.Territory{}, Briefing: strings.Repeat("核", 1000),
	}}
	for i, id := range b.IDs(b.All) {
		query.Draft.Territories[id] = wire.Territory{Owner: query.Draft.Players[i%2], Armies: 1000 + i, Weapons: 1000}
	}
	var report api.PositionReport
	err := json.Unmarshal(device.Must("POST /positions", query), &report)
	if draft, _ := json.Marshal(query.Draft); err != nil || report.Scenario == nil || len(draft) <= app.MaxMessageBytes {
		t.Errorf("a draft of %d bytes gives %v, %+v", len(draft), err, report.Problem)
	}
	query.Draft.Briefing = strings.Repeat("x", 128<<10)
	_, refusal := device.Call("POST /positions", query)
	refused(t, refusal, api.CodeTooLarge, "128 KB")
}
