package server

import (
	"net/http"

	"github.com/klauspost/compress/gzhttp"

	"nukerisk/internal/protocol/api"
)

func (s *Server) newMux() http.Handler {
	const ok, created, done = http.StatusOK, http.StatusCreated, http.StatusNoContent
	mux := http.NewServeMux()
	for pattern, handler := range map[string]http.HandlerFunc{
		"GET /api/v1/catalogue":    s.serve(cheap, s.pass("catalogue", ok)),
		"GET /api/v1/maps":         s.serve(cheap, s.pass("maps", ok)),
		"GET /api/v1/maps/{id}":    s.serve(cheap, s.pass("map", ok)),
		"POST /api/v1/maps":        s.serve(costly, s.locked(s.addMap)),
		"DELETE /api/v1/maps/{id}": s.serve(cheap, s.pass("deleteMap", done)),

		"POST /api/v1/real-board": s.serve(cheap, s.pass("realBoard", ok)),
		"GET /api/v1/room":        s.serve(cheap, s.showRoom),
		"PUT /api/v1/room":        s.serve(cheap, s.openRoom),
		"DELETE /api/v1/room":     s.serve(cheap, s.closeRoom),

		"GET /api/v1/tables":                    s.serve(cheap, s.pass("tables", ok)),
		"POST /api/v1/tables":                   s.serve(costly, s.locked(s.pass("createTable", created))),
		"GET /api/v1/tables/{id}":               s.serve(cheap, s.pass("table", ok)),
		"DELETE /api/v1/tables/{id}":            s.serve(cheap, s.pass("deleteTable", done)),
		"DELETE /api/v1/tables/{id}/listing":    s.serve(cheap, s.pass("unlistTable", done)),
		"GET /api/v1/tables/{id}/map":           s.serve(cheap, s.pass("tableMap", ok)),
		"POST /api/v1/tables/{id}/carry":        s.serve(cheap, s.pass("carry", done)),
		"POST /api/v1/tables/{id}/seat":         s.serve(cheap, s.pass("claimSeat", done)),
		"POST /api/v1/tables/{id}/webhook/test": s.serve(costly, s.testWebhook),
		"GET /api/v1/tables/{id}/qr.png":        s.serve(cheap, s.qrCode),
		"GET /api/v1/tables/{id}/stats":         s.serve(costly, s.pass("stats", ok)),
		"GET /api/v1/tables/{id}/replay":        s.serve(costly, s.pass("replay", ok)),
		"GET /api/v1/tables/{id}/record":        s.serve(cheap, s.pass("download", ok)),
		"POST /api/v1/replays":                  s.serve(costly, s.locked(s.pass("replayFile", ok))),
		"POST /api/v1/unlock":                   s.serve(cheap, s.unlock),

		"POST /api/v1/analyses":             s.serve(cheap, s.locked(s.pass("analyse", ok))),
		"POST /api/v1/tables/{id}/analyses": s.serve(cheap, s.pass("analyse", ok)),
		"POST /api/v1/positions":            s.serve(cheap, s.locked(s.pass("position", ok))),
		"POST /api/v1/trials":               s.serve(cheap, s.locked(s.pass("trial", ok))),

		"GET /api/v1/puzzles/on/{id}":       s.serve(cheap, s.pass("puzzles", ok)),
		"POST /api/v1/puzzles/{id}/attempt": s.serve(cheap, s.locked(s.pass("openPuzzle", ok))),

		"GET /api/v1/me":            s.serve(cheap, s.pass("profile", ok)),
		"PUT /api/v1/me/name":       s.serve(cheap, s.pass("setName", done)),
		"POST /api/v1/me/code":      s.serve(costly, s.relinking(s.pass("code", ok))),
		"POST /api/v1/me/device":    s.serve(costly, s.relinking(s.pass("linkDevice", ok))),
		"DELETE /api/v1/me/device":  s.serve(cheap, s.relinking(s.pass("unlinkDevice", done))),
		"GET /api/v1/me/record":     s.serve(costly, s.pass("record", ok)),
		"GET /api/v1/me/games/{id}": s.serve(cheap, s.pass("findGame", ok)),
		"GET /api/v1/me/push":       s.serve(cheap, s.showPush),
		"PUT /api/v1/me/push":       s.serve(costly, s.subscribe),
		"POST /api/v1/me/push/test": s.serve(costly, s.testPush),
		"DELETE /api/v1/me/push":    s.serve(cheap, s.unsubscribe),

		"/api/":        s.serve(cheap, noRoute),
		"GET /healthz": s.health,
		"/":            s.serveClient,
	} {
		mux.Handle(pattern, compressed(handler))
	}
	mux.Handle("GET /api/v1/tables/{id}/socket", s.serve(cheap, s.openSocket))
	return mux
}

// compressed has a handler's answers sent as gzip to the clients that accept it.
var compressed, _ = gzhttp.NewWrapper(gzhttp.EnableZstd(false))

func noRoute(c *call) error {
	return api.Errorf(api.CodeNotFound, "The API has no %s route at that path.", c.r.Method)
}
