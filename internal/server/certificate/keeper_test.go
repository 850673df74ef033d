package certificate

import (
	"context"
	"crypto"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"io"
	"io/fs"
	"log"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/caddyserver/certmagic"

	"nukerisk/internal/testkit/acmetest"
)

// The lives of certificates, in seconds. CertMagic renews any that has only minutes left.
const ninetyDays, alreadyDue = 90 * 24 * 60 * 60, 300

// A site is a keeper with its two ports, and an authority that is not yet aimed at them.
// No two run at once, since CertMagic keeps a domain's challenge in a global.
type site struct {
	*Keeper
	settings      Config
	authority     *acmetest.Authority
	plain, secure string
	log           lockedLog
}

type lockedLog struct {
	mu   sync.Mutex
	text strings.Builder
}

func (l *lockedLog) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(p)
}

func (l *lockedLog) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.String()
}

func newSite(t *testing.T, domain string, seconds uint64) *site {
	s := &site{authority: acmetest.New(t, seconds)}
	s.plain = serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.Handler(http.NotFoundHandler()).ServeHTTP(w, r)
	}), nil)
	s.secure = serve(t, http.NotFoundHandler(), &tls.Config{
		GetConfigForClient: func(*tls.ClientHelloInfo) (*tls.Config, error) { return s.TLSConfig(), nil },
	})
	plain, _ := net.ResolveTCPAddr("tcp", s.plain)
	secure, _ := net.ResolveTCPAddr("tcp", s.secure)
	s.settings = Config{
		Domain: domain, Directory: s.authority.Directory, Roots: s.authority.DirectoryRoots,
		Folder: t.TempDir(), HTTP: plain, HTTPS: secure, Log: slog.New(slog.NewTextHandler(&s.log, nil)),
	}
	s.restart(t)
	return s
}

func (s *site) restart(t *testing.T) {
	t.Helper()
	var err error
	if s.Keeper, err = New(s.settings); err != nil {
		t.Fatal(err)
	}
}

// attempt has the keeper get or renew its certificate, and stops it where it would wait to try again.
func (s *site) attempt(t *testing.T) {
	ctx, stop := context.WithTimeout(t.Context(), time.Minute)
	defer stop()
	before := len(s.log.String())
	go func() {
		for ctx.Err() == nil && !strings.Contains(s.log.String()[before:], "retrying_in") {
			time.Sleep(10 * time.Millisecond)
		}
		stop()
	}()
	s.refresh(ctx)
}

// files returns the paths of all that is stored.
func (s *site) files(t *testing.T) (paths []string) {
	err := filepath.WalkDir(s.settings.Folder, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			paths = append(paths, path)
		}
		return err
	})
	if err != nil || len(paths) == 0 {
		t.Fatalf("nothing is stored: %v", err)
	}
	return paths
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
	current, ok := s.current()
	if !ok {
		t.Fatal(s.log.String())
	}
	issued := func() time.Time { return current.Leaf.NotBefore }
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
	s.attempt(t)
	first := s.served(t)
	s.restart(t)
	if s.Health() != nil || !s.served(t).Equal(first) {
		t.Error("a restart does not find it")
	}
	if s.attempt(t); !s.served(t).Equal(first) {
		t.Error("a fresh certificate is replaced")
	}
	for _, path := range s.files(t) {
		if info, err := os.Stat(path); err != nil || info.Mode() != 0o600 && runtime.GOOS != "windows" {
			t.Errorf("%s is not private (%v)", path, err)
		}
		os.WriteFile(path, []byte("damaged"), 0o600)
	}
	if s.restart(t); s.Health() == nil {
		t.Error("a damaged certificate is served")
	}
	if s.attempt(t); s.served(t).Equal(first) {
		t.Error("a damaged certificate and account are not replaced")
	}
}

func TestPort443IsEnough(t *testing.T) {
	for _, listensForHTTP := range []bool{true, false} {
		s := newSite(t, acmetest.Domain, ninetyDays)
		if !listensForHTTP {
			s.settings.HTTP = nil
			s.restart(t)
		}
		s.authority.Aim(firewalled(t), s.secure)
		s.attempt(t)
		s.served(t)
	}
}

func TestADueCertificateIsRenewedOrElseKept(t *testing.T) {
	s := newSite(t, acmetest.Domain, alreadyDue)
	s.authority.Aim(s.plain, s.secure)
	s.attempt(t)
	first := s.served(t)
	s.attempt(t)
	second := s.served(t)
	if s.restart(t); second.Equal(first) || !s.served(t).Equal(second) {
		t.Error("it was not renewed, or not saved")
	}
	s.authority.Close()
	s.attempt(t)
	if log := s.log.String(); !s.served(t).Equal(second) || !strings.Contains(log, `"cannot renew the certificate" domain=risk.test check="that this machine can reach`) {
		t.Error(log)
	}
}

// writeLegacy writes a file as the releases before CertMagic did.
func (s *site) writeLegacy(t *testing.T, name string, key crypto.PrivateKey, chain ...[]byte) {
	der, err := x509.MarshalPKCS8PrivateKey(key)
	if err != nil {
		t.Fatal(err)
	}
	text := pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: der})
	for _, link := range chain {
		text = append(text, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: link})...)
	}
	authority, _ := url.Parse(s.authority.Directory)
	folder := filepath.Join(s.settings.Folder, "127.0.0.1-"+authority.Port())
	os.MkdirAll(folder, 0o700)
	if err := os.WriteFile(filepath.Join(folder, name), text, 0o600); err != nil {
		t.Fatal(err)
	}
}

// accountKey returns the key of the account that is in use.
func (s *site) accountKey(t *testing.T) *ecdsa.PrivateKey {
	for _, path := range s.files(t) {
		if filepath.Base(path) == "default.key" {
			text, _ := os.ReadFile(path)
			if key, err := certmagic.PEMDecodePrivateKey(text); err == nil {
				return key.(*ecdsa.PrivateKey)
			}
		}
	}
	t.Fatal("no account is stored")
	return nil
}

func TestTheFilesOfAnOlderReleaseAreUsed(t *testing.T) {
	s := newSite(t, acmetest.Domain, alreadyDue)
	s.authority.Aim(s.plain, s.secure)
	s.attempt(t)
	old, _ := s.current()
	registered := s.accountKey(t)
	unregistered, _ := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	for _, account := range []*ecdsa.PrivateKey{registered, unregistered} {
		s.settings.Folder = t.TempDir()
		s.writeLegacy(t, "account.key", account)
		s.writeLegacy(t, acmetest.Domain+".pem", old.PrivateKey, old.Certificate.Certificate...)
		if s.restart(t); !s.served(t).Equal(old.Leaf) {
			t.Error("its certificate is not served")
		}
		s.attempt(t)
		if s.restart(t); s.served(t).Equal(old.Leaf) || !s.accountKey(t).Equal(account) {
			t.Errorf("its certificate was not renewed with its account:\n%s", s.log.String())
		}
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
			s.attempt(t)
			if check, cause, _ := strings.Cut(s.log.String(), " error="); !strings.Contains(check, c.check) || !strings.Contains(cause, c.cause) || s.Health() == nil {
				t.Error(s.log.String())
			}
		})
	}
}
