package server

import (
	"context"
	"errors"
	"fmt"
	"log"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"nukerisk/internal/app/registry"
	"nukerisk/internal/server/notify"
	"nukerisk/internal/storage/sqlite"
)

// Options are a host's choices, as the flags of serve give them.
type Options struct {
	Version            string
	Listen, Data       string
	PublicURL, Metrics string
	// ListenRoom is where the host's button lets his network in, if not at the machine's own address there.
	ListenRoom string
	HTTPS      HTTPS
	// Passphrase, if there is one, is needed to open a game.
	Passphrase string
	// Anyone keeps a server with a public address and no passphrase from making one up.
	Anyone bool
	Limits Limits
	Tables registry.Limits
	Notify notify.Config
	Log    *slog.Logger
}

// Address is where a server can be found.
type Address struct {
	Local string
	// Share is "" if friends cannot reach it.
	Share string
	// Earlier says that the data folder already had a server, which is this one.
	Earlier bool
	// Passphrase is set if the server has made one up.
	Passphrase string
}

const shutdownTimeout = 5 * time.Second

// Run serves a data folder until ctx ends, and calls ready once it listens. If
// the folder has a server already, Run passes that one to ready and returns.
func Run(ctx context.Context, options Options, ready func(Address)) error {
	config := Config{Version: options.Version, Limits: options.Limits, Tables: options.Tables, Notify: options.Notify, Spool: options.Data, Log: options.Log}
	var err error
	if config.PublicURL, err = options.Public(); err != nil {
		return err
	}
	roomAddress, err := ParseRoomAddress(options.ListenRoom)
	if err != nil {
		return err
	}
	folder, earlier, err := claim(options.Data)
	if err != nil {
		return err
	} else if folder == nil {
		ready(Address{Local: earlier, Earlier: true})
		return nil
	}
	defer folder.Release()
	db, err := sqlite.Open(options.Data, options.Log)
	if err != nil {
		return err
	}
	defer db.Close()
	var madeUp string
	if config.Lock, madeUp, err = options.lock(folder); err != nil {
		return err
	}
	open, err := openListeners(options, config.PublicURL)
	defer open.close()
	if err != nil {
		return err
	}
	address := config.locate(open)
	if options.ListenRoom != "" && !config.isPrivate() {
		return errors.New("--listen-room is for a server that only this machine reaches: leave it out, or else --listen, --public-url and --domain")
	}
	address.Passphrase = madeUp
	if err := folder.Announce(address.Local); err != nil {
		return fmt.Errorf("cannot write to the data folder: %w", err)
	}
	server := New(db, config)
	defer server.Close()
	if config.isPrivate() {
		server.room = &room{address: roomAddress, mainPort: open.main.Addr().(*net.TCPAddr).Port, outward: outwardIP, serve: server.serveRoom, log: options.Log}
	}
	return server.run(ctx, open, func() { ready(address) })
}

// claim takes the data folder, or finds the server that has it. That one may
// be starting or stopping, so it is given a moment.
func claim(dir string) (folder *sqlite.Folder, earlier string, err error) {
	for range 100 {
		if folder, err = sqlite.Claim(dir); !errors.Is(err, sqlite.ErrInUse) {
			return folder, "", err
		}
		if earlier = sqlite.Announced(dir); earlier != "" {
			return nil, earlier, nil
		}
		time.Sleep(100 * time.Millisecond)
	}
	return nil, "", fmt.Errorf("%w, %s, and is not listening", err, dir)
}

// locate works out who can reach a server by its doors.
func (c *Config) locate(d listeners) Address {
	if d.keeper != nil {
		c.ShareOrigin = c.PublicURL.String()
		return Address{Local: c.ShareOrigin, Share: c.ShareOrigin}
	}
	bound := d.main.Addr().(*net.TCPAddr)
	c.Loopback, c.ShareOrigin = bound.IP.IsLoopback(), shareOrigin(bound, outwardIP)
	if c.PublicURL != nil {
		c.ShareOrigin = c.PublicURL.String()
	}
	return Address{Local: localOrigin(bound), Share: c.ShareOrigin}
}

// isPrivate reports whether only this machine reaches the server, with no proxy in front of it that the host has named.
func (c *Config) isPrivate() bool { return c.Loopback && c.PublicURL == nil }

func (s *Server) run(ctx context.Context, d listeners, ready func()) error {
	group, ctx := errgroup.WithContext(ctx)
	if s.room != nil {
		s.room.lifetime = ctx
		group.Go(func() error {
			s.room.wait()
			return nil
		})
	}
	group.Go(func() error { return s.serveUntil(ctx, d.main, s) })
	group.Go(func() error {
		s.sender.Run(ctx, s.app.Tables())
		return nil
	})
	if d.metrics != nil {
		s.config.Log.Info("serving metrics", "address", d.metrics.Addr().String())
		group.Go(func() error { return s.serveUntil(ctx, d.metrics, s.Metrics()) })
	}
	if d.redirect != nil {
		s.config.Log.Info("redirecting HTTP", "address", d.redirect.Addr().String())
		group.Go(func() error { return s.serveUntil(ctx, d.redirect, s.redirecting(d.keeper)) })
	}
	if d.keeper != nil {
		s.config.Log.Info("serving HTTPS", "address", d.main.Addr().String())
		group.Go(func() error {
			d.keeper.Run(ctx)
			return nil
		})
	}
	ready()
	err := group.Wait()
	patience, cancel := context.WithTimeout(context.Background(), shutdownTimeout)
	defer cancel()
	s.CloseSockets(patience)
	s.config.Log.Info("stopped")
	return err
}

// serveUntil serves until ctx ends, and then lets the requests under way finish.
func (s *Server) serveUntil(ctx context.Context, listener net.Listener, handler http.Handler) error {
	server := &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       receiveTimeout,
		WriteTimeout:      answerTimeout,
		IdleTimeout:       time.Minute,
		MaxHeaderBytes:    32 << 10,
		ErrorLog:          log.New(complaints{s.config.Log}, "", 0),
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	patience, cancel := context.WithTimeout(context.Background(), shutdownTimeout)
	defer cancel()
	server.Shutdown(patience)
	return server.Close()
}

// complaints logs those of net/http, but for the failed handshakes that any public port sees all day.
type complaints struct{ log *slog.Logger }

func (c complaints) Write(line []byte) (int, error) {
	if text := strings.TrimSpace(string(line)); !strings.HasPrefix(text, "http: TLS handshake error") {
		c.log.Warn(text)
	}
	return len(line), nil
}
