package notify

import (
	"maps"
	"math/rand/v2"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// A pace is how many posts a host takes from this server: so many at once, and then one in each interval.
type pace struct {
	burst    int
	interval time.Duration
}

// usualPace is well within Discord's 50 a second.
var usualPace = pace{20, 100 * time.Millisecond}

// paces are those of the hosts that take fewer. In no 24 hours does ntfy.sh get more than its 250.
var paces = map[string]pace{"ntfy.sh": {50, 24 * time.Hour / 200}}

// A pacer holds the posts of all tables together to each host's pace.
type pacer struct {
	mu     sync.Mutex
	byHost map[string]*rate.Limiter
}

// take counts a post to a host and returns 0, or else returns the wait for the next try.
func (p *pacer) take(host string) time.Duration {
	p.mu.Lock()
	defer p.mu.Unlock()
	host = strings.TrimSuffix(strings.ToLower(host), ".")
	limits, isSlow := paces[host]
	if !isSlow {
		limits = usualPace
	}
	if p.byHost == nil {
		p.byHost = map[string]*rate.Limiter{}
	}
	if p.byHost[host] == nil {
		maps.DeleteFunc(p.byHost, func(_ string, l *rate.Limiter) bool { return l.Tokens() >= float64(l.Burst()) })
		p.byHost[host] = rate.NewLimiter(rate.Every(limits.interval), limits.burst)
	}
	if p.byHost[host].Allow() {
		return 0
	}
	// Chance decides who is first when there is room again, so that no table is always last.
	return time.Duration((1-p.byHost[host].Tokens())*float64(limits.interval)) + 1 + rand.N(limits.interval/2)
}
