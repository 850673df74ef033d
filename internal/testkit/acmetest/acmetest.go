// Package acmetest runs Pebble, a real ACME authority, on loopback. It looks
// names up in a name server of its own, which knows only loopback.
package acmetest

import (
	"crypto/x509"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"testing"

	"github.com/letsencrypt/pebble/v2/ca"
	"github.com/letsencrypt/pebble/v2/db"
	"github.com/letsencrypt/pebble/v2/va"
	"github.com/letsencrypt/pebble/v2/wfe"
	"github.com/miekg/dns"
)

// Domain is the one name that resolves, to 127.0.0.1. Blocked is one that the authority refuses.
const Domain, Blocked = "risk.test", "blocked.test"

func init() {
	// Pebble dawdles and misbehaves at random unless it is told not to.
	os.Setenv("PEBBLE_VA_NOSLEEP", "1")
	os.Setenv("PEBBLE_WFE_NONCEREJECT", "0")
	os.Setenv("PEBBLE_AUTHZREUSE", "0")
}

// An Authority answers once it has been aimed.
type Authority struct {
	// Directory is its URL, and DirectoryRoots trusts that.
	Directory      string
	DirectoryRoots *x509.CertPool
	// Close takes it off the network before the test ends.
	Close func()
	// Roots trusts the certificates that it makes.
	Roots *x509.CertPool

	aim     func(httpPort, tlsPort int) http.Handler
	aimed   chan struct{}
	handler http.Handler
}

// New starts an authority whose certificates last so many seconds.
func New(t testing.TB, seconds uint64) *Authority {
	quiet, store := log.New(io.Discard, "", 0), db.NewMemoryStore()
	store.AddBlockedDomain(Blocked)
	issuer := ca.New(quiet, store, "", "ecdsa", 0, 1, map[string]ca.Profile{"default": {ValidityPeriod: seconds}})
	a := &Authority{Roots: x509.NewCertPool(), aimed: make(chan struct{})}
	a.Roots.AddCert(issuer.GetRootCert(0).Cert)
	names := nameServer(t)
	a.aim = func(httpPort, tlsPort int) http.Handler {
		front := wfe.New(quiet, store, va.New(quiet, httpPort, tlsPort, false, names, store), issuer, []string{"authority.test"}, false, false, 0, 0)
		return front.Handler()
	}
	server := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		select {
		case <-a.aimed:
			a.handler.ServeHTTP(w, r)
		case <-r.Context().Done():
		}
	}))
	t.Cleanup(server.Close)
	a.Directory, a.DirectoryRoots, a.Close = server.URL+wfe.DirectoryPath, x509.NewCertPool(), server.Close
	a.DirectoryRoots.AddCert(server.Certificate())
	return a
}

// Aim says which addresses on loopback stand for ports 80 and 443.
func (a *Authority) Aim(plain, secure string) {
	port := func(address string) int {
		resolved, _ := net.ResolveTCPAddr("tcp", address)
		return resolved.Port
	}
	a.handler = a.aim(port(plain), port(secure))
	close(a.aimed)
}

func nameServer(t testing.TB) (address string) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { listener.Close() })
	go dns.ActivateAndServe(listener, nil, dns.HandlerFunc(func(w dns.ResponseWriter, query *dns.Msg) {
		reply := new(dns.Msg).SetReply(query)
		if q := query.Question[0]; q.Qtype == dns.TypeA && q.Name == Domain+"." {
			reply.Answer = []dns.RR{&dns.A{Hdr: dns.RR_Header{Name: q.Name, Rrtype: dns.TypeA, Class: dns.ClassINET}, A: net.IPv4(127, 0, 0, 1)}}
		}
		w.WriteMsg(reply)
	}))
	return listener.Addr().String()
}
