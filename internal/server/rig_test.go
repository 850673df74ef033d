package server

import (
	"bytes"
	"context"
	"encoding/json"
	"log/slog"
	"strings"
	"sync"
	"testing"

	"nukerisk/internal/app/registry"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/testkit/servertest"
)

// A rig is a whole server on loopback, with a data folder of its own.
type rig struct {
	t       *testing.T
	options Options
	url     string
	// passphrase is the one that the server has made up.
	passphrase string
	stop       func()
	devices    []*servertest.Device
	log        lockedBuffer
}

type lockedBuffer struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (b *lockedBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.Write(p)
}

func (b *lockedBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.String()
}

func newRig(t *testing.T, adjust ...func(*Options)) *rig {
	t.Parallel()
	r := &rig{t: t}
	r.options = Options{
		Version: "test", Listen: "127.0.0.1:0", Data: t.TempDir(), Anyone: true, Tables: registry.Limits{Tables: 100, PerDevice: 100},
		Limits: Limits{Sockets: 100, SocketsPerAddress: 100, Rate: 100}, Log: slog.New(slog.NewTextHandler(&r.log, nil)),
	}
	for _, change := range adjust {
		change(&r.options)
	}
	r.start()
	return r
}

// start serves the rig's folder, and points its devices to the new address.
func (r *rig) start() {
	ctx, cancel := context.WithCancel(context.Background())
	ready, done := make(chan Address, 1), make(chan error, 1)
	go func() { done <- Run(ctx, r.options, func(at Address) { ready <- at }) }()
	select {
	case at := <-ready:
		r.url, r.passphrase = at.Local, at.Passphrase
	case err := <-done:
		r.t.Fatal(err)
	}
	r.stop = sync.OnceFunc(func() {
		cancel()
		if err := <-done; err != nil {
			r.t.Error(err)
		}
		if log := r.log.String(); strings.Contains(log, "panic") || strings.Contains(log, "could not move") {
			r.t.Error(log)
		}
	})
	r.t.Cleanup(r.stop)
	for _, device := range r.devices {
		device.URL = r.url
	}
}

func (r *rig) device() *servertest.Device {
	device := servertest.NewDevice(r.t, r.url)
	r.devices = append(r.devices, device)
	return device
}

// seats reads "red:person blue:open green:recruit".
func seats(text string) (specs []api.SeatSpec) {
	for word := range strings.FieldsSeq(text) {
		colour, kind, _ := strings.Cut(word, ":")
		spec := api.SeatSpec{Seat: wire.Seat(colour), Kind: api.SeatKind(kind)}
		if spec.Kind != api.SeatPerson && spec.Kind != api.SeatOpen {
			spec.Kind, spec.Bot = api.SeatBot, kind
		}
		specs = append(specs, spec)
	}
	return specs
}

// gather opens a table, seats a guest in each open seat, and starts. The host's tab is first.
func (r *rig) gather(table api.NewTable) []*servertest.Tab {
	r.t.Helper()
	device := r.device()
	key := device.Create(table)
	tabs := []*servertest.Tab{device.Open(key)}
	for _, spec := range table.Seats {
		if spec.Kind == api.SeatOpen {
			guest := r.device().Open(key)
			guest.Do(api.Request{Sit: &api.Sit{Seat: spec.Seat}})
			tabs = append(tabs, guest)
		}
	}
	if len(tabs) > 1 {
		tabs[0].Do(api.Request{Start: true})
	}
	syncAll(tabs...)
	return tabs
}

func syncAll(tabs ...*servertest.Tab) {
	for _, tab := range tabs {
		tab.Sync()
	}
}

func from(record, seating string) api.NewTable {
	return api.NewTable{From: &api.Origin{Record: record}, Seats: seats(seating)}
}

// refused fails unless there is a refusal with that code and those words.
func refused(t *testing.T, refusal *api.Error, code api.Code, words string) {
	t.Helper()
	if refusal == nil || refusal.Code != code || !strings.Contains(refusal.Message, words) {
		t.Errorf("got %#v, want %s with %q", refusal, code, words)
	}
}

func marshal(value any) []byte {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return text
}
