package server

import (
	"crypto/rand"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"regexp"
	"strings"

	"nukerisk/internal/api"
	"nukerisk/internal/table"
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
	if s.config.Loopback && !isLoopbackName(r.Host) && !s.isPublicHost(r.Host) {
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
	// Only the last entry is the proxy's own word.
	if forwarded := r.Header.Values("X-Forwarded-For"); len(forwarded) > 0 && s.config.PublicURL != nil && (address.IsLoopback() || address.IsPrivate()) {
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

const (
	cookieName = "nukerisk"
	// cookieSeconds is the 400 days that browsers allow. Each page load renews it.
	cookieSeconds = 400 * 24 * 60 * 60
)

var secretShape = regexp.MustCompile(`^[A-Z2-7]{26,64}$`)

// identify returns the device that made a request, giving it a secret if it has none.
func (s *Server) identify(w http.ResponseWriter, r *http.Request) table.Device {
	secret, known := secretOf(r)
	if !known {
		s.setCookie(w, r, secret)
	}
	return table.DeviceOf(secret)
}

func secretOf(r *http.Request) (secret string, known bool) {
	if cookie, err := r.Cookie(cookieName); err == nil && secretShape.MatchString(cookie.Value) {
		return cookie.Value, true
	}
	return rand.Text(), false
}

func (s *Server) setCookie(w http.ResponseWriter, r *http.Request, secret string) {
	http.SetCookie(w, &http.Cookie{
		Name: cookieName, Value: secret, Path: "/", MaxAge: cookieSeconds, HttpOnly: true,
		// Lax, so that following an invitation brings the cookie and does not replace it.
		SameSite: http.SameSiteLaxMode,
		Secure:   s.isPublicHost(r.Host) && s.config.PublicURL.Scheme == "https",
	})
}
