package server

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"time"

	"nukerisk/internal/app/players"
	"nukerisk/internal/table/journal"
)

const (
	cookieName = "nukerisk"
	// plainCookieName holds the same secret over plain HTTP. Cookies ignore ports, and
	// once HTTPS has set a Secure one, a browser lets HTTP neither read nor set that name.
	plainCookieName = "nukerisk-plain"
	// cookieSeconds is the 400 days that browsers allow. Each page load renews it.
	cookieSeconds = 400 * 24 * 60 * 60
)

var secretShape = regexp.MustCompile(`^[A-Z2-7]{26,64}$`)

// identify returns the device that made a request, giving it a secret if it has none.
func (s *Server) identify(w http.ResponseWriter, r *http.Request) (players.Device, error) {
	jar := s.jarOf(r)
	held, err := s.choose(w, r, jar)
	if err != nil {
		return players.Device{}, err
	}
	if held.isNew {
		// A page cannot see the cookie. If it is told this twice running, its browser refuses it.
		w.Header().Set("Nukerisk-Device", "new")
	}
	if jar.current != held.secret {
		s.setCookie(w, r, held.secret)
	}
	if !slices.Contains(jar.spares, held.spare) {
		http.SetCookie(w, s.cookie(r, held.name, held.secret))
	}
	return held.device, nil
}

// renewCookies is for a page. It gives a new browser its secret before the page's first requests can race to get one each.
func (s *Server) renewCookies(w http.ResponseWriter, r *http.Request) {
	held, err := s.choose(w, r, s.jarOf(r))
	if err != nil {
		return // it keeps what it has
	}
	if !held.isNew {
		s.setCookie(w, r, held.secret)
	}
	http.SetCookie(w, s.cookie(r, held.name, held.secret))
}

// A spare is a copy of a secret, in a cookie with a name of its own. Safari leaves its cookies
// out of a request now and then. The answer brings a new secret, which takes the usual name and
// no spare's, so the next request has the old secret again.
type spare struct{ name, secret string }

// A jar is the secrets that a request has brought.
type jar struct {
	// current is the one under the usual name, and spares are in the order of their making.
	current string
	spares  []spare
	// prefix begins the name of a spare. Like the usual name, it is another over plain HTTP.
	prefix string
}

func (s *Server) jarOf(r *http.Request) jar {
	j := jar{prefix: "nukerisk-spare-"}
	if !s.isSecure(r) {
		j.prefix = "nukerisk-plain-spare-"
	}
	for _, cookie := range append(r.CookiesNamed(cookieName), r.CookiesNamed(plainCookieName)...) {
		if secretShape.MatchString(cookie.Value) {
			j.current = cmp.Or(j.current, cookie.Value)
		}
	}
	for _, cookie := range r.Cookies() {
		if strings.HasPrefix(cookie.Name, j.prefix) && secretShape.MatchString(cookie.Value) {
			j.spares = append(j.spares, spare{cookie.Name, cookie.Value})
		}
	}
	slices.SortFunc(j.spares, func(a, b spare) int { return strings.Compare(a.name, b.name) })
	return j
}

// newSpare names a secret by the time of its making, in a way that sorts.
func (j jar) newSpare(secret string, madeMs int64) spare {
	return spare{fmt.Sprintf("%s%011x%.6s", j.prefix, madeMs, journal.Hash("spare "+secret)), secret}
}

// maxSecrets bounds those that are looked up for one request.
const maxSecrets = 8

// secrets returns all that the jar has, the oldest first. One with no spare is from before there were any.
func (j jar) secrets() (all []spare) {
	if j.current != "" && !slices.ContainsFunc(j.spares, func(s spare) bool { return s.secret == j.current }) {
		all = append(all, j.newSpare(j.current, 0))
	}
	all = append(all, j.spares...)
	return all[:min(len(all), maxSecrets)]
}

// An identity is a secret, and whom it speaks for.
type identity struct {
	spare
	device players.Device
	isNew  bool
}

// choose returns the oldest of a jar's secrets that has anything, or else the oldest, or else a new
// one. It has the browser forget the other spares that have nothing, or have been shut out.
func (s *Server) choose(w http.ResponseWriter, r *http.Request, j jar) (identity, error) {
	secrets := j.secrets()
	var rich, empty []identity
	var useless []spare
	for _, secret := range secrets {
		switch device, err := s.app.Identify(secret.secret); {
		case err != nil:
			return identity{}, err
		case device.Player == "":
			useless = append(useless, secret)
		case len(secrets) == 1 || s.app.HasAnything(device):
			rich = append(rich, identity{spare: secret, device: device})
		default:
			empty = append(empty, identity{spare: secret, device: device})
		}
	}
	ranked := append(rich, empty...)
	for _, other := range ranked[min(len(ranked), max(1, len(rich))):] {
		useless = append(useless, other.spare)
	}
	for _, gone := range useless {
		if slices.Contains(j.spares, gone) {
			expired := s.cookie(r, gone.name, "")
			expired.MaxAge = -1
			http.SetCookie(w, expired)
		}
	}
	if len(ranked) > 0 {
		return ranked[0], nil
	}
	secret := rand.Text()
	return identity{spare: j.newSpare(secret, time.Now().UnixMilli()), device: players.NewDevice(secret), isNew: true}, nil
}

func (s *Server) setCookie(w http.ResponseWriter, r *http.Request, secret string) {
	cookie := s.cookie(r, cookieName, secret)
	http.SetCookie(w, cookie)
	if !cookie.Secure {
		http.SetCookie(w, s.cookie(r, plainCookieName, secret))
	}
}

func (s *Server) isSecure(r *http.Request) bool {
	return r.TLS != nil || s.isPublicHost(r.Host) && s.config.PublicURL.Scheme == "https"
}

func (s *Server) cookie(r *http.Request, name, value string) *http.Cookie {
	return &http.Cookie{
		Name: name, Value: value, Path: "/", MaxAge: cookieSeconds, HttpOnly: true,
		// Lax, so that following an invitation brings the cookie and does not replace it.
		SameSite: http.SameSiteLaxMode,
		Secure:   s.isSecure(r),
	}
}
