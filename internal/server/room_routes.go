package server

import (
	"context"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"strings"

	"nukerisk/internal/protocol/api"
)

// shareOrigin is where friends reach the server just now, or "" if they cannot.
func (s *Server) shareOrigin() string {
	if s.room != nil {
		return s.room.origin()
	}
	return s.config.ShareOrigin
}

type fromRoom struct{}

// isFromRoom reports whether a request came by the room's listener, and named the room's own address.
func isFromRoom(r *http.Request) bool { return r.Context().Value(fromRoom{}) != nil }

// serveRoom answers only to the room's address, since a site can point its own name at that as well as at 127.0.0.1.
func (s *Server) serveRoom(ctx context.Context, listener net.Listener) error {
	address := listener.Addr().String()
	return s.serveUntil(ctx, listener, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Host != address && r.Host+":80" != address {
			setSecurityHeaders(w.Header())
			s.fail(w, api.Errorf(api.CodeForbidden, "On this network the server answers only to http://%s.", address))
			return
		}
		s.ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), fromRoom{}, true)))
	}))
}

// maySwitchRoom reports whether a request is from the person at this machine. By now
// admit has refused other sites, and any name but loopback's own.
func (s *Server) maySwitchRoom(r *http.Request) bool {
	peer, _ := netip.ParseAddrPort(r.RemoteAddr)
	return s.room != nil && !isFromRoom(r) && peer.Addr().IsLoopback() && !isRelayed(r)
}

// isRelayed looks for the traces of a proxy or a tunnel, whose requests come from loopback
// too: a header that it has added, or a port other than the one that was connected to.
func isRelayed(r *http.Request) bool {
	for name := range r.Header {
		if strings.HasPrefix(name, "X-Forwarded-") || slices.Contains([]string{"Forwarded", "Via", "X-Real-Ip", "Cf-Connecting-Ip"}, name) {
			return true
		}
	}
	_, asked, err := net.SplitHostPort(r.Host)
	if err != nil {
		asked = defaultPorts["http"]
	}
	_, reached, _ := net.SplitHostPort(r.Context().Value(http.LocalAddrContextKey).(net.Addr).String())
	return asked != reached
}

var errNotAtTheMachine = api.Errorf(api.CodeForbidden, "Only the person at the server’s own computer can do that, and only if it was started for that computer alone.")

func (s *Server) showRoom(c *call) error {
	sendJSON(c.w, http.StatusOK, api.Room{MaySwitch: s.maySwitchRoom(c.r), ShareOrigin: s.shareOrigin()})
	return nil
}

func (s *Server) openRoom(c *call) error {
	if !s.maySwitchRoom(c.r) {
		return errNotAtTheMachine
	}
	if err := s.room.open(); err != nil {
		return err
	}
	return s.showRoom(c)
}

func (s *Server) closeRoom(c *call) error {
	if !s.maySwitchRoom(c.r) {
		return errNotAtTheMachine
	}
	s.room.close()
	return s.showRoom(c)
}
