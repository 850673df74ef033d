package server

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/server/notify"
	"nukerisk/internal/testkit/maptest"
	"nukerisk/internal/testkit/notifytest"
	"nukerisk/internal/testkit/servertest"
)

func codeOf(t *testing.T, device *servertest.Device, replace bool) string {
	return servertest.Decode[api.PlayerCode](t, device.Must("POST /me/code", api.CodeRequest{Replace: replace})).Code
}

func link(t *testing.T, device *servertest.Device, linking api.Linking) api.Linked {
	t.Helper()
	return *servertest.Decode[api.Linked](t, device.Must("POST /me/device", linking))
}

func profileOf(t *testing.T, device *servertest.Device) api.Profile {
	return *servertest.Decode[api.Profile](t, device.Must("GET /me", nil))
}

func recordOf(t *testing.T, device *servertest.Device) api.PlayerRecord {
	return *servertest.Decode[api.PlayerRecord](t, device.Must("GET /me/record", nil))
}

var alone = from(duel, "red:person blue:recruit")

func TestACodeBringsEverythingToAnotherDeviceAndKeepsBothInStep(t *testing.T) {
	r := newRig(t)
	laptop, phone := r.device(), r.device()
	first, own := laptop.Create(alone), phone.Create(alone)
	uploadMap(t, phone, maptest.Domination())
	open := phone.Open(own)
	code := codeOf(t, laptop, false)
	laptop.Must("PUT /me/name", api.Naming{Name: " Ann "})

	want := api.Linked{Name: "Ann", Games: 1, Brought: 1}
	if got := link(t, phone, api.Linking{Code: code, Preview: true}); got != want || len(phone.Tables()) != 1 {
		t.Fatalf("a preview says %+v", got)
	}
	typed := strings.NewReplacer("-", " ", "O", "0", "I", "1").Replace(code)
	if got := link(t, phone, api.Linking{Code: strings.ToLower(typed)}); got != want || open.Closed() == nil {
		t.Fatalf("linking says %+v", got)
	}
	later := phone.Create(alone)
	phone.Must("PUT /me/name", api.Naming{Name: "Annie"})
	for _, device := range []*servertest.Device{laptop, phone} {
		for _, key := range []string{first, own, later} {
			tab := device.Open(key)
			if tab.Conn.CloseNow(); tab.Legal == nil || !tab.You.Host {
				t.Errorf("a linked device has %+v", tab.You)
			}
		}
		if len(device.Tables()) != 3 || len(addedMaps(t, device)) != 1 || profileOf(t, device) != (api.Profile{Name: "Annie", Devices: 2}) {
			t.Errorf("a linked device has %+v and %+v", device.Tables(), profileOf(t, device))
		}
	}
	r.stop()
	r.start()
	if codeOf(t, phone, false) != code || !link(t, phone, api.Linking{Code: r.url + "/#code=" + code}).Already {
		t.Error("the phone has another code")
	}
	paths, _ := filepath.Glob(filepath.Join(r.options.Data, "*"))
	for _, path := range paths {
		stored, _ := os.ReadFile(path)
		absent(t, path, string(stored)+r.log.String(), code, strings.ReplaceAll(code, "-", ""))
	}
}

func TestReplacingACodeShutsEveryOtherDeviceOut(t *testing.T) {
	r := newRig(t)
	first, second, third, carried, pending := r.device(), r.device(), r.device(), r.device(), r.device()
	key, other, code := first.Create(alone), first.Create(alone), codeOf(t, first, false)
	link(t, second, api.Linking{Code: code})
	link(t, third, api.Linking{Code: code})
	carried.Must("POST /tables/"+key+"/carry", api.Carried{Token: first.Open(key).Do(api.Request{Carry: true}).Token})
	token := first.Open(other).Do(api.Request{Carry: true}).Token
	tabs, kept := []*servertest.Tab{first.Open(key), third.Open(key), carried.Open(key)}, second.Open(key)

	fresh := codeOf(t, second, true)
	for i, tab := range tabs {
		if reply, err := tab.Try(api.Request{Resign: wire.Red}); err == nil && reply.Error == nil {
			t.Fatalf("device %d still plays on its open socket", i)
		}
		_, refusal := tab.Call("POST /me/device", api.Linking{Code: code})
		if refused(t, refusal, api.CodeForbidden, "replaced"); len(tab.Tables()) != 0 || len(tab.Open(key).You.Seats) != 0 {
			t.Errorf("device %d keeps %+v", i, tab.Tables())
		}
	}
	_, refusal := pending.Call("POST /tables/"+other+"/carry", api.Carried{Token: token})
	refused(t, refusal, api.CodeForbidden, "used or replaced")
	if kept.Sync(); kept.Legal == nil || profileOf(t, second).Devices != 1 {
		t.Errorf("the device that replaced it has %+v", kept.You)
	}
	// The first device is a newcomer now, with games of its own, and can come back.
	first.Create(alone)
	if got := link(t, first, api.Linking{Code: fresh}); got.Games != 2 || got.Brought != 1 || len(second.Tables()) != 3 {
		t.Errorf("coming back: %+v", got)
	}
}

func TestASharedDeviceChangesPlayerWithoutJoiningTheTwo(t *testing.T) {
	r := newRig(t)
	tablet, fathers, sons := r.device(), r.device(), r.device()
	his, theirs := tablet.Create(alone), sons.Create(alone)
	_, refusal := tablet.Call("DELETE /me/device", nil)
	refused(t, refusal, api.CodeConflict, "Get your code first")
	link(t, fathers, api.Linking{Code: codeOf(t, tablet, false)})
	if got := link(t, tablet, api.Linking{Code: codeOf(t, sons, false)}); got.Left != 1 || got.Brought != 0 {
		t.Errorf("linking says %+v", got)
	}
	for device, key := range map[*servertest.Device]string{tablet: theirs, sons: theirs, fathers: his} {
		if tables := device.Tables(); len(tables) != 1 || tables[0].Key != key {
			t.Errorf("a device has %+v", tables)
		}
	}
	if tablet.Must("DELETE /me/device", nil); len(tablet.Tables()) != 0 || len(sons.Tables()) != 1 {
		t.Errorf("once it has left, the tablet has %+v", tablet.Tables())
	}
}

func TestRivalsCannotBecomeOnePlayerUntilOneHasResigned(t *testing.T) {
	r := newRig(t)
	tabs := r.gather(from(duel, "red:person blue:open"))
	red, blue, key := tabs[0], tabs[1], tabs[0].You.Key
	code := codeOf(t, red.Device, false)
	for typed, words := range map[string]string{code: "different seats", "ABCD": "16 letters", "ABCD-EFGH-JKLM-NP23": "Nobody has that code"} {
		if _, refusal := blue.Call("POST /me/device", api.Linking{Code: typed}); refusal == nil || !strings.Contains(refusal.Message, words) {
			t.Errorf("%s: %v", typed, refusal)
		}
	}
	red.Do(api.Request{Resign: wire.Red})
	if link(t, blue.Device, api.Linking{Code: code}); !slices.Equal(red.Open(key).You.Seats, []wire.Seat{wire.Blue}) {
		t.Errorf("the seat that was still played is lost: %+v", red.Tables())
	}
}

func TestACodeServesOnlySoManyDevices(t *testing.T) {
	r := newRig(t)
	code := codeOf(t, r.device(), false)
	for range 19 {
		link(t, r.device(), api.Linking{Code: code})
	}
	_, refusal := r.device().Call("POST /me/device", api.Linking{Code: code})
	refused(t, refusal, api.CodeLimit, "20 devices")
}

func TestRecordsAndStandingsCountRematchesAndOutliveDeletion(t *testing.T) {
	t.Parallel()
	inClub(t, nil, 0, countRematches)
}

func countRematches(c *club) {
	t, host := c.T, c.device("")
	table := api.NewTable{Rules: "classic", Title: "Fridays", Seats: seats("red:person blue:open")}
	keys := []string{host.Create(table)}
	var red *servertest.Tab
	blue := &servertest.Tab{Device: c.device("")}
	begin := func() {
		red, blue = host.Open(lastOf(keys)), blue.Open(lastOf(keys))
		blue.Do(api.Request{Sit: &api.Sit{Seat: wire.Blue, Name: "Bo"}})
		red.Do(api.Request{Start: true})
	}
	rematch := func() {
		keys = append(keys, red.Do(api.Request{Rematch: true}).Key)
		begin()
	}
	begin()
	concede := func(loser, winner *servertest.Tab) {
		syncAll(loser, winner)
		loser.Do(api.Request{Resign: loser.You.Seats[0]})
		winner.Do(api.Request{ClaimWin: true})
	}
	concede(blue, red)
	rematch()
	blue.Conn.CloseNow()
	for _, request := range []api.Request{{StandIn: wire.Blue}, {Stop: new(true)}} {
		red.Conn.CloseNow()
		c.wait(day + time.Minute)
		red = host.Open(lastOf(keys))
		red.Do(request)
	}
	rematch()
	concede(blue, red)

	group := api.Group{Title: "Fridays", Games: 2, Scores: []api.Score{{Name: "Red", Played: 2, Won: 2}, {Name: "Bo", Played: 2, Lost: 2}}}
	if !reflect.DeepEqual(red.Table.Group, &group) {
		t.Errorf("the end screen has %+v", red.Table.Group)
	}
	blue.Must("DELETE /tables/"+keys[2]+"/listing", nil)
	if red.Must("DELETE /tables/"+keys[0], nil); len(blue.Tables()) != 1 {
		t.Errorf("the guest's list has %+v", blue.Tables())
	}
	want := api.PlayerRecord{
		Total: api.Score{Played: 2, Lost: 2}, RuleSets: []api.Score{{Name: "classic", Played: 2, Lost: 2}},
		People: []api.Score{{Name: "Red", Played: 2, Lost: 2}}, Bots: []api.Score{}, Groups: []api.Group{group},
	}
	if got := recordOf(t, blue.Device); !reflect.DeepEqual(got, want) {
		t.Errorf("the guest's record is %+v", got)
	}
}

// pushRig is a server that may call one push service, on loopback.
func pushRig(t *testing.T, service *notifytest.Service) func(*Options) {
	t.Cleanup(service.Close)
	return func(o *Options) {
		o.Notify.Hosts, _ = notify.ParseHosts([]string{service.Host})
		o.Notify.Network = service.Network
	}
}

func loopbackService(t *testing.T) (*notifytest.Service, <-chan notifytest.Message) {
	service, err := notifytest.OnLoopback(func(err error) { t.Error(err) })
	if err != nil {
		t.Fatal(err)
	}
	arrived := make(chan notifytest.Message, 100)
	service.Arrived = func(m notifytest.Message) { arrived <- m }
	return service, arrived
}

func await(t *testing.T, arrived <-chan notifytest.Message) notifytest.Message {
	t.Helper()
	select {
	case m := <-arrived:
		return m
	case <-time.After(time.Minute):
		t.Fatal("no message has come")
		return notifytest.Message{}
	}
}

func TestAPushServiceThatHangsHoldsUpNoMove(t *testing.T) {
	service, arrived := loopbackService(t)
	r := newRig(t, pushRig(t, service))
	tabs := r.gather(from(duel, "red:person blue:open"))
	red, blue, release := tabs[0], tabs[1], make(chan struct{})
	defer close(release)
	endpoint := subscribe(t, blue.Device, service)
	service.Answer(endpoint, notifytest.Hang(release))
	blue.Do(api.Request{Looking: new(false)})
	passTurn(red)
	if m := await(t, arrived); m.To != endpoint || m.Alert.Kind != api.AlertTurn || m.Alert.Ref != blue.You.Ref {
		t.Errorf("the service has %+v", m)
	}
	passTurn(blue)
	passTurn(red)
	_, refusal := r.device().Call("GET /me/games/"+blue.You.Ref, nil)
	refused(t, refusal, api.CodeNotFound, "not one of this device's")
}
