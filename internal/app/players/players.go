// Package players joins the devices of one person, with no account: one private
// code links any number of them, and they then share his games, name and record.
package players

import (
	"errors"
	"unicode/utf8"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/storage/sqlite"
	"nukerisk/internal/table"
	"nukerisk/internal/table/tally"
	"nukerisk/internal/text/plain"
)

// A Browser is one device: its cookie's secret, and whom it speaks for.
type Browser struct {
	Secret string
	Player table.Device
}

// Own is the device itself, whomever it speaks for.
func (b Browser) Own() table.Device { return table.DeviceOf(b.Secret) }

// Link is the browser as the store knows it.
func (b Browser) Link() sqlite.Link {
	return sqlite.Link{Device: string(b.Own()), Player: string(b.Player)}
}

// Tables are those in play, which must learn when their members change.
type Tables interface {
	// ForgetMembers has them read their members again.
	ForgetMembers(keys []string)
	// ShutOutOthers is [table.Table.ShutOutOthers] at the table with a key.
	ShutOutOthers(key string, device table.Device) error
}

// A Registry is all the players of a store.
type Registry struct {
	store  *sqlite.Store
	tables Tables
}

// New returns the registry of a store.
func New(db *sqlite.Store, tables Tables) *Registry { return &Registry{store: db, tables: tables} }

// Identify finds whom a secret speaks for. If that is nobody, "", the secret has been shut out and is of no more use.
func (r *Registry) Identify(secret string) (Browser, error) {
	player, err := r.store.PlayerOf(string(table.DeviceOf(secret)))
	return Browser{Secret: secret, Player: table.Device(player)}, refusal(err)
}

// refusal puts the store's errors into words for a player.
func refusal(err error) error {
	_, isRefusal := errors.AsType[*api.Error](err)
	switch {
	case err == nil || isRefusal:
		return err
	case errors.Is(err, sqlite.ErrNoCode):
		return api.Errorf(api.CodeForbidden, "Nobody has that code on this server. It may be mistyped, or have been replaced.")
	}
	return sqlite.Refusal(err)
}

// Profile returns what a player's devices share.
func (r *Registry) Profile(b Browser) (api.Profile, error) {
	p, err := r.store.Player(string(b.Player))
	return api.Profile{Name: p.Name, Devices: p.Devices}, refusal(err)
}

// SetName keeps a player's name for his other devices.
func (r *Registry) SetName(b Browser, typed string) error {
	name := plain.Line(typed)
	if utf8.RuneCountInString(name) > plain.MaxName {
		return api.Errorf(api.CodeTooLarge, "A name may be at most %d characters long.", plain.MaxName)
	}
	return refusal(r.store.SetName(string(b.Player), name))
}

// Code returns a player's code, which it makes the first time.
func (r *Registry) Code(b Browser) (string, error) {
	p, err := r.store.Player(string(b.Player))
	if err != nil {
		return "", refusal(err)
	} else if p.Code == "" {
		return r.setCode(b)
	}
	sealed, err := r.store.SealedCode(string(b.Own()))
	if err != nil {
		return "", refusal(err)
	}
	known := code(seal(sealed, b.Secret, p.Code))
	if known.hash() != p.Code {
		return "", api.Errorf(api.CodeConflict, "This device's copy of your code is damaged. Replace the code to get a new one.")
	}
	return known.String(), nil
}

func (r *Registry) setCode(b Browser) (string, error) {
	c := newCode()
	if err := r.store.SetCode(b.Link(), c.hash(), seal([]byte(c), b.Secret, c.hash())); err != nil {
		return "", refusal(err)
	}
	return c.String(), nil
}

// ReplaceCode gives a player a new code, and shuts out his other devices: those
// that had the old one, and those that a single seat was carried to.
func (r *Registry) ReplaceCode(b Browser) (string, error) {
	fresh, err := r.setCode(b)
	if err != nil {
		return "", err
	}
	memberships, err := r.store.Memberships(string(b.Player))
	for _, m := range memberships {
		if err == nil && m.IsLent() {
			err = r.tables.ShutOutOthers(m.Key, b.Player)
		}
	}
	return fresh, refusal(err)
}

// Leave parts a device from a player who has a code to come back by.
func (r *Registry) Leave(b Browser) error {
	p, err := r.store.Player(string(b.Player))
	if err != nil {
		return refusal(err)
	} else if p.Code == "" {
		return api.Errorf(api.CodeConflict, "Get your code first: without it, your games could never be reached again.")
	}
	return refusal(r.store.Unlink(string(b.Own())))
}

// Find returns the key of the player's game that has a ref.
func (r *Registry) Find(b Browser, ref string) (key string, err error) {
	memberships, err := r.store.Memberships(string(b.Player))
	if err != nil {
		return "", refusal(err)
	}
	for _, m := range memberships {
		if m.Person != 0 && table.Ref(m.Key) == ref {
			return m.Key, nil
		}
	}
	return "", api.Errorf(api.CodeNotFound, "That game is not one of this device's. If you play it on another, enter your code on the home page. Otherwise it may have been deleted.")
}

// mostPast bounds the deleted games that a record counts.
const mostPast = 2000

// Record sums up a player's finished games, deleted ones too.
func (r *Registry) Record(b Browser) (api.PlayerRecord, error) {
	stored, err := r.store.Memberships(string(b.Player))
	if err != nil {
		return api.PlayerRecord{}, refusal(err)
	}
	deleted, err := r.store.Past(string(b.Player), mostPast)
	var games []tally.Game
	for _, m := range append(deleted, stored...) {
		if g, finished := m.Outcome(); finished {
			games = append(games, g)
		}
	}
	return tally.Record(games), refusal(err)
}
