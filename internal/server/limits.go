package server

import (
	"context"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"nukerisk/internal/protocol/api"
)

// Limits are those that a host can change.
type Limits struct {
	// Sockets and SocketsPerAddress count those open at once.
	Sockets, SocketsPerAddress int
	// Rate is the API requests a second from one address.
	Rate int
}

const (
	// An address may save up this many seconds of its rate.
	burstSeconds = 15
	// What a request counts for: one that plays a whole game through is costly.
	cheap, costly = 1, 10
	// An address may give so many wrong passphrases at once, and then one a minute.
	guessBurst = 10
	// It may send so many test alerts, and then one in each interval: they use up what a service takes from all.
	testBurst, testInterval = 10, 10 * time.Minute
	// A client that falls this far behind is dropped, and catches up by reconnecting.
	maxBacklogBytes = 2 << 20
	// So is the one furthest behind, when all together are this far.
	maxAllBacklogBytes = 24 << 20
	// An address has so many whole games on their way, and so many more waiting.
	maxLongCalls, maxQueuedCalls = 2, 50
	// The time for a request to arrive, and for an answer or a socket's message to leave.
	receiveTimeout = time.Minute
	answerTimeout  = 2 * time.Minute
	writeTimeout   = 30 * time.Second
	pingInterval   = 30 * time.Second
)

// meter holds addresses to their limits.
type meter struct {
	limits Limits

	mu        sync.Mutex
	addresses map[netip.Addr]*usage
	sockets   int
	swept     time.Time
}

type usage struct {
	requests, guesses, tests *rate.Limiter
	sockets                  int
	// queued counts the long calls, of which those on their way have a token in long.
	queued int
	long   chan struct{}
}

func newMeter(limits Limits) *meter {
	return &meter{limits: limits, addresses: map[netip.Addr]*usage{}}
}

func (m *meter) usageOf(address netip.Addr) *usage {
	if time.Since(m.swept) > time.Minute {
		m.forgetQuiet()
	}
	if m.addresses[address] == nil {
		m.addresses[address] = &usage{
			requests: rate.NewLimiter(rate.Limit(m.limits.Rate), m.limits.Rate*burstSeconds),
			tests:    rate.NewLimiter(rate.Every(testInterval), testBurst),
			guesses:  rate.NewLimiter(rate.Every(time.Minute), guessBurst), long: make(chan struct{}, maxLongCalls),
		}
	}
	return m.addresses[address]
}

func (m *meter) forgetQuiet() {
	m.swept = time.Now()
	for address, u := range m.addresses {
		if u.sockets+u.queued == 0 && u.requests.Tokens() >= float64(u.requests.Burst()) && u.guesses.Tokens() >= guessBurst && u.tests.Tokens() >= testBurst {
			delete(m.addresses, address)
		}
	}
}

func (m *meter) charge(address netip.Addr, cost int) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if !m.usageOf(address).requests.AllowN(time.Now(), cost) {
		return api.Errorf(api.CodeLimit, "Too many requests from your address: the limit is %d a second. Try again in a moment.", m.limits.Rate)
	}
	return nil
}

// guess counts a wrong passphrase. Past the limit even the right one is refused, so that the answer tells nothing.
func (m *meter) guess(address netip.Addr, right bool) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	guesses := m.usageOf(address).guesses
	switch {
	case guesses.Tokens() < 1:
		return api.Errorf(api.CodeLimit, "Too many wrong passphrases have come from your address. Try again in a minute.")
	case !right:
		guesses.Allow()
		return api.Errorf(api.CodeForbidden, "That is not the passphrase.")
	}
	return nil
}

func (m *meter) testAlert(address netip.Addr) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if !m.usageOf(address).tests.Allow() {
		return api.Errorf(api.CodeLimit, "Too many test alerts have come from your address. Try again in ten minutes.")
	}
	return nil
}

// queue waits for an address's turn at a long call.
func (m *meter) queue(ctx context.Context, address netip.Addr) (leave func(), err error) {
	m.mu.Lock()
	u := m.usageOf(address)
	u.queued++
	full := u.queued > maxLongCalls+maxQueuedCalls
	m.mu.Unlock()
	uncount := func() {
		m.mu.Lock()
		defer m.mu.Unlock()
		u.queued--
	}
	if full {
		uncount()
		return nil, api.Errorf(api.CodeLimit, "Too many files and replays are waiting from your address. Try again in a moment.")
	}
	select {
	case u.long <- struct{}{}:
		return func() {
			<-u.long
			uncount()
		}, nil
	case <-ctx.Done():
		uncount()
		return nil, ctx.Err()
	}
}

// connect counts a socket, which disconnect must later give back.
func (m *meter) connect(address netip.Addr) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	u := m.usageOf(address)
	switch {
	case m.sockets >= m.limits.Sockets:
		return api.Errorf(api.CodeLimit, "The server is full: it allows %d connections.", m.limits.Sockets)
	case u.sockets >= m.limits.SocketsPerAddress:
		return api.Errorf(api.CodeLimit, "Too many connections from your address: the limit is %d.", m.limits.SocketsPerAddress)
	}
	m.sockets++
	u.sockets++
	return nil
}

func (m *meter) disconnect(address netip.Addr) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.sockets--
	m.addresses[address].sockets--
}

func (m *meter) openSockets() int {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.sockets
}
