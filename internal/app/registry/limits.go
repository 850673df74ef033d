package registry

import (
	"cmp"
	"maps"
	"slices"
	"sync"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/table/journal"
)

// Limits bound the tables stored: all of them, and the share that one device or
// one address has opened. A share of 0 is its default.
type Limits struct{ Tables, PerDevice, PerAddress int }

// The default shares are a quarter and a half of a small server, and these at most.
const (
	deviceShare  = 500
	addressShare = 1000
)

func (l Limits) withDefaults() Limits {
	l.PerDevice = cmp.Or(l.PerDevice, min(deviceShare, (l.Tables+3)/4))
	l.PerAddress = cmp.Or(l.PerAddress, max(l.PerDevice, min(addressShare, (l.Tables+1)/2)))
	return l
}

// refusal tells only those to delete a game who have one to delete.
func (l Limits) refusal(used journal.Usage) error {
	switch {
	case used.All >= l.Tables && used.Player > 0:
		return api.Errorf(api.CodeLimit, "The server has its limit of %d games. Delete one of yours first.", l.Tables)
	case used.All >= l.Tables:
		return api.Errorf(api.CodeLimit, "The server has its limit of %d games. Try again later, or tell whoever runs it.", l.Tables)
	case used.Player >= l.PerDevice:
		return api.Errorf(api.CodeLimit, "This device has its limit of %d games. Delete one of yours first.", l.PerDevice)
	case used.Address >= l.PerAddress && used.Player > 0:
		return api.Errorf(api.CodeLimit, "Your network has its limit of %d games. Delete one of yours first.", l.PerAddress)
	case used.Address >= l.PerAddress:
		return api.Errorf(api.CodeLimit, "Others on your network have opened its limit of %d games. Try again later, or tell whoever runs the server.", l.PerAddress)
	}
	return nil
}

// A quota holds creators to the limits. A table counts from before it is stored,
// so that no two can take the last place.
type quota struct {
	store  Store
	limits Limits

	mu      sync.Mutex
	opening map[string]journal.Creator // by the tables' keys
}

// reserve counts a table until settle, by when it is stored or has failed.
func (q *quota) reserve(key string, creator journal.Creator) error {
	q.mu.Lock()
	defer q.mu.Unlock()
	used, err := q.store.Usage(creator, slices.Collect(maps.Keys(q.opening)))
	if err != nil {
		return err
	}
	for _, other := range q.opening {
		used.All++
		if other.Player == creator.Player {
			used.Player++
		}
		if other.Address == creator.Address {
			used.Address++
		}
	}
	if err := q.limits.refusal(used); err != nil {
		return err
	}
	q.opening[key] = creator
	return nil
}

func (q *quota) settle(key string) {
	q.mu.Lock()
	defer q.mu.Unlock()
	delete(q.opening, key)
}
