package server

import (
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"

	"nukerisk/internal/protocol/api"
)

const contentSecurityPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; " +
	"font-src 'self'; connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

func setSecurityHeaders(h http.Header) {
	h.Set("Content-Security-Policy", contentSecurityPolicy)
	h.Set("X-Content-Type-Options", "nosniff")
	h.Set("Cross-Origin-Opener-Policy", "same-origin")
	h.Set("Cross-Origin-Resource-Policy", "same-origin")
	// A page's address holds its table's key.
	h.Set("Referrer-Policy", "same-origin")
}

// admit refuses what another site might have made a browser send.
func (s *Server) admit(r *http.Request) error {
	// A site can point its own name at 127.0.0.1, and is then no other origin.
	if s.config.Loopback && !isLoopbackName(r.Host) && !s.isPublicHost(r.Host) && !isFromRoom(r) {
		return api.Errorf(api.CodeForbidden, "This server answers only to localhost. Behind a proxy, name its address with --public-url.")
	}
	if s.fromAnotherOrigin(r) {
		return api.Errorf(api.CodeForbidden, "Requests from another site are refused. Behind a proxy, name its address with --public-url.")
	}
	return nil
}

func (s *Server) fromAnotherOrigin(r *http.Request) bool {
	if origin := r.Header.Get("Origin"); origin != "" {
		from, err := url.Parse(origin)
		return err != nil || !strings.EqualFold(from.Host, r.Host) && !s.isPublicHost(from.Host)
	}
	// Other sites may link to pages, as an invitation in a chat does.
	site := r.Header.Get("Sec-Fetch-Site")
	return strings.HasPrefix(r.URL.Path, "/api/") && (site == "cross-site" || site == "same-site")
}

func (s *Server) isPublicHost(host string) bool {
	return s.config.PublicURL != nil && strings.EqualFold(host, s.config.PublicURL.Host)
}

func isLoopbackName(host string) bool {
	name := (&url.URL{Host: host}).Hostname()
	return strings.EqualFold(name, "localhost") || net.ParseIP(name).IsLoopback()
}

// addressOf is whom a request counts against.
func (s *Server) addressOf(r *http.Request) netip.Addr {
	peer, _ := netip.ParseAddrPort(r.RemoteAddr)
	address := peer.Addr().Unmap()
	// Only the last entry is the proxy's own word. With TLS of our own there is no proxy.
	if forwarded := r.Header.Values("X-Forwarded-For"); len(forwarded) > 0 && s.config.PublicURL != nil && r.TLS == nil && (address.IsLoopback() || address.IsPrivate()) {
		hops := strings.Split(forwarded[len(forwarded)-1], ",")
		if client, err := netip.ParseAddr(strings.TrimSpace(hops[len(hops)-1])); err == nil {
			address = client.Unmap()
		}
	}
	if address.Is6() { // one household has a whole /64
		network, _ := address.Prefix(64)
		return network.Addr()
	}
	return address
}
