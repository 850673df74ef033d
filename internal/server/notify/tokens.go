package notify

import (
	"maps"
	"net/http"
	"sync"
	"time"

	"nukerisk/internal/server/notify/outbound"
)

// tokenUse is how long a signature is sent. Apple asks for a new one at most hourly, and each is good for twelve hours.
const tokenUse = 6 * time.Hour

// tokens are the signatures in use, by their push services. The library signs each message afresh.
type tokens struct {
	mu     sync.Mutex
	byHost map[string]token
}

type token struct {
	header string
	until  time.Time
}

// current returns the signature that is in use at a host, which is fresh if there was none.
func (t *tokens) current(host, fresh string) string {
	t.mu.Lock()
	defer t.mu.Unlock()
	now := time.Now().Round(0) // by the wall's clock, which goes on while a laptop sleeps
	if known := t.byHost[host]; now.Before(known.until) {
		return known.header
	}
	if t.byHost == nil {
		t.byHost = map[string]token{}
	}
	maps.DeleteFunc(t.byHost, func(_ string, old token) bool { return !now.Before(old.until) })
	t.byHost[host] = token{fresh, now.Add(tokenUse)}
	return fresh
}

// A signedClient sends a push message with the signature that its service already knows.
type signedClient struct {
	guard  *outbound.Guard
	tokens *tokens
}

func (c signedClient) Do(request *http.Request) (*http.Response, error) {
	request.Header.Set("Authorization", c.tokens.current(request.URL.Host, request.Header.Get("Authorization")))
	return c.guard.Do(request)
}
