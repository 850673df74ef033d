package hall

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"
	"net/netip"
	"slices"
	"sync"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/storage/sqlite"
	"nukerisk/internal/table"
)

// A Visitor is a device, at a network address.
type Visitor struct {
	Device  table.Device
	Address netip.Addr
}

func (v Visitor) opener() sqlite.Opener {
	return sqlite.Opener{Device: string(v.Device), Address: fmt.Sprintf("%x", sha256.Sum256(v.Address.AsSlice()))}
}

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
func (l Limits) refusal(used sqlite.Usage) error {
	switch {
	case used.All >= l.Tables && used.Device > 0:
		return api.Errorf(api.CodeLimit, "The server has its limit of %d games. Delete one of yours first.", l.Tables)
	case used.All >= l.Tables:
		return api.Errorf(api.CodeLimit, "The server has its limit of %d games. Try again later, or tell whoever runs it.", l.Tables)
	case used.Device >= l.PerDevice:
		return api.Errorf(api.CodeLimit, "This device has its limit of %d games. Delete one of yours first.", l.PerDevice)
	case used.Address >= l.PerAddress && used.Device > 0:
		return api.Errorf(api.CodeLimit, "Your network has its limit of %d games. Delete one of yours first.", l.PerAddress)
	case used.Address >= l.PerAddress:
		return api.Errorf(api.CodeLimit, "Others on your network have opened its limit of %d games. Try again later, or tell whoever runs the server.", l.PerAddress)
	}
	return nil
}

// shares holds openers to the limits. A table counts from before it is stored,
// so that no two can take the last place.
type shares struct {
	store  *sqlite.Store
	limits Limits

	mu      sync.Mutex
	opening map[string]sqlite.Opener // by the tables' keys
}

// reserve counts a table until settle, by when it is stored or has failed.
func (s *shares) reserve(key string, opener sqlite.Opener) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	used, err := s.store.Usage(opener, slices.Collect(maps.Keys(s.opening)))
	if err != nil {
		return err
	}
	for _, other := range s.opening {
		used.All++
		if other.Device == opener.Device {
			used.Device++
		}
		if other.Address == opener.Address {
			used.Address++
		}
	}
	if err := s.limits.refusal(used); err != nil {
		return err
	}
	s.opening[key] = opener
	return nil
}

func (s *shares) settle(key string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.opening, key)
}

// An account is the store of a new table, which it charges to its opener.
type account struct {
	*sqlite.Store
	opener sqlite.Opener
}

func (a account) Create(key, watchKey string, batch table.Batch) (int64, error) {
	return a.CreateFor(a.opener, key, watchKey, batch)
}

// A guestbook knows where the devices that are at a table come from, since a
// table that asks for a rematch knows only the device.
type guestbook struct {
	mu     sync.Mutex
	guests map[table.Device]guest
}

type guest struct {
	address netip.Addr
	visits  int
}

// count adds 1 as a visit begins, and -1 as it ends.
func (g *guestbook) count(v Visitor, visits int) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if visits += g.guests[v.Device].visits; visits > 0 {
		g.guests[v.Device] = guest{v.Address, visits}
	} else {
		delete(g.guests, v.Device)
	}
}

func (g *guestbook) find(device table.Device) Visitor {
	g.mu.Lock()
	defer g.mu.Unlock()
	return Visitor{device, g.guests[device].address}
}
