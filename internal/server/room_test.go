package server

import (
	"bytes"
	"encoding/base64"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"rsc.io/qr"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/server/notify"
	"nukerisk/internal/testkit/notifytest"
	"nukerisk/internal/testkit/servertest"
)

// onLoopback has a second port of loopback stand for the network. So a guest's address proves nothing, and only the listener tells him from the host.
func onLoopback(o *Options) { o.ListenRoom = "127.0.0.1" }

func askRoom(t *testing.T, device *servertest.Device, method string) *api.Room {
	t.Helper()
	return servertest.Decode[api.Room](t, device.Must(method+" /room", nil))
}

func isListening(origin string) bool {
	conn, err := net.Dial("tcp", strings.TrimPrefix(origin, "http://"))
	if err == nil {
		conn.Close()
	}
	return err == nil
}

func TestTheNetworkJoinsOnlyWhileTheRoomIsOpen(t *testing.T) {
	r := newRig(t, onLoopback)
	host := r.device()
	if room := askRoom(t, host, "GET"); *room != (api.Room{MaySwitch: true}) {
		t.Fatalf("at first the room is %+v", room)
	}
	key := host.Create(from(duel, "red:person blue:open"))
	hostsTab := host.Open(key)

	address := askRoom(t, host, "PUT").ShareOrigin
	if again := askRoom(t, host, "PUT").ShareOrigin; address == "" || again != address {
		t.Fatalf("it opens at %q, and then at %q", address, again)
	}
	guest := servertest.NewDevice(t, address)
	guestsTab := guest.Open(key)
	guestsTab.Do(sit(wire.Blue, "Guest"))

	askRoom(t, host, "DELETE")
	for {
		if _, err := guestsTab.Next(); err != nil {
			if strings.Contains(err.Error(), "deadline") {
				t.Fatal("the guest's socket stayed open")
			}
			break
		}
	}
	if room := askRoom(t, host, "DELETE"); room.ShareOrigin != "" || isListening(address) {
		t.Errorf("once closed, it is %+v", room)
	}
	hostsTab.Sync() // the host's own socket is untouched

	if again := askRoom(t, host, "PUT").ShareOrigin; again != address {
		t.Errorf("it opens again at %q, not %q", again, address)
	}
	if seats := guest.Open(key).You.Seats; len(seats) != 1 {
		t.Errorf("the guest comes back to the seats %v", seats)
	}

	hostsTab.Conn.CloseNow()
	askRoom(t, host, "DELETE")
	askRoom(t, host, "PUT")
	r.stop()
	r.start()
	if room := askRoom(t, host, "GET"); room.ShareOrigin != "" || isListening(address) {
		t.Errorf("after a restart, it is %+v", room)
	}
}

func TestLinksAndCodesFollowTheRoom(t *testing.T) {
	service, err := notifytest.OnLoopback(func(err error) { t.Error(err) })
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(service.Close)
	arrived := make(chan notifytest.Message, 16)
	service.Arrived = func(m notifytest.Message) { arrived <- m }
	r := newRig(t, onLoopback, func(o *Options) {
		o.Notify.Hosts, _ = notify.ParseHosts([]string{service.Host})
		o.Notify.Network = service.Network
	})
	host := r.device()
	for i, method := range []string{"GET", "PUT", "DELETE"} {
		address := askRoom(t, host, method).ShareOrigin
		picture := func(page string) []byte {
			if code, _ := qr.Encode(address+page, qr.M); address != "" {
				return code.PNG()
			}
			return nil
		}
		if got := servertest.Decode[api.Catalogue](t, host.Must("GET /catalogue", nil)).ShareOrigin; got != address || (address != "") != (method == "PUT") {
			t.Errorf("after %s the room is at %q, and the catalogue says %q", method, address, got)
		}
		key := host.Create(from(duel, "red:person blue:open"))
		if image, _ := host.Call("GET /tables/"+key+"/qr.png", nil); !bytes.Equal(image, picture("/t/"+key)) {
			t.Errorf("after %s the invitation's code is wrong", method)
		}
		tab := host.Open(key)
		if reply := tab.Do(api.Request{Carry: true}); strings.TrimPrefix(reply.QR, "data:image/png;base64,") != base64.StdEncoding.EncodeToString(picture("/t/"+key+reply.Fragment)) {
			t.Errorf("after %s the code to carry a seat is wrong", method)
		}
		channel := service.URL + "/api/webhooks/" + string(rune('1'+i)) + "/token"
		tab.Do(api.Request{Webhook: &channel})
		select {
		case message := <-arrived:
			if strings.Contains(message.Body, address+"/g/") != (address != "") {
				t.Errorf("after %s an alert says %s", method, message.Body)
			}
		case <-time.After(time.Minute):
			t.Fatal("no alert came")
		}
	}
}

func TestOnlyThePersonAtTheMachineSwitchesTheRoom(t *testing.T) {
	r := newRig(t, onLoopback)
	host := r.device()
	_, port, _ := net.SplitHostPort(strings.TrimPrefix(r.url, "http://"))
	others := map[string][]string{
		"another site":             {"Origin", "https://other.example"},
		"another port's page":      {"Origin", "http://127.0.0.1:1"},
		"a site with no Origin":    {"Sec-Fetch-Site", "cross-site"},
		"a name pointed at us":     {"Host", "other.example:" + port, "Origin", "http://other.example:" + port},
		"a proxy":                  {"X-Forwarded-For", "192.0.2.1"},
		"a proxy that names us":    {"X-Forwarded-Host", "risk.example"},
		"a standard proxy":         {"Forwarded", "for=192.0.2.1"},
		"nginx":                    {"X-Real-IP", "192.0.2.1"},
		"a tunnel":                 {"CF-Connecting-IP", "192.0.2.1"},
		"a port that is passed on": {"Host", "localhost:1", "Origin", "http://localhost:1"},
	}
	for _, method := range []string{"PUT", "DELETE"} {
		before := askRoom(t, host, "GET")
		for who, headers := range others {
			_, shown := r.fetch("GET", "/api/v1/room", headers...)
			if response, _ := r.fetch(method, "/api/v1/room", headers...); response.StatusCode != http.StatusForbidden || strings.Contains(shown, "maySwitch") {
				t.Errorf("%s by %s: %d, and it is shown %s", method, who, response.StatusCode, shown)
			}
		}
		if after := askRoom(t, host, "GET"); *after != *before {
			t.Errorf("%s by others made %+v of %+v", method, after, before)
		}
		if response, body := r.fetch("PUT", "/api/v1/room", "Host", "localhost:"+port, "Origin", "http://localhost:"+port); response.StatusCode != http.StatusOK {
			t.Errorf("the host himself is told %s", body)
		}
	}

	network := &rig{t: t, url: askRoom(t, host, "GET").ShareOrigin}
	guest := network.device()
	_, refusal := guest.Call("DELETE /room", nil)
	refused(t, refusal, api.CodeForbidden, "own computer")
	if room := askRoom(t, guest, "GET"); *room != (api.Room{ShareOrigin: network.url}) {
		t.Errorf("a guest is shown %+v", room)
	}
	for _, headers := range [][]string{{"Host", "other.example"}, {"Host", "localhost:" + port}, {"Origin", "https://other.example"}} {
		if response, _ := network.fetch("GET", "/api/v1/tables", headers...); response.StatusCode != http.StatusForbidden {
			t.Errorf("on the network, %q gets %d", headers, response.StatusCode)
		}
	}
}

func TestAServerWithAPublicAddressHasNoRoom(t *testing.T) {
	r := newRig(t, func(o *Options) { o.PublicURL = "https://risk.example" })
	if room := askRoom(t, r.device(), "GET"); *room != (api.Room{ShareOrigin: "https://risk.example"}) {
		t.Fatalf("the room is %+v", room)
	}
	_, refusal := r.device().Call("PUT /room", nil)
	refused(t, refusal, api.CodeForbidden, "own computer")

	options := r.options
	for address, words := range map[string]string{"127.0.0.1": "leave it out", ":8080": "must be one of", "0.0.0.0": "must be one of"} {
		options.Data, options.ListenRoom = t.TempDir(), address
		if err := Run(t.Context(), options, func(Address) { t.Fatal("it started") }); err == nil || !strings.Contains(err.Error(), words) {
			t.Errorf("--listen-room %s gives %v", address, err)
		}
	}
}

func TestTheRoomOpensOnlyOnAPrivateNetwork(t *testing.T) {
	for outward, words := range map[string]string{"": "on no network", "192.0.2.1": "not a private one", "2001:db8::1": "not a private one"} {
		_, err := (&room{outward: func() net.IP { return net.ParseIP(outward) }}).listen()
		if !api.HasCode(err, api.CodeConflict) || !strings.Contains(err.Error(), words) {
			t.Errorf("at %q: %v", outward, err)
		}
	}
}
