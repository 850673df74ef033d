package server

import (
	"reflect"
	"testing"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/testkit/servertest"
)

func TestATableKeepsItsBuiltInMap(t *testing.T) {
	r := newRig(t)
	device := r.device()
	for _, listed := range servertest.Decode[api.MapList](t, device.Must("GET /maps", nil)).Maps {
		id := listed.Info.ID
		key := device.Create(api.NewTable{Rules: "classic", Map: id, Seats: seats("red:person blue:person")})
		tab := device.Open(key)
		whole := servertest.Decode[api.WholeMap](t, device.Must("GET /tables/"+key+"/map", nil))
		if !reflect.DeepEqual(tab.Table.Map, listed.Info) || !reflect.DeepEqual(whole.Info, listed.Info) || len(tab.View.Territories) != listed.Info.Territories {
			t.Errorf("a table on %s has %+v, with %d territories", id, tab.Table.Map, len(tab.View.Territories))
		}
		for _, drawn := range whole.Drawing.Territories {
			if _, inPlay := tab.View.Territories[drawn.ID]; !inPlay {
				t.Errorf("%s: %s is drawn, and not in the game", id, drawn.ID)
			}
		}
	}
	_, refusal := device.Call("POST /tables", api.NewTable{Rules: "classic", Map: "eurpe", Seats: seats("red:person blue:open")})
	refused(t, refusal, api.CodeInvalid, "europe")
}
