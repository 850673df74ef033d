package server

import (
	"cmp"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"path/filepath"
	"regexp"
	"strings"

	"nukerisk/internal/server/certificate"
)

// HTTPS is a host's choice to have the server get its own certificate.
type HTTPS struct {
	// Domain is "" for plain HTTP.
	Domain string
	// ListenHTTP is where plain HTTP is redirected from: "" for port 80, or "off".
	ListenHTTP string
	// Directory is the authority's URL. Roots is trusted when connecting to it; nil means the machine's roots.
	Directory string
	Roots     *x509.CertPool
}

// Public returns the address that friends use, or nil if the host has named none.
func (o Options) Public() (*url.URL, error) {
	public, err := ParsePublicURL(o.PublicURL)
	if err != nil || o.HTTPS.Domain == "" {
		return public, err
	}
	domain, err := asBrowsersDo.ToASCII(strings.TrimSuffix(o.HTTPS.Domain, "."))
	if err != nil || !domainShape.MatchString(domain) {
		return nil, fmt.Errorf("--domain must be a public name alone, such as risk.example.org, not %q", o.HTTPS.Domain)
	}
	if directory, err := url.Parse(o.HTTPS.Directory); err != nil || directory.Scheme != "https" || directory.Host == "" {
		return nil, fmt.Errorf("--acme-directory must be an https:// URL, not %q", o.HTTPS.Directory)
	}
	if public != nil && (public.Scheme != "https" || public.Hostname() != domain) {
		return nil, errors.New("with --domain, --public-url can only add a port, as in https://" + domain + ":8443")
	}
	return cmp.Or(public, &url.URL{Scheme: "https", Host: domain}), nil
}

// domainShape is two labels or more, the last of which is no number.
var domainShape = regexp.MustCompile(`^([a-z0-9-]{1,63}\.)+[a-z][a-z0-9-]+$`)

// listenSecurely opens the ports of a server that has its own certificate.
func listenSecurely(options Options, public *url.URL) (d listeners, err error) {
	https := options.HTTPS
	config := certificate.Config{
		Domain: public.Hostname(), Directory: https.Directory, Roots: https.Roots,
		Folder: filepath.Join(options.Data, "certificates"), Log: options.Log,
	}
	if d.main, err = listenFor("--listen", cmp.Or(options.Listen, ":443")); err != nil {
		return d, err
	}
	config.HTTPS = d.main.Addr().(*net.TCPAddr)
	if https.ListenHTTP != "off" {
		if d.redirect, err = listenFor("--listen-http", cmp.Or(https.ListenHTTP, ":80")); err != nil {
			return d, err
		}
		config.HTTP = d.redirect.Addr().(*net.TCPAddr)
	}
	if d.keeper, err = certificate.New(config); err == nil {
		d.main = tls.NewListener(d.main, d.keeper.TLSConfig())
	}
	return d, err
}

// redirecting is all that plain HTTP gets beside HTTPS: never a page, nor a cookie.
func (s *Server) redirecting(keeper *certificate.Keeper) http.Handler {
	return keeper.Handler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if err := keeper.Health(); err != nil {
			http.Error(w, err.Error(), http.StatusServiceUnavailable)
		} else if r.URL.Path == "/healthz" {
			s.health(w, r)
		} else {
			target := *s.config.PublicURL
			target.Path, target.RawPath, target.RawQuery = r.URL.Path, r.URL.RawPath, r.URL.RawQuery
			http.Redirect(w, r, target.String(), http.StatusTemporaryRedirect)
		}
	}))
}
