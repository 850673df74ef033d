package server

import (
	"context"
	"log/slog"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"nukerisk/internal/app/registry"
	"nukerisk/internal/server/notify"
	"nukerisk/internal/storage/sqlite"
	"nukerisk/internal/testkit/notifytest"
	"nukerisk/internal/testkit/pipes"
	"nukerisk/internal/testkit/servertest"
)

const day = 24 * time.Hour

// A club is a whole server and a push service, on a fake clock and a network in memory.
type club struct {
	*testing.T
	data    string
	service *notifytest.Service
	door    *pipes.Listener
	stop    func()
	key     string
}

func (c *club) start() {
	log := slog.New(slog.DiscardHandler)
	db, err := sqlite.Open(c.data, log)
	hosts, _ := notify.ParseHosts([]string{c.service.Host})
	if err != nil {
		c.Fatal(err)
	}
	const origin = "https://risk.example"
	server := New(db, Config{
		ShareOrigin: origin, Limits: Limits{Sockets: 100, SocketsPerAddress: 100, Rate: 100}, Tables: registry.Limits{Tables: 100},
		Notify: notify.Config{Hosts: hosts, Network: c.service.Network}, Spool: c.data, Log: log,
	})
	ctx, cancel := context.WithCancel(context.Background())
	door, done := pipes.Listen(), make(chan error)
	go func() { done <- server.run(ctx, listeners{main: door}, func() {}) }()
	c.door, c.stop = door, sync.OnceFunc(func() {
		cancel()
		<-done
		server.Close()
		db.Close()
	})
}

func (c *club) wait(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

// inClub runs a test on a club whose folder has a database, or none, once so much time has passed.
func inClub(t *testing.T, database []byte, after time.Duration, test func(*club)) {
	synctest.Test(t, func(t *testing.T) {
		c := &club{T: t, data: t.TempDir(), service: notifytest.InMemory(func(err error) { t.Error(err) })}
		defer c.service.Close()
		os.WriteFile(filepath.Join(c.data, sqlite.FileName), database, 0o600)
		c.wait(after)
		c.start()
		defer func() { c.stop() }()
		test(c)
	})
}

// device returns one with a secret, or a new one for "".
func (c *club) device(secret string) *servertest.Device {
	device := servertest.NewDevice(c.T, "http://risk.example")
	device.Use(c.transport())
	if secret != "" {
		device.SetSecret(secret)
	}
	return device
}

func (c *club) transport() http.RoundTripper {
	return &http.Transport{DisableKeepAlives: true, DialContext: func(ctx context.Context, _, _ string) (net.Conn, error) { return c.door.Dial(ctx, "", "") }}
}
