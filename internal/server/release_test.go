package server

import (
	"context"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/fair"
	"nukerisk/internal/storage/sqlite"
	"nukerisk/internal/testkit/pinned"
	"nukerisk/internal/testkit/servertest"
)

// testdata/v1 was made by the first release, and is never made again: its
// database, the keys of its tables, a download, and a conversation with its
// answers. These are the cookies of the two devices in it.
const (
	hostSecret  = "HOSTHOSTHOSTHOSTHOSTHOSTHOST"
	guestSecret = "GUESTGUESTGUESTGUESTGUESTGUEST"
)

func released(t *testing.T, name string) []byte { return fixture(t, "testdata/v1", name) }

func fixture(t *testing.T, folder, name string) []byte {
	content, err := os.ReadFile(filepath.Join(folder, name))
	if err != nil {
		t.Fatal(err)
	}
	return content
}

func releasedRig(t *testing.T) (*rig, map[string]string) { return rigFrom(t, "testdata/v1") }

// keepAs makes a fixture of a stopped server's database.
func keepAs(t *testing.T, folder, data, keys string) {
	os.Mkdir(folder, 0o777)
	os.WriteFile(filepath.Join(folder, "keys.txt"), []byte(keys), 0o666)
	os.WriteFile(filepath.Join(folder, sqlite.FileName), fixture(t, data, sqlite.FileName), 0o666)
}

// keysIn returns the keys of a fixture's tables, by name.
func keysIn(t *testing.T, folder string) map[string]string {
	keys := map[string]string{}
	for line := range strings.Lines(string(fixture(t, folder, "keys.txt"))) {
		name, key, _ := strings.Cut(strings.TrimSpace(line), " ")
		keys[name] = key
	}
	return keys
}

// rigFrom serves a copy of a folder's database, and returns its tables' keys by name.
func rigFrom(t *testing.T, folder string, adjust ...func(*Options)) (*rig, map[string]string) {
	return newRig(t, append(adjust, func(o *Options) {
		os.WriteFile(filepath.Join(o.Data, sqlite.FileName), fixture(t, folder, sqlite.FileName), 0o600)
	})...), keysIn(t, folder)
}

func (r *rig) deviceWith(secret string) *servertest.Device {
	device := r.device()
	device.SetSecret(secret)
	return device
}

// The wording of prose may change, and so may whatever is random.
var unpinnedText = []string{"text", "message", "summary", "label", "reason", "version", "key", "watchKey", "token", "id", "rematch"}

// steady takes out the numbers that depend on the time, a bot's opinion or the processor's rounding.
func steady(traffic []byte) []byte {
	traffic = regexp.MustCompile(`"(at|updated|remainingMs)":\d+`).ReplaceAll(traffic, []byte(`"$1":0`))
	traffic = regexp.MustCompile(`,"(chances|turningPoints)":\[[^\]]*\]`).ReplaceAll(traffic, nil)
	return regexp.MustCompile(`(\d\.\d{6})\d+`).ReplaceAll(traffic, []byte(`$1`))
}

func TestReleasedGamesOpenAsTheyWereAndPlayOn(t *testing.T) {
	r, keys := releasedRig(t)
	host := r.deviceWith(hostSecret)
	var opened []byte
	for _, name := range slices.Sorted(maps.Keys(keys)) {
		tab := host.Open(keys[name])
		opened = append(append(opened, marshal(map[string]any{
			"name": name, "table": tab.Table, "position": tab.Position, "view": tab.View, "hands": tab.Hands, "legal": tab.Legal, "talk": tab.Talk,
		})...), '\n')
		if tab.Table.Phase == api.PhaseLobby {
			tab.Do(api.Request{Start: true})
		}
		if name == "interception" {
			guest := r.deviceWith(guestSecret).Open(keys[name])
			guest.Play(servertest.Choose(guest.Legal))
			guest.Do(api.Request{Resign: guest.You.Seats[0]})
			tab.Sync()
		}
		for range 20 {
			if tab.AwaitMove(); !tab.Over() {
				tab.Play(servertest.Choose(tab.Legal))
			}
		}
		tab.Ask(api.Request{Stop: new(true)})
		tab.Until(tab.Over)
		if _, err := fair.Verify(host.Must("GET /tables/"+keys[name]+"/record", nil), tab.Table.Commitment); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
	pinned.Compare(t, "testdata/v1/opened.jsonl", steady(opened), "text")
}

func TestAReleasedDownloadStillVerifies(t *testing.T) {
	if proof, err := fair.Verify(released(t, "finished.nrisk"), ""); err != nil || proof.Dice == 0 {
		t.Errorf("got %+v, %v", proof, err)
	}
}

// Each line of requests.txt is a device, and then a route with its body, OPEN
// with a table, or a message for the socket that it opened last. {name} is a
// table's key. What each device is sent is pinned.
func TestTheReleasedAPIIsKept(t *testing.T) {
	r, keys := releasedRig(t)
	tabs := map[string]*servertest.Tab{
		"host": {Device: r.deviceWith(hostSecret)}, "guest": {Device: r.deviceWith(guestSecret)}, "stranger": {Device: r.device()},
	}
	requests := string(released(t, "requests.txt"))
	for name, key := range keys {
		requests = strings.ReplaceAll(requests, "{"+name+"}", key)
	}
	for line := range strings.Lines(requests) {
		who, request, _ := strings.Cut(strings.TrimSpace(line), " ")
		switch tab, words := tabs[who], strings.SplitN(request, " ", 3); {
		case words[0] == "OPEN":
			tabs[who] = tab.Open(words[1])
		case strings.HasPrefix(request, "{"):
			if len(tab.Pacts) > 0 {
				request = strings.ReplaceAll(request, "{pact}", lastOf(tab.Pacts).ID)
			}
			tab.Conn.Write(context.Background(), websocket.MessageText, []byte(request))
			tab.Sync()
		default:
			tab.Call(words[0]+" "+words[1], strings.Join(words[2:], ""))
		}
	}
	for who, tab := range tabs {
		traffic := strings.ReplaceAll(tab.Traffic.String(), "\n\n", "\n") // an answer with no body
		pinned.Compare(t, "testdata/v1/"+who+".jsonl", steady([]byte(traffic)), unpinnedText...)
	}
}
