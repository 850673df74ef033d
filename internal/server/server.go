// Package server is the HTTP and WebSocket face of the tables, and serves the
// embedded client. docs/api.md describes its routes.
package server

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"net/url"

	"nukerisk/internal/app/hall"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/study/review"
)

// Config is what a server needs besides its tables.
type Config struct {
	Version string
	// Loopback says that only this machine can connect.
	Loopback bool
	// PublicURL is the address that the host has named, if he has.
	PublicURL *url.URL
	// ShareOrigin is where friends reach the server, or "" if they cannot.
	ShareOrigin string
	Limits      Limits
	Lock        Lock
	// Spool is a folder for long requests and answers.
	Spool string
	Log   *slog.Logger
}

// Server answers every request to one hall of tables.
type Server struct {
	config  Config
	hall    *hall.Hall
	routes  http.Handler
	meter   *meter
	spooler spooler
	sockets sockets
	backlog *backlog
	metrics *metrics
}

// New makes a server.
func New(hall *hall.Hall, config Config) *Server {
	s := &Server{config: config, hall: hall, meter: newMeter(config.Limits), backlog: newBacklog(maxAllBacklogBytes)}
	s.spooler = spooler{dir: config.Spool, files: make(chan struct{}, maxSpoolFiles)}
	s.metrics = newMetrics(hall, s.meter)
	mux := http.NewServeMux()
	for pattern, route := range map[string]route{
		"GET /api/v1/catalogue":               {s.catalogue, cheap},
		"GET /api/v1/maps":                    {s.listMaps, cheap},
		"GET /api/v1/maps/{id}":               {s.showMap, cheap},
		"GET /api/v1/tables/{key}/map":        {s.visiting(s.showTableMap), cheap},
		"POST /api/v1/maps":                   {s.locked(s.queued(s.addMap)), costly},
		"DELETE /api/v1/maps/{id}":            {s.deleteMap, cheap},
		"GET /api/v1/tables":                  {s.listTables, cheap},
		"POST /api/v1/tables":                 {s.locked(s.createTable), costly},
		"GET /api/v1/tables/{key}":            {s.visiting(showTable), cheap},
		"DELETE /api/v1/tables/{key}":         {s.deleteTable, cheap},
		"DELETE /api/v1/tables/{key}/listing": {s.unlistTable, cheap},
		"GET /api/v1/tables/{key}/socket":     {s.openSocket, cheap},
		"POST /api/v1/tables/{key}/carry":     {s.visiting(carry), cheap},
		"GET /api/v1/tables/{key}/qr.png":     {s.visiting(s.qrCode), cheap},
		"GET /api/v1/tables/{key}/stats":      {s.reviewing((*review.Game).WriteStats), costly},
		"GET /api/v1/tables/{key}/replay":     {s.reviewing((*review.Game).WriteReplay), costly},
		"GET /api/v1/tables/{key}/record":     {s.queued(s.visiting(s.download)), cheap},
		"POST /api/v1/replays":                {s.locked(s.queued(s.replayFile)), costly},
		"POST /api/v1/unlock":                 {s.unlock, cheap},
		"POST /api/v1/tables/{key}/seat":      {s.visiting(claimSeat), cheap},
		"GET /api/v1/me":                      {s.showProfile, cheap},
		"PUT /api/v1/me/name":                 {s.setName, cheap},
		"POST /api/v1/me/code":                {s.showCode, costly},
		"POST /api/v1/me/device":              {s.linkDevice, costly},
		"DELETE /api/v1/me/device":            {s.unlinkDevice, cheap},
		"GET /api/v1/me/record":               {s.showRecord, costly},
		"GET /api/v1/me/games/{ref}":          {s.findGame, cheap},
		"GET /api/v1/me/push":                 {s.showPush, cheap},
		"PUT /api/v1/me/push":                 {s.subscribe, costly},
		"DELETE /api/v1/me/push":              {s.unsubscribe, cheap},
		"/api/":                               {noRoute, cheap},
	} {
		mux.Handle(pattern, s.serve(route))
	}
	mux.HandleFunc("GET /healthz", s.health)
	mux.HandleFunc("/", s.serveClient)
	s.routes = mux
	return s
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	setSecurityHeaders(w.Header())
	if err := s.admit(r); err != nil {
		s.fail(w, r, err)
		return
	}
	s.routes.ServeHTTP(w, r)
}

// call is one request to the API.
type call struct {
	http.ResponseWriter
	*http.Request
	browser browser
	visitor hall.Visitor
}

type route struct {
	handle func(call) error
	cost   int
}

func (s *Server) serve(route route) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		w.Header().Set("Nukerisk-Client", clientVersion())
		address := s.addressOf(r)
		err := s.meter.charge(address, route.cost)
		var b browser
		if err == nil {
			b, err = s.identify(w, r)
		}
		if err == nil {
			err = route.handle(call{w, r, b, hall.Visitor{Device: b.Player, Address: address}})
		}
		if err != nil && !errors.Is(err, context.Canceled) { // by a client that has gone
			s.fail(w, r, err)
		}
	}
}

// queued has a call for a whole game wait behind the others from its address,
// so that no address can fill the queue that all share.
func (s *Server) queued(handle func(call) error) func(call) error {
	return func(c call) error {
		leave, err := s.meter.queue(c.Context(), c.visitor.Address)
		if err != nil {
			return err
		}
		defer leave()
		return handle(c)
	}
}

// health fails for as long as no move can be saved.
func (s *Server) health(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	if err := s.hall.Health(); err != nil {
		http.Error(w, "cannot save: "+err.Error(), http.StatusServiceUnavailable)
		return
	}
	w.Write([]byte("ok\n"))
}

func noRoute(c call) error {
	return api.Errorf(api.CodeNotFound, "The API has no %s route at that path.", c.Method)
}
