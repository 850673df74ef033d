package certificate

import (
	"crypto/tls"
	"crypto/x509"
	"io"
	"log"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"runtime"
	"strings"
	"testing"
	"time"

	"nukerisk/internal/testkit/acmetest"
)

const ninetyDays = 90 * 24 * 60 * 60

// A site is a keeper with its two ports, and an authority that is not yet aimed at them.
type site struct {
	*Keeper
	authority     *acmetest.Authority
	plain, secure string
	log           strings.Builder
}

func newSite(t *testing.T, domain string, seconds uint64) *site {
	t.Parallel()
	s := &site{authority: acmetest.New(t, seconds)}
	var err error
	s.Keeper, err = New(Config{
		Domain: domain, Directory: s.authority.Directory, Client: s.authority.Client,
		Folder: t.TempDir(), AnswersHTTP: true, Log: slog.New(slog.NewTextHandler(&s.log, nil)),
	})
	if err != nil {
		t.Fatal(err)
	}
	s.plain = serve(t, s.Handler(http.NotFoundHandler()), nil)
	s.secure = serve(t, http.NotFoundHandler(), s.TLSConfig())
	return s
}

func serve(t *testing.T, handler http.Handler, config *tls.Config) (address string) {
	server := httptest.NewUnstartedServer(handler)
	server.Config.ErrorLog = log.New(io.Discard, "", 0)
	if config != nil {
		server.Listener = tls.NewListener(server.Listener, config)
	}
	server.Start()
	t.Cleanup(server.Close)
	return server.Listener.Addr().String()
}

// firewalled is a port that hangs up on everybody.
func firewalled(t *testing.T) (address string) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { listener.Close() })
	go func() {
		for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
			conn.Close()
		}
	}()
	return listener.Addr().String()
}

// served returns the certificate that a visitor is shown, which must be the authority's, for the domain.
func (s *site) served(t *testing.T) *x509.Certificate {
	t.Helper()
	if s.current.Load() == nil {
		t.Fatal(s.log.String())
	}
	issued := func() time.Time { return s.current.Load().Leaf.NotBefore }
	conn, err := tls.Dial("tcp", s.secure, &tls.Config{ServerName: acmetest.Domain, RootCAs: s.authority.Roots, Time: issued})
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()
	return conn.ConnectionState().PeerCertificates[0]
}

func TestACertificateIsGotOnceAndKept(t *testing.T) {
	s := newSite(t, acmetest.Domain, ninetyDays)
	s.authority.Aim(s.plain, firewalled(t))
	if s.Health() == nil {
		t.Error("it is healthy with no certificate")
	}
	s.tend(t.Context())
	first := s.served(t)
	if wait := s.tend(t.Context()); wait != checkInterval || !s.served(t).Equal(first) || s.Health() != nil {
		t.Errorf("a fresh certificate is replaced, or looked at again in %v", wait)
	}
	if left := first.NotAfter.Sub(renewalTime(first)).Round(time.Hour); left != 30*24*time.Hour {
		t.Errorf("it is to be renewed with %v left", left)
	}
	if restarted, err := New(s.config); err != nil || !restarted.current.Load().Leaf.Equal(first) {
		t.Errorf("a restart does not find it: %v", err)
	}
	for _, path := range []string{s.files.account, s.files.pair} {
		if info, err := os.Stat(path); err != nil || info.Mode() != 0o600 && runtime.GOOS != "windows" {
			t.Errorf("%s is not private (%v)", path, err)
		}
		os.WriteFile(path, []byte("damaged"), 0o600)
	}
	if restarted, err := New(s.config); err != nil || restarted.Health() == nil {
		t.Errorf("a damaged certificate stops the start, or is served: %v", err)
	}
	if _, err := s.files.accountKey(); err != nil {
		t.Errorf("a damaged account is not replaced: %v", err)
	}
}

func TestPort443IsEnough(t *testing.T) {
	s := newSite(t, acmetest.Domain, ninetyDays)
	s.authority.Aim(firewalled(t), s.secure)
	s.tend(t.Context())
	s.served(t)
}

func TestADueCertificateIsRenewedOrElseKept(t *testing.T) {
	s := newSite(t, acmetest.Domain, 1) // due as soon as it is made
	s.authority.Aim(s.plain, s.secure)
	s.tend(t.Context())
	first := s.served(t)
	s.tend(t.Context())
	second := s.served(t)
	if stored, _ := s.files.certificate(); second.Equal(first) || !stored.Leaf.Equal(second) {
		t.Error("it was not renewed, or not saved")
	}
	s.config.Directory = "https://" + firewalled(t)
	wait := s.tend(t.Context())
	if log := s.log.String(); wait != retries[2] || !s.served(t).Equal(second) || !strings.Contains(log, `"cannot renew the certificate" domain=risk.test check="that this machine can reach`) {
		t.Errorf("it waits %v, after\n%s", wait, log)
	}
}

func TestAFailureSaysWhatToCheck(t *testing.T) {
	for name, c := range map[string]struct{ domain, plain, check, cause string }{
		"closed ports":   {acmetest.Domain, firewalled(t), "firewall and router let port 80 or 443 through", "acme-challenge"},
		"another server": {acmetest.Domain, serve(t, http.NotFoundHandler(), nil), "no other server or proxy answers", "404"},
		"no address":     {"unknown.test", firewalled(t), "AAAA record", "resolve"},
		"a refused name": {acmetest.Blocked, firewalled(t), "a public name that you own", "blocked.test"},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSite(t, c.domain, ninetyDays)
			s.authority.Aim(c.plain, firewalled(t))
			s.tend(t.Context())
			if check, cause, _ := strings.Cut(s.log.String(), " error="); !strings.Contains(check, c.check) || !strings.Contains(cause, c.cause) || s.Health() == nil {
				t.Error(s.log.String())
			}
		})
	}
}
