// Package outbound is the one way in which the server calls an address that a
// player has given it: by HTTPS, on a host that the operator allows, at no
// private address that he has not named, and with no redirect.
package outbound

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"time"
)

const (
	maxAddressBytes = 2048
	callTimeout     = 15 * time.Second
	dialTimeout     = 5 * time.Second
)

// Network is how a guard reaches the world. Each zero field is the machine's own.
type Network struct {
	Resolve func(ctx context.Context, host string) ([]netip.Addr, error)
	Dial    func(ctx context.Context, address netip.AddrPort) (net.Conn, error)
	Roots   *x509.CertPool
}

// A Refusal says why an address is not called. Trying again will not help.
type Refusal struct{ why string }

func (r *Refusal) Error() string { return r.why }

func refuse(format string, args ...any) error { return &Refusal{fmt.Sprintf(format, args...)} }

// A Guard makes the calls that its hosts allow.
type Guard struct {
	hosts   Hosts
	network Network
	client  *http.Client
}

// New makes a guard.
func New(hosts Hosts, network Network) *Guard {
	if network.Resolve == nil {
		network.Resolve = func(ctx context.Context, host string) ([]netip.Addr, error) {
			return net.DefaultResolver.LookupNetIP(ctx, "ip", host)
		}
	}
	if network.Dial == nil {
		network.Dial = func(ctx context.Context, address netip.AddrPort) (net.Conn, error) {
			return new(net.Dialer).DialContext(ctx, "tcp", address.String())
		}
	}
	g := &Guard{hosts: hosts, network: network}
	g.client = &http.Client{
		// It has no proxy, which would resolve names out of the guard's sight.
		Transport: &http.Transport{
			DialContext: g.dial, TLSClientConfig: &tls.Config{RootCAs: network.Roots}, ForceAttemptHTTP2: true,
			MaxIdleConns: 32, IdleConnTimeout: time.Minute, MaxResponseHeaderBytes: 64 << 10,
		},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		Timeout:       callTimeout,
	}
	return g
}

// Check reads an address, and returns a [Refusal] if it may not be called. It looks nothing up.
func (g *Guard) Check(address string) (*url.URL, error) {
	if len(address) > maxAddressBytes {
		return nil, refuse("an address may be at most %d characters long", maxAddressBytes)
	}
	parsed, err := url.Parse(address)
	switch {
	case err != nil || parsed.Hostname() == "":
		return nil, refuse("that is not a web address: it should begin with https://")
	case parsed.Scheme != "https":
		return nil, refuse("this server calls only addresses that begin with https://")
	case parsed.User != nil:
		return nil, refuse("an address may not have a user name or a password before its host")
	case !g.hosts.allow(parsed):
		return nil, refuse("this server does not call %.100s: whoever runs it can allow that with --notify-hosts", parsed.Host)
	}
	return parsed, nil
}

// Do sends a request. Its errors do not quote the address, which is a secret.
func (g *Guard) Do(request *http.Request) (*http.Response, error) {
	if _, err := g.Check(request.URL.String()); err != nil {
		return nil, err
	}
	response, err := g.client.Do(request)
	if quoting, ok := errors.AsType[*url.Error](err); ok {
		err = quoting.Err
	}
	return response, err
}

// Close closes the connections that are kept for the next call.
func (g *Guard) Close() { g.client.CloseIdleConnections() }

// dial connects to the very address that it has checked, so a name cannot change in between.
func (g *Guard) dial(ctx context.Context, _, hostPort string) (net.Conn, error) {
	host, port, err := net.SplitHostPort(hostPort)
	if err != nil {
		return nil, err
	}
	number, err := parsePort(port)
	if err != nil {
		return nil, err
	}
	literal, err := netip.ParseAddr(host)
	addresses := []netip.Addr{literal}
	if err != nil {
		if addresses, err = g.network.Resolve(ctx, host); err != nil {
			return nil, err
		}
	}
	var failure error
	for _, address := range addresses {
		if address = address.Unmap(); !isPublic(address) && !g.hosts.names(address) {
			continue
		}
		attempt, cancel := context.WithTimeout(ctx, dialTimeout)
		conn, err := g.network.Dial(attempt, netip.AddrPortFrom(address, number))
		if cancel(); err == nil {
			return conn, nil
		}
		failure = err
	}
	if failure == nil {
		failure = refuse("%s is at a private address, %v: name that in --notify-hosts to allow it", host, addresses)
	}
	return nil, failure
}
