// Package certificate has CertMagic get a domain's certificate from an ACME authority, keep it on disk
// and renew it. What it adds is advice for the host when that fails.
package certificate

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"os"
	"time"

	"github.com/caddyserver/certmagic"
	"go.uber.org/zap"
	"go.uber.org/zap/zapcore"
)

// LetsEncrypt is the directory of the default authority.
const LetsEncrypt = certmagic.LetsEncryptProductionCA

// Config says which certificate to keep, and where from.
type Config struct {
	Domain string
	// Directory is the authority's URL. Roots is trusted when connecting to it; nil means the machine's roots.
	Directory string
	Roots     *x509.CertPool
	// Folder holds the account's key and the certificate.
	Folder string
	// HTTPS is where [Keeper.TLSConfig] is served, and HTTP where [Keeper.Handler] is, if anywhere.
	// CertMagic would open ports 80 and 443 itself if it were not told of these.
	HTTPS, HTTP *net.TCPAddr
	Log         *slog.Logger
}

// A Keeper has a domain's certificate, once Run has got one.
type Keeper struct {
	config Config
	cache  *certmagic.Cache
	magic  *certmagic.Config
	issuer *issuer
}

// ErrNone says that there is no certificate that a browser would accept.
var ErrNone = errors.New("the server has no certificate yet, or it has expired: its log says why")

// New makes a keeper, with the certificate that an earlier one has left.
func New(config Config) (*Keeper, error) {
	if err := os.MkdirAll(config.Folder, 0o700); err != nil {
		return nil, fmt.Errorf("cannot keep certificates in the data folder: %w", err)
	}
	config.Log = config.Log.With("domain", config.Domain)
	k := &Keeper{config: config}
	k.cache = certmagic.NewCache(certmagic.CacheOptions{
		GetConfigForCert: func(certmagic.Certificate) (*certmagic.Config, error) { return k.magic, nil },
		Logger:           zap.NewNop(),
	})
	k.magic = certmagic.New(k.cache, certmagic.Config{
		Storage:            &certmagic.FileStorage{Path: config.Folder},
		FallbackServerName: config.Domain,
		OCSP:               certmagic.OCSPConfig{DisableStapling: true},
		DisableARI:         true, // renewal is when a third of the certificate's life is left
		Issuers:            []certmagic.Issuer{},
		Logger:             errorsTo(config.Log),
	})
	k.issuer = newIssuer(k)
	k.magic.Issuers = []certmagic.Issuer{k.issuer}
	if err := k.loadStored(context.Background()); err != nil {
		k.cache.Stop()
		return nil, fmt.Errorf("cannot keep certificates in the data folder: %w", err)
	}
	return k, nil
}

// errorsTo passes on CertMagic's errors, which say when it will try again, and whether it could save.
func errorsTo(log *slog.Logger) *zap.Logger {
	lines := slog.NewLogLogger(log.Handler(), slog.LevelWarn).Writer()
	format := zapcore.EncoderConfig{MessageKey: "msg", ConsoleSeparator: " ", EncodeDuration: zapcore.StringDurationEncoder}
	return zap.New(zapcore.NewCore(zapcore.NewConsoleEncoder(format), zapcore.AddSync(lines), zap.ErrorLevel))
}

// current returns the certificate that is served, if there is one.
func (k *Keeper) current() (c certmagic.Certificate, ok bool) {
	if all := k.cache.AllMatchingCertificates(k.config.Domain); len(all) > 0 {
		return all[len(all)-1], true
	}
	return c, false
}

// Health is nil while the certificate is valid.
func (k *Keeper) Health() error {
	if c, ok := k.current(); !ok || c.Expired() {
		return ErrNone
	}
	return nil
}

// TLSConfig serves the certificate, and answers the authority's handshakes.
func (k *Keeper) TLSConfig() *tls.Config {
	quiet := *k.magic
	quiet.Logger = zap.NewNop() // or any visitor could fill the log with bad handshakes
	config := quiet.TLSConfig()
	config.NextProtos = append([]string{"http/1.1"}, config.NextProtos...)
	return config
}

// Handler answers the authority's requests over plain HTTP, and passes on all others.
func (k *Keeper) Handler(others http.Handler) http.Handler {
	return k.issuer.byPort[0].HTTPChallengeHandler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if certmagic.LooksLikeHTTPChallenge(r) {
			http.NotFound(w, r)
		} else {
			others.ServeHTTP(w, r)
		}
	}))
}

// Run keeps the certificate fresh until ctx ends. The listeners must be open.
func (k *Keeper) Run(ctx context.Context) {
	defer k.cache.Stop()
	// CertMagic retries by itself, but gives up after a month, and at once if it cannot use its folder.
	const pause = time.Hour
	for err := k.refresh(ctx); err != nil && ctx.Err() == nil; err = k.refresh(ctx) {
		k.config.Log.Error("cannot get a certificate", "check", k.config.advice(err), "error", err, "retry_in", pause)
		select {
		case <-time.After(pause):
		case <-ctx.Done():
			return
		}
	}
	<-ctx.Done() // from here on the cache renews it
}

// refresh gets a certificate if there is none or it is due, and starts to serve it.
func (k *Keeper) refresh(ctx context.Context) error {
	old, hadOne := k.current()
	if hadOne && !old.NeedsRenewal(k.magic) {
		return nil
	}
	// In spite of its name this blocks. The Sync one would ask for an email address on the terminal.
	if err := k.magic.RenewCertAsync(ctx, k.config.Domain, false); err != nil {
		return err
	}
	fresh, err := k.magic.CacheManagedCertificate(ctx, k.config.Domain)
	if err == nil && hadOne && fresh.Hash() != old.Hash() {
		k.cache.Remove([]string{old.Hash()})
	}
	return err
}
