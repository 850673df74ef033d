// Package notifytest is a push service and a chat service in one, for tests. It
// checks each push message's signature and decrypts it, with none of the sender's code.
package notifytest

import (
	"context"
	"crypto/x509"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"net/url"
	"strings"
	"sync"
	"time"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/server/notify/outbound"
	"nukerisk/internal/testkit/pipes"
)

// A Message is one request that the service has had.
type Message struct {
	// To is the address that it was sent to.
	To     string
	Query  url.Values
	At     time.Time
	Header http.Header
	// Body is decrypted, and read into Alert, if it is a push message.
	Body  string
	Alert api.Alert
}

// A Service takes any message, unless it has been told to answer otherwise.
type Service struct {
	// URL is the service's origin, and Host its entry in --notify-hosts.
	URL, Host string
	// Network reaches it and nothing else.
	Network outbound.Network
	Server  *httptest.Server
	// Arrived, if it is set, is called with each message.
	Arrived func(Message)

	fail     func(error)
	mu       sync.Mutex
	browsers map[string]*browser
	answers  map[string][]http.HandlerFunc
	messages []Message
}

func start(listener net.Listener, fail func(error)) *Service {
	s := &Service{fail: fail, browsers: map[string]*browser{}, answers: map[string][]http.HandlerFunc{}}
	s.Server = &httptest.Server{Listener: listener, Config: &http.Server{Handler: s, ErrorLog: log.New(io.Discard, "", 0)}}
	s.Server.StartTLS()
	s.Network.Roots = x509.NewCertPool()
	s.Network.Roots.AddCert(s.Server.Certificate())
	return s
}

// OnLoopback starts a service on a port of its own. It calls fail for a message that a real one would refuse.
func OnLoopback(fail func(error)) (*Service, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	s := start(listener, fail)
	s.URL, s.Host = s.Server.URL, listener.Addr().String()
	s.Network.Resolve = func(context.Context, string) ([]netip.Addr, error) { return nil, errors.New("a test looks up no name") }
	return s, nil
}

// InMemory starts one that needs no socket, for a fake clock.
func InMemory(fail func(error)) *Service {
	listener := pipes.Listen()
	s := start(listener, fail)
	s.URL, s.Host = "https://example.com", "example.com"
	s.Network.Resolve = func(context.Context, string) ([]netip.Addr, error) {
		return []netip.Addr{netip.MustParseAddr("203.0.113.1")}, nil
	}
	s.Network.Dial = func(ctx context.Context, _ netip.AddrPort) (net.Conn, error) { return listener.Dial(ctx, "", "") }
	return s
}

// Close stops the service.
func (s *Service) Close() { s.Server.Close() }

// Subscribe is what a browser does with a server's public key.
func (s *Service) Subscribe(serverKey string) api.Subscription {
	s.mu.Lock()
	defer s.mu.Unlock()
	endpoint, b := fmt.Sprintf("%s/push/%d", s.URL, len(s.browsers)), newBrowser(serverKey)
	s.browsers[endpoint] = b
	return api.Subscription{Endpoint: endpoint, P256dh: encode(b.key.PublicKey().Bytes()), Auth: encode(b.auth)}
}

// Answer has the next messages to an address answered by these, in turn.
func (s *Service) Answer(address string, answers ...http.HandlerFunc) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.answers[address] = append(s.answers[address], answers...)
}

// Status is an answer with a status, and headers as pairs.
func Status(code int, headers ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		for i := 0; i < len(headers); i += 2 {
			w.Header().Set(headers[i], headers[i+1])
		}
		w.WriteHeader(code)
	}
}

// Saying is an answer with a status and a body.
func Saying(code int, body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { http.Error(w, body, code) }
}

// Hang is an answer that does not come until release is closed.
func Hang(release <-chan struct{}) http.HandlerFunc {
	return func(http.ResponseWriter, *http.Request) { <-release }
}

// Messages returns those sent to an address so far, whatever they were answered.
func (s *Service) Messages(address string) (sent []Message) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, m := range s.messages {
		if m.To == address {
			sent = append(sent, m)
		}
	}
	return sent
}

func (s *Service) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	m, answer, err := s.receive(r)
	if err != nil {
		s.fail(fmt.Errorf("the push service refuses a message: %w", err))
		w.WriteHeader(http.StatusBadRequest)
		return
	}
	if s.Arrived != nil {
		s.Arrived(m)
	}
	answer(w, r)
}

func (s *Service) receive(r *http.Request) (m Message, answer http.HandlerFunc, err error) {
	body, err := io.ReadAll(r.Body)
	m = Message{To: s.URL + r.URL.Path, Query: r.URL.Query(), At: time.Now(), Header: r.Header}
	s.mu.Lock()
	defer s.mu.Unlock()
	if b := s.browsers[m.To]; err == nil && strings.HasPrefix(r.URL.Path, "/push/") {
		if body, err = b.open(s.URL, r.Header, body); err == nil {
			err = json.Unmarshal(body, &m.Alert)
		}
	}
	m.Body, answer = string(body), Status(http.StatusCreated)
	if queue := s.answers[m.To]; len(queue) > 0 {
		answer, s.answers[m.To] = queue[0], queue[1:]
	}
	s.messages = append(s.messages, m)
	return m, answer, err
}
