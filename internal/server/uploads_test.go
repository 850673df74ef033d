package server

import (
	"bytes"
	"cmp"
	"io"
	"mime/multipart"
	"net/http"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"nukerisk/internal/maps/importer"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/testkit/boardtest"
	"nukerisk/internal/testkit/maptest"
	"nukerisk/internal/testkit/servertest"
)

const formBoundary = "between-the-files"

// asForm says of every request that it is a form, which only an upload minds.
type asForm struct {
	chunked bool
	// next is the default transport if it is nil.
	next http.RoundTripper
}

func (f asForm) RoundTrip(r *http.Request) (*http.Response, error) {
	r.Header.Set("Content-Type", "multipart/form-data; boundary="+formBoundary)
	if f.chunked {
		r.ContentLength = -1
	}
	return cmp.Or(f.next, http.DefaultTransport).RoundTrip(r)
}

func form(files maptest.Files) string {
	var body bytes.Buffer
	w := multipart.NewWriter(&body)
	w.SetBoundary(formBoundary)
	for name, content := range files {
		part, _ := w.CreateFormFile("file", name)
		io.Copy(part, bytes.NewReader(content))
	}
	w.Close()
	return body.String()
}

func uploadMap(t *testing.T, device *servertest.Device, files maptest.Files) *api.AddedMap {
	t.Helper()
	device.Use(asForm{})
	return servertest.Decode[api.AddedMap](t, device.Must("POST /maps", form(files)))
}

func addedMaps(t *testing.T, device *servertest.Device) []api.ListedMap {
	listed := servertest.Decode[api.MapList](t, device.Must("GET /maps", nil)).Maps
	return slices.DeleteFunc(listed, func(m api.ListedMap) bool { return m.Info.BuiltIn })
}

func mapAt(t *testing.T, device *servertest.Device, key string) *api.WholeMap {
	t.Helper()
	return servertest.Decode[api.WholeMap](t, device.Must("GET /tables/"+key+"/map", nil))
}

func TestAnUploadedMapIsPlayedWithGuestsAndOutlivesItsFiles(t *testing.T) {
	r, _ := releasedRig(t) // whose database is migrated
	host, guest := r.deviceWith(hostSecret), r.device()
	files := maptest.Domination()
	delete(files, "atoll.cards")
	files["notes.txt"] = make([]byte, 2*spoolBytes)
	added := uploadMap(t, host, files)
	if m := added.Map; m.Info.ID != "my.atoll" || !m.Own || m.Shapes != 7 || len(m.Warnings) != 1 || added.Replaced {
		t.Fatalf("added %+v", added)
	}
	if listed := addedMaps(t, host); len(listed) != 1 || !reflect.DeepEqual(listed[0], added.Map) || len(addedMaps(t, guest)) > 0 {
		t.Errorf("the host's list is %+v", listed)
	}
	table := api.NewTable{Rules: "thermonuclear", Map: "my.atoll", Seats: seats("red:person blue:open green:recruit")}
	for route, body := range map[string]any{"GET /maps/my.atoll": nil, "DELETE /maps/my.atoll": nil, "POST /tables": table} {
		if _, refusal := guest.Call(route, body); refusal == nil {
			t.Errorf("a stranger may %s", route)
		}
	}
	drawing := servertest.Decode[api.WholeMap](t, host.Must("GET /maps/my.atoll", nil)).Drawing
	key := host.Create(table)
	keeps := func(when string, device *servertest.Device, key string) {
		t.Helper()
		if m := mapAt(t, device, key); m.Info.ID != "my.atoll" || !reflect.DeepEqual(m.Drawing, drawing) {
			t.Fatalf("%s, the game has another map: %+v", when, m.Info)
		}
	}

	bare := form(maptest.Files{"atoll.map": maptest.Conquest()["atoll.map"]})
	_, taken := host.Call("POST /maps", bare)
	refused(t, taken, api.CodeConflict, "already a map of that name")
	if !servertest.Decode[api.AddedMap](t, host.Must("POST /maps?ifTaken=replace", bare)).Replaced {
		t.Error("the second upload did not replace the first")
	}
	keeps("once it is replaced", guest, key)
	host.Must("DELETE /maps/my.atoll", nil)
	r.stop()
	r.start()
	keeps("once it is deleted, after a restart", guest, key)

	tabs := []*servertest.Tab{host.Open(key), guest.Open(key)}
	tabs[1].Do(api.Request{Sit: &api.Sit{Seat: "blue"}})
	tabs[0].Do(api.Request{Start: true})
	tabs[1].Do(api.Request{Resign: "blue"})
	for tabs[0].AwaitMove(); !tabs[0].Over(); tabs[0].AwaitMove() {
		tabs[0].Play(servertest.Choose(tabs[0].Legal))
	}
	replay := servertest.Decode[api.Replay](t, guest.Must("GET /tables/"+key+"/replay", nil))
	if !reflect.DeepEqual(replay.OwnMap.Drawing, drawing) {
		t.Error("the replay has another drawing")
	}
	origin := &api.Origin{Record: replay.Record, Position: &replay.Turns[0].Position, Table: key}
	keeps("played on by the guest", guest, guest.Create(api.NewTable{From: origin}))
	keeps("in a rematch", host, tabs[0].Do(api.Request{Rematch: true}).Key)

	isDiagram := func() bool {
		return servertest.Decode[api.Replay](t, host.Must("POST /replays", replay.Record)).OwnMap.Drawing.Diagram
	}
	if !isDiagram() {
		t.Error("a saved game found the drawing of a deleted map")
	}
	if uploadMap(t, host, maptest.Files{"atoll.zip": files.Zip()}); isDiagram() {
		t.Error("a saved game did not find the drawing of its map")
	}
}

func TestBadUploadsAreRefusedWithTheirCause(t *testing.T) {
	device := newRig(t, func(o *Options) { o.Limits.Rate = 1000 }).device()
	_, refusal := device.Call("POST /maps", "[Map]")
	refused(t, refusal, api.CodeInvalid, "multipart/form-data")

	misspelt, crowd := maptest.Conquest(), maptest.Files{}
	misspelt["atoll.map"] = bytes.Replace(misspelt["atoll.map"], []byte("North,Côte"), []byte("North,Coast"), 1)
	for i := range importer.MaxFiles + 1 {
		crowd[strconv.Itoa(i)] = nil
	}
	device.Use(asForm{chunked: true})
	for _, c := range []struct {
		body  string
		code  api.Code
		words string
	}{
		{form(misspelt), api.CodeInvalid, `atoll.map:16: "Grève" has an unknown neighbour, "Coast".`},
		{form(nil), api.CodeInvalid, "there is no map here"},
		{form(maptest.Conquest())[:300], api.CodeInvalid, "did not arrive whole"},
		{form(maptest.Files{strings.Repeat("x", 300): nil}), api.CodeInvalid, "a name of at most 255"},
		{form(crowd), api.CodeTooLarge, "the limit is 200"},
		{form(maptest.Files{"all.zip": make([]byte, maxMapBytes)}), api.CodeTooLarge, "24 MB"},
	} {
		_, refusal := device.Call("POST /maps", c.body)
		refused(t, refusal, c.code, c.words)
	}
	if listed := addedMaps(t, device); len(listed) > 0 {
		t.Errorf("kept %+v", listed)
	}
}

func TestAMapWithTooManyBordersHasNoWayIn(t *testing.T) {
	device := newRig(t).device()
	for size, isRefused := range map[int]bool{100: false, 101: true} {
		file := "rules classic\nplayers red blue\n" + notation.FormatMap(boardtest.Dense(size)) + "rest blue 1\nat " + boardtest.Dense(size).ID(0) + " red 1\nturn red\n"
		device.Use(asForm{})
		for route, body := range map[string]any{
			"POST /maps": form(maptest.Files{"dense.nrisk": []byte(file)}), "POST /replays": file, "POST /tables": from(file, "red:person blue:person"),
		} {
			if _, refusal := device.Call(route, body); isRefused {
				refused(t, refusal, api.CodeInvalid, "10100 neighbours in all, and the limit is 10000")
			} else if refusal != nil {
				t.Errorf("%s, within the limit: %v", route, refusal)
			}
		}
	}
}
