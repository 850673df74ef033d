package server

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"time"

	"golang.org/x/sync/errgroup"

	"nukerisk/internal/hall"
	"nukerisk/internal/store"
)

// Options are a host's choices, as the flags of serve give them.
type Options struct {
	Version            string
	Listen, Data       string
	PublicURL, Metrics string
	Limits             Limits
	Tables             hall.Limits
	Log                *slog.Logger
}

// Address is where a server can be found.
type Address struct {
	Local string
	// Share is "" if friends cannot reach it.
	Share string
	// Earlier says that the data folder already had a server, which is this one.
	Earlier bool
}

const shutdownTimeout = 5 * time.Second

// Run serves a data folder until ctx ends, and calls ready once it listens. If
// the folder has a server already, Run passes that one to ready and returns.
func Run(ctx context.Context, options Options, ready func(Address)) error {
	config := Config{Version: options.Version, Limits: options.Limits, Spool: options.Data, Log: options.Log}
	var err error
	if config.PublicURL, err = ParsePublicURL(options.PublicURL); err != nil {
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
	db, err := store.Open(options.Data, options.Log)
	if err != nil {
		return err
	}
	defer db.Close()
	listener, err := listen(options.Listen)
	if err != nil {
		return err
	}
	defer listener.Close()
	address := config.locate(listener.Addr().(*net.TCPAddr))
	if err := folder.Announce(address.Local); err != nil {
		return fmt.Errorf("cannot write to the data folder: %w", err)
	}
	tables := hall.New(db, hall.Config{Limits: options.Tables, Log: options.Log})
	defer tables.Close()
	return New(tables, config).run(ctx, listener, options.Metrics, func() { ready(address) })
}

// claim takes the data folder, or finds the server that has it. That one may
// be starting or stopping, so it is given a moment.
func claim(dir string) (folder *store.Folder, earlier string, err error) {
	for range 100 {
		if folder, err = store.Claim(dir); !errors.Is(err, store.ErrInUse) {
			return folder, "", err
		}
		if earlier = store.Announced(dir); earlier != "" {
			return nil, earlier, nil
		}
		time.Sleep(100 * time.Millisecond)
	}
	return nil, "", fmt.Errorf("%w, %s, and is not listening", err, dir)
}

// locate works out who can reach a server that is bound there.
func (c *Config) locate(bound *net.TCPAddr) Address {
	c.Loopback, c.ShareOrigin = bound.IP.IsLoopback(), shareOrigin(bound, outwardIP)
	if c.PublicURL != nil {
		c.ShareOrigin = c.PublicURL.String()
	}
	return Address{Local: localOrigin(bound), Share: c.ShareOrigin}
}

func (s *Server) run(ctx context.Context, listener net.Listener, metricsAddress string, ready func()) error {
	group, ctx := errgroup.WithContext(ctx)
	if metricsAddress != "" {
		metricsListener, err := net.Listen("tcp", metricsAddress)
		if err != nil {
			return fmt.Errorf("cannot listen for --metrics: %w", err)
		}
		s.config.Log.Info("serving metrics", "address", metricsListener.Addr().String())
		group.Go(func() error { return s.serveUntil(ctx, metricsListener, s.Metrics()) })
	}
	group.Go(func() error { return s.serveUntil(ctx, listener, s) })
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
		ErrorLog:          slog.NewLogLogger(s.config.Log.Handler(), slog.LevelWarn),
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
