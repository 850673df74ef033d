// Package certificate gets a domain's certificate from an ACME authority
// (RFC 8555), keeps it on disk, and renews it. Unlike autocert, it says why the
// authority refused, and that a renewal is failing.
package certificate

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"log/slog"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/crypto/acme"
)

// LetsEncrypt is the directory of the default authority.
const LetsEncrypt = acme.LetsEncryptURL

// Config says which certificate to keep, and where from.
type Config struct {
	Domain string
	// Directory is the authority's URL, and Client reaches it. A nil Client is the default one.
	Directory string
	Client    *http.Client
	// Folder holds the account's key and the certificate.
	Folder string
	// AnswersHTTP says that [Keeper.Handler] is served on the domain's port 80.
	AnswersHTTP bool
	Log         *slog.Logger
}

// A Keeper has a domain's certificate, once Run has got one.
type Keeper struct {
	config  Config
	files   files
	current atomic.Pointer[tls.Certificate]
	// proof is the answer to the challenge under way.
	proof atomic.Pointer[proof]
	// attempts counts those made since the certificate was last found fresh.
	attempts int
}

// A proof shows the authority that the domain is ours: at a path, or in a handshake.
type proof struct {
	path, text string
	handshake  *tls.Certificate
}

// ErrNone says that there is no certificate that a browser would accept.
var ErrNone = errors.New("the server has no certificate yet, or it has expired: its log says why")

// New makes a keeper, with the certificate that an earlier one has left.
func New(config Config) (*Keeper, error) {
	k := &Keeper{config: config}
	var err error
	if k.files, err = openFiles(config); err != nil {
		return nil, err
	}
	if stored, err := k.files.certificate(); err != nil {
		config.Log.Warn("the stored certificate cannot be read, and will be replaced", "error", err)
	} else {
		k.current.Store(stored)
	}
	return k, nil
}

// Health is nil while the certificate is valid.
func (k *Keeper) Health() error {
	if c := k.current.Load(); c == nil || time.Now().After(c.Leaf.NotAfter) {
		return ErrNone
	}
	return nil
}

// TLSConfig serves the certificate, and answers the authority's handshakes.
func (k *Keeper) TLSConfig() *tls.Config {
	return &tls.Config{
		NextProtos: []string{"http/1.1", acme.ALPNProto},
		GetCertificate: func(hello *tls.ClientHelloInfo) (*tls.Certificate, error) {
			if p := k.proof.Load(); p != nil && p.handshake != nil && slices.Contains(hello.SupportedProtos, acme.ALPNProto) {
				return p.handshake, nil
			}
			if c := k.current.Load(); c != nil {
				return c, nil
			}
			return nil, ErrNone
		},
	}
}

// Handler answers the authority's requests over plain HTTP, and passes on all others.
func (k *Keeper) Handler(others http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch p := k.proof.Load(); {
		case p != nil && r.URL.Path == p.path:
			w.Write([]byte(p.text))
		case strings.HasPrefix(r.URL.Path, "/.well-known/acme-challenge/"):
			http.NotFound(w, r)
		default:
			others.ServeHTTP(w, r)
		}
	})
}

// Run keeps the certificate fresh until ctx ends. The listeners must be open.
func (k *Keeper) Run(ctx context.Context) {
	for {
		select {
		case <-time.After(k.tend(ctx)):
		case <-ctx.Done():
			return
		}
	}
}

// checkInterval is short beside a certificate's life, since timers stand still while a machine sleeps.
const checkInterval = time.Hour

// retries are the waits after each attempt in a row. An authority allows only a few failures an hour.
var retries = []time.Duration{5 * time.Minute, 20 * time.Minute, time.Hour, 3 * time.Hour}

// tend gets a certificate if one is due, and returns when to look again.
func (k *Keeper) tend(ctx context.Context) time.Duration {
	old := k.current.Load()
	if old != nil && time.Now().Before(renewalTime(old.Leaf)) {
		k.attempts = 0
		return min(checkInterval, time.Until(renewalTime(old.Leaf)))
	}
	wait := retries[min(k.attempts, len(retries)-1)]
	k.attempts++
	log := k.config.Log.With("domain", k.config.Domain)
	log.Info("asking for a certificate", "authority", k.config.Directory)
	fresh, err := k.obtain(ctx)
	switch {
	case err == nil:
		k.current.Store(fresh)
		log.Info("got a certificate", "expires", fresh.Leaf.NotAfter)
		if err := k.files.save(fresh); err != nil {
			log.Error("cannot save the certificate, so a restart will ask for another", "error", err)
		}
	case ctx.Err() != nil:
	case old != nil:
		log.Error("cannot renew the certificate", "check", k.advice(err), "error", err, "expires", old.Leaf.NotAfter, "retry_in", wait)
	default:
		log.Error("cannot get a certificate", "check", k.advice(err), "error", err, "retry_in", wait)
	}
	return wait
}

// renewalTime leaves a third of a certificate's life for trying again.
func renewalTime(c *x509.Certificate) time.Time {
	return c.NotAfter.Add(-c.NotAfter.Sub(c.NotBefore) / 3)
}
