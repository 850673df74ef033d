package players

import (
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/table/journal"
	"nukerisk/internal/table/summary"
	"nukerisk/internal/text/plain"
)

// A Device is one browser: its secret, and whom it speaks for.
type Device struct {
	Secret string
	Player journal.PlayerID
}

// NewDevice returns a device that speaks for itself.
func NewDevice(secret string) Device {
	return Device{Secret: secret, Player: journal.PlayerID(journal.Hash(secret))}
}

// ID names the device itself, whomever it speaks for.
func (d Device) ID() DeviceID { return DeviceID(journal.Hash(d.Secret)) }

// Link is the device as the store knows it.
func (d Device) Link() Link { return Link{Device: d.ID(), Player: d.Player} }

// Tables are those in play, which must learn when their members change.
type Tables interface {
	// Reload has the tables with some keys read their members again.
	Reload(keys []string)
	// ShutOutOthers leaves a player the only one who speaks for his person at the table with a key.
	ShutOutOthers(key string, player journal.PlayerID) error
}

// Devices are those of all the players of a server.
type Devices struct {
	store   DeviceStore
	history History
	tables  Tables
}

// NewDevices returns the devices that a store keeps.
func NewDevices(store DeviceStore, history History, tables Tables) *Devices {
	return &Devices{store: store, history: history, tables: tables}
}

// Identify finds whom a secret speaks for. If that is nobody, "", the secret has been shut out and is of no more use.
func (all *Devices) Identify(secret string) (d Device, err error) {
	d.Secret = secret
	d.Player, err = all.store.PlayerOf(d.ID())
	return d, Refusal(err)
}

// Profile returns what a player's devices share.
func (all *Devices) Profile(d Device) (api.Profile, error) {
	p, err := all.store.Player(d.Player)
	return api.Profile{Name: p.Name, Devices: p.Devices}, Refusal(err)
}

// SetName keeps a player's name for his other devices.
func (all *Devices) SetName(d Device, typed string) error {
	name := plain.Line(typed)
	if err := api.CheckLength("name", name, plain.MaxName); err != nil {
		return err
	}
	return Refusal(all.store.SetName(d.Player, name))
}

// Code returns a player's code, which it makes the first time.
func (all *Devices) Code(d Device) (string, error) {
	p, err := all.store.Player(d.Player)
	if err == nil && p.Code == "" {
		// Another tab may be doing the same, so the code to show is the one that was stored.
		if _, err = all.setCode(d, false); err == nil {
			p, err = all.store.Player(d.Player)
		}
	}
	if err != nil {
		return "", Refusal(err)
	}
	sealed, err := all.store.SealedCode(d.ID())
	if err != nil {
		return "", Refusal(err)
	}
	known := code(seal(sealed, d.Secret, p.Code))
	if known.hash() != p.Code {
		return "", api.Errorf(api.CodeConflict, "This device's copy of your code is damaged. Replace the code to get a new one.")
	}
	return known.String(), nil
}

func (all *Devices) setCode(d Device, replace bool) (string, error) {
	c := newCode()
	if err := all.store.SetCode(d.Link(), c.hash(), seal([]byte(c), d.Secret, c.hash()), replace); err != nil {
		return "", Refusal(err)
	}
	return c.String(), nil
}

// ReplaceCode gives a player a new code, and shuts out his other devices: those
// that had the old one, and those that a single seat was carried to.
func (all *Devices) ReplaceCode(d Device) (string, error) {
	fresh, err := all.setCode(d, true)
	if err != nil {
		return "", err
	}
	memberships, err := all.history.Memberships(d.Player)
	for _, m := range memberships {
		if err == nil && summary.IsShared(m) {
			err = all.tables.ShutOutOthers(m.Key, d.Player)
		}
	}
	return fresh, Refusal(err)
}

// Leave parts a device from a player who has a code to come back by.
func (all *Devices) Leave(d Device) error {
	p, err := all.store.Player(d.Player)
	if err != nil {
		return Refusal(err)
	} else if p.Code == "" {
		return api.Errorf(api.CodeConflict, "Get your code first: without it, your games could never be reached again.")
	}
	return Refusal(all.store.Unlink(d.ID()))
}
