// Package server is the HTTP and WebSocket face of the app, and serves the embedded
// client. It adds what only a network needs: cookies, limits for each address, a
// passphrase, HTTPS and push messages. docs/api.md describes its routes.
package server

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"net/url"

	"nukerisk/internal/app"
	"nukerisk/internal/app/addedmaps/mapfiles"
	"nukerisk/internal/app/registry"
	"nukerisk/internal/server/notify"
	"nukerisk/internal/storage/sqlite"
)

// Config is what a server needs besides its database.
type Config struct {
	Version string
	// Loopback says that only this machine can connect.
	Loopback bool
	// PublicURL is the address that the host has named, if he has.
	PublicURL *url.URL
	// ShareOrigin is where friends always reach the server, or "" if they cannot.
	ShareOrigin string
	Limits      Limits
	Tables      registry.Limits
	Lock        Lock
	// Notify has its Origin filled in.
	Notify notify.Config
	// Spool is a folder for long requests and answers.
	Spool string
	Log   *slog.Logger
}

// Server answers every request to one app.
type Server struct {
	config  Config
	db      *sqlite.Store
	app     *app.App
	sender  *notify.Sender
	routes  http.Handler
	meter   *meter
	spooler spooler
	sockets sockets
	backlog *backlog
	metrics *metrics
	// room is nil unless only this machine can reach the server.
	room *room
}

// New makes a server, and wakes the tables that are due. Close it before its database.
func New(db *sqlite.Store, config Config) *Server {
	s := &Server{config: config, db: db, meter: newMeter(config.Limits), backlog: newBacklog(maxAllBacklogBytes)}
	s.spooler = spooler{dir: config.Spool, files: make(chan struct{}, maxSpoolFiles)}
	config.Notify.Origin = s.shareOrigin
	s.sender = notify.New(db, config.Notify, config.Log)
	s.metrics = newMetrics(func() int { return s.app.Tables().InMemory() }, s.meter)
	s.app = app.New(db, app.Config{
		Version: config.Version, Limits: config.Tables, Log: config.Log, ReadMap: mapfiles.ReadUpload, Devices: db, AddressKey: config.Lock.Key, ShareOrigin: s.shareOrigin,
		QRCode: s.linkImageURL, CheckWebhook: s.sender.CheckWebhook, OnRefusal: s.metrics.countRefusal, OnPlay: s.metrics.timePlay,
	})
	s.routes = s.newMux()
	return s
}

// Close stops every table, once the change that it is making is saved.
func (s *Server) Close() { s.app.Close() }

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	setSecurityHeaders(w.Header())
	if err := s.admit(r); err != nil {
		s.fail(w, err)
		return
	}
	s.routes.ServeHTTP(w, r)
}

// A call is one request to the API.
type call struct {
	w      http.ResponseWriter
	r      *http.Request
	caller app.Caller
	// endTurn is set once it has its address's turn at a whole game.
	endTurn func()
}

// serve makes a handler of a route of the API, which counts for so much against its address's rate.
func (s *Server) serve(cost int, handle func(*call) error) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		w.Header().Set("Nukerisk-Client", clientVersion())
		c := &call{w: w, r: r, caller: app.Caller{Address: s.addressOf(r)}}
		defer func() {
			if c.endTurn != nil {
				c.endTurn()
			}
		}()
		err := s.meter.charge(c.caller.Address, cost)
		if err == nil {
			c.caller.Device, err = s.identify(w, r)
		}
		if err == nil {
			err = handle(c)
		}
		if err != nil && !errors.Is(err, context.Canceled) { // by a client that has gone
			s.fail(w, err)
		}
	}
}

// takeTurn has a call for a whole game wait behind the others from its address, so that
// no address can fill the queue that all share. The turn lasts until it has been answered.
func (s *Server) takeTurn(c *call) (err error) {
	if c.endTurn == nil {
		c.endTurn, err = s.meter.queue(c.r.Context(), c.caller.Address)
	}
	return err
}

// health fails for as long as no move can be saved.
func (s *Server) health(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	if err := s.db.Health(); err != nil {
		http.Error(w, "cannot save: "+err.Error(), http.StatusServiceUnavailable)
		return
	}
	w.Write([]byte("ok\n"))
}
