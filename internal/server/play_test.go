package server

import (
	"reflect"
	"testing"

	"nukerisk/internal/api"
	"nukerisk/internal/fair"
	"nukerisk/internal/notation"
	"nukerisk/internal/server/servertest"
	"nukerisk/internal/wire"
)

// Every move is chosen from Legal alone, and the board is kept by frames alone.
func TestWholeGamesByWhatTheServerSays(t *testing.T) {
	for name, table := range map[string]api.NewTable{
		"classic":       {Rules: "classic", Seats: seats("red:person blue:recruit"), PlaceByHand: true, Options: map[string]string{"cards": "fixed"}},
		"fallout":       {Rules: "fallout", Seats: seats("red:person blue:recruit green:person"), Options: map[string]string{"setup": "claim"}},
		"thermonuclear": {Rules: "thermonuclear", Seats: seats("red:person blue:recruit green:recruit yellow:random"), Options: map[string]string{}},
		"armageddon": {Rules: "armageddon", Seats: seats("purple:person orange:person green:recruit"), Options: map[string]string{
			"moratorium": "0", "submarines": "on", "swaps": "on", "initiative": "on", "fortify": "path",
		}},
	} {
		t.Run(name, func(t *testing.T) {
			table.Options["round-limit"] = "8"
			tab := newRig(t).gather(table)[0]
			key, commitment := tab.You.Key, tab.Table.Commitment
			for moves := 1; ; moves++ {
				if tab.AwaitMove(); tab.Over() {
					break
				}
				move := servertest.Choose(tab.Legal)
				tab.Do(api.Request{Preview: &api.Proposal{Position: tab.Position, Move: move}})
				if tab.Play(move); moves%100 == 0 {
					tab = tab.Open(key)
				}
			}

			file := tab.Must("GET /tables/"+key+"/record", nil)
			record, err := notation.Read(file)
			if err != nil {
				t.Fatal(err)
			}
			if _, err := fair.Verify(file, commitment); err != nil {
				t.Error(err)
			}
			want := servertest.Decode[wire.View](t, marshal(wire.ViewOf(&record.State().Position)))
			if !reflect.DeepEqual(&tab.View, want) {
				t.Errorf("frames led to\n%+v\nnot\n%+v", tab.View, want)
			}
			stored, uploaded := tab.Must("GET /tables/"+key+"/replay", nil), tab.Must("POST /replays", string(file))
			for _, text := range [][]byte{stored, uploaded} {
				replay := servertest.Decode[api.Replay](t, text)
				for _, frame := range replay.Frames {
					servertest.Apply(&replay.View, frame.Change)
				}
				if !reflect.DeepEqual(&replay.View, want) || len(replay.Frames) != tab.Position+1 || !reflect.DeepEqual(replay.Result, tab.Table.Result) {
					t.Errorf("the replay has %d frames for %d moves, and ends in %+v", len(replay.Frames), tab.Position, replay.Result)
				}
			}
		})
	}
}
