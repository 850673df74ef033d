//go:build unix

package main

import (
	"bufio"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/coder/websocket"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/testkit/servertest"
)

// With asProgram set, the test binary is nukerisk itself.
const asProgram = "NUKERISK_TEST_AS_PROGRAM"

func init() {
	if os.Getenv(asProgram) != "" {
		main()
	}
}

// serveProcess starts a real server, with no subcommand, and returns its address.
func serveProcess(t *testing.T, data string) (*exec.Cmd, string) {
	server, out := inTerminal(t, nil, os.Args[0], "--no-open", "--listen", "127.0.0.1:0", "--data", data)
	url := addressIn(t, out)
	go io.Copy(io.Discard, out)
	return server, url
}

func withOneBot(rules game.RuleSet) api.NewTable {
	return api.NewTable{Rules: rules.ID, KeepOrder: true, Seats: []api.SeatSpec{
		{Seat: wire.Red, Kind: api.SeatPerson}, {Seat: wire.Blue, Kind: api.SeatPerson}, {Seat: wire.Green, Kind: api.SeatBot, Bot: "random"},
	}}
}

// playUntilCutOff makes moves for as long as the server answers, and calls
// acknowledged after each.
func playUntilCutOff(t *testing.T, tab *servertest.Tab, acknowledged func()) {
	for !tab.Over() {
		if tab.Legal == nil {
			if _, err := tab.Next(); err != nil {
				return
			}
			continue
		}
		reply, err := tab.Try(tab.Moves(servertest.Choose(tab.Legal)))
		if err != nil {
			return
		} else if reply.Error != nil && reply.Error.Code != api.CodeLimit {
			t.Error(reply.Error)
			return
		}
		acknowledged()
	}
}

// Whatever a player was told before a kill is in the game after it, dice and all.
func TestSIGKILLLosesNoMove(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	server, url := serveProcess(t, data)
	var tabs []*servertest.Tab
	for _, rules := range game.RuleSets {
		device := servertest.NewDevice(t, url)
		tabs = append(tabs, device.Open(device.Create(withOneBot(rules))))
	}
	for range 6 {
		var playing sync.WaitGroup
		kill := sync.OnceFunc(func() { time.AfterFunc(rand.N(100*time.Millisecond), func() { server.Process.Kill() }) })
		for _, tab := range tabs {
			playing.Go(func() { playUntilCutOff(t, tab, kill) })
		}
		playing.Wait()
		server.Process.Kill()
		server.Wait()

		server, url = serveProcess(t, data)
		for i, tab := range tabs {
			tab.URL = url
			saved := servertest.Decode[api.Replay](t, tab.Must("GET /tables/"+tab.You.Key+"/replay", nil)).Frames
			if len(saved) <= tab.Position {
				t.Fatalf("%d moves were acknowledged, and %d saved", tab.Position, len(saved)-1)
			}
			for _, told := range tab.Frames {
				if !reflect.DeepEqual(told, saved[told.Position]) {
					t.Fatalf("told %+v\nsaved %+v", told, saved[told.Position])
				}
			}
			tabs[i] = tab.Open(tab.You.Key)
		}
	}
	// The dice after each restart are those that the game would have had.
	for _, tab := range tabs {
		tab.Ask(api.Request{Stop: new(true)})
		tab.Until(tab.Over)
		file := filepath.Join(t.TempDir(), "game.nrisk")
		os.WriteFile(file, tab.Must("GET /tables/"+tab.You.Key+"/record", nil), 0o600)
		expectRun(t, succeeded, "1 passed", "check", file)
		expectRun(t, succeeded, "matches the commitment", "verify", file, "--commitment", tab.Table.Commitment)
		expectRun(t, failed, "does not match", "verify", file, "--commitment", strings.Repeat("0", 64))
	}
}

func expectRun(t *testing.T, status int, words string, args ...string) {
	t.Helper()
	if got, out, err := call(t.Context(), args[0], args[1:]...); got != status || !strings.Contains(out+err, words) {
		t.Errorf("%q exits %d with %q, want %d with %q", args, got, out+err, status, words)
	}
}

func TestASecondLaunchAndAGracefulStop(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	server, url := serveProcess(t, data)
	expectRun(t, succeeded, "already running at "+url, "serve", "--no-open", "--data", data)

	expectRun(t, succeeded, "ok", "health", url)
	expectRun(t, failed, "not an address", "health", "risk.test")

	device := servertest.NewDevice(t, url)
	tab := device.Open(device.Create(withOneBot(game.Classic)))
	server.Process.Signal(syscall.SIGTERM)
	if err := tab.Closed(); websocket.CloseStatus(err) != websocket.StatusGoingAway {
		t.Errorf("the socket closed with %v", err)
	}
	if err := server.Wait(); err != nil {
		t.Error(err)
	}
	if left, _ := filepath.Glob(filepath.Join(data, "*.db*")); len(left) != 1 {
		t.Errorf("the database is not one file: %q", left)
	}
}

func TestServeSaysWhyItCannotStart(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	os.WriteFile(file, nil, 0o600)
	expectRun(t, failed, "cannot write to the data folder", "serve", "--no-open", "--data", filepath.Join(file, "data"))
	expectRun(t, miscalled, "https://risk.example.org", "serve", "--public-url", "risk.example.org/game")
	expectRun(t, miscalled, "a public name alone", "serve", "--domain", "https://risk.test")
	expectRun(t, miscalled, "need --domain", "serve", "--listen-http", "127.0.0.1:0")
	expectRun(t, miscalled, "https:// URL", "serve", "--domain", "risk.test", "--acme-directory", "authority.test")
	expectRun(t, miscalled, "is not a host", "serve", "--notify-hosts", "known,https://ntfy.example.org/topic")
	expectRun(t, miscalled, "more than spaces", "serve", "--passphrase", " ")
	expectRun(t, miscalled, "--anyone means no passphrase", "serve", "--anyone", "--passphrase", "some words")
	expectRun(t, miscalled, "at least 1", "serve", "--max-rate", "0")
}

func TestAPublicServerPrintsThePassphraseThatItMakesUp(t *testing.T) {
	t.Parallel()
	// The variable is empty, as it is after a typo in compose's .env.
	_, out := inTerminal(t, []string{"NUKERISK_PASSPHRASE="}, os.Args[0], "--no-open", "--listen", "127.0.0.1:0", "--data", t.TempDir(), "--public-url", "http://risk.test")
	var url, passphrase string
	for lines := bufio.NewScanner(out); passphrase == "" && lines.Scan(); {
		fmt.Sscanf(lines.Text(), "Nuclear Risk is running at %s", &url)
		fmt.Sscanf(lines.Text(), "The passphrase for opening games is %s", &passphrase)
	}
	device := servertest.NewDevice(t, url)
	if _, refusal := device.Call("POST /tables", withOneBot(game.Classic)); refusal == nil || refusal.Code != api.CodeLocked {
		t.Errorf("a stranger gets %v", refusal)
	}
	device.Must("POST /unlock", api.Unlock{Passphrase: passphrase})
	device.Create(withOneBot(game.Classic))
}
