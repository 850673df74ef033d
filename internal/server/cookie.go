package server

import (
	"crypto/rand"
	"net/http"
	"regexp"

	"nukerisk/internal/app/players"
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
	device, known, err := s.deviceOf(r)
	if !known {
		s.setCookie(w, r, device.Secret)
		// A page cannot see the cookie. If it is told this twice running, its browser refuses it.
		w.Header().Set("Nukerisk-Device", "new")
	}
	return device, err
}

// deviceOf makes up a new secret for a device that has none, or one that has been shut out.
func (s *Server) deviceOf(r *http.Request) (device players.Device, known bool, err error) {
	for _, cookie := range append(r.CookiesNamed(cookieName), r.CookiesNamed(plainCookieName)...) {
		if !secretShape.MatchString(cookie.Value) {
			continue
		}
		if device, err = s.app.Identify(cookie.Value); err != nil || device.Player != "" {
			return device, true, err
		}
	}
	return players.NewDevice(rand.Text()), false, nil
}

func (s *Server) setCookie(w http.ResponseWriter, r *http.Request, secret string) {
	cookie := s.cookie(r, cookieName, secret)
	http.SetCookie(w, cookie)
	if !cookie.Secure {
		http.SetCookie(w, s.cookie(r, plainCookieName, secret))
	}
}

func (s *Server) cookie(r *http.Request, name, value string) *http.Cookie {
	return &http.Cookie{
		Name: name, Value: value, Path: "/", MaxAge: cookieSeconds, HttpOnly: true,
		// Lax, so that following an invitation brings the cookie and does not replace it.
		SameSite: http.SameSiteLaxMode,
		Secure:   r.TLS != nil || s.isPublicHost(r.Host) && s.config.PublicURL.Scheme == "https",
	}
}
