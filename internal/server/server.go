// Package server is the HTTP and WebSocket face of the tables, and serves the
// embedded client. docs/api.md describes its routes.
package server

import (
	"log/slog"
	"net/http"
	"net/url"

	"nukerisk/internal/api"
	"nukerisk/internal/hall"
	"nukerisk/internal/table"
)

// Config is what a server needs besides its tables.
type Config struct {
	Version string
	// Loopback says that only this machine can connect.
	Loopback bool
	// PublicURL is the address in front of a proxy, if there is one.
	PublicURL *url.URL
	// ShareOrigin is where friends reach the server, or "" if they cannot.
	ShareOrigin string
	Limits      Limits
	Log         *slog.Logger
}

// Server answers every request to one hall of tables.
type Server struct {
	config  Config
	hall    *hall.Hall
	routes  http.Handler
	meter   *meter
	sockets sockets
	metrics *metrics
}

// New makes a server.
func New(hall *hall.Hall, config Config) *Server {
	s := &Server{config: config, hall: hall, meter: newMeter(config.Limits)}
	s.metrics = newMetrics(hall, s.meter)
	mux := http.NewServeMux()
	for pattern, route := range map[string]route{
		"GET /api/v1/catalogue":           {s.catalogue, cheap},
		"GET /api/v1/maps":                {s.listMaps, cheap},
		"GET /api/v1/maps/{id}":           {s.showMap, cheap},
		"GET /api/v1/tables/{key}/map":    {s.visiting(showTableMap), cheap},
		"GET /api/v1/tables":              {s.listTables, cheap},
		"POST /api/v1/tables":             {s.createTable, costly},
		"GET /api/v1/tables/{key}":        {s.visiting(showTable), cheap},
		"DELETE /api/v1/tables/{key}":     {s.deleteTable, cheap},
		"GET /api/v1/tables/{key}/socket": {s.openSocket, cheap},
		"POST /api/v1/tables/{key}/carry": {s.visiting(carry), cheap},
		"GET /api/v1/tables/{key}/qr.png": {s.visiting(s.qrCode), cheap},
		"GET /api/v1/tables/{key}/stats":  {s.visiting(showStats), costly},
		"GET /api/v1/tables/{key}/replay": {s.visiting(showReplay), costly},
		"GET /api/v1/tables/{key}/record": {s.visiting(download), cheap},
		"POST /api/v1/replays":            {s.replayFile, costly},
		"/api/":                           {noRoute, cheap},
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
	device table.Device
}

type route struct {
	handle func(call) error
	cost   int
}

func (s *Server) serve(route route) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		err := s.meter.charge(s.addressOf(r), route.cost)
		if err == nil {
			err = route.handle(call{w, r, s.identify(w, r)})
		}
		if err != nil {
			s.fail(w, r, err)
		}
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
