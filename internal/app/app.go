// Package app is all that a client can ask: tables, players, records, added maps and
// the catalogue. It decodes requests, carries them out, and puts errors into words.
//
// It knows nothing of HTTP or SQL. A server or a browser's worker gives it a
// [Storage], and passes on each request to [App.Do] or to a [Connection].
package app

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"log/slog"
	"net/netip"
	"time"

	"nukerisk/internal/app/addedmaps"
	"nukerisk/internal/app/attempts"
	"nukerisk/internal/app/players"
	"nukerisk/internal/app/progress"
	"nukerisk/internal/app/registry"
	"nukerisk/internal/maps/importer/imported"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/study/review"
	"nukerisk/internal/table"
	"nukerisk/internal/table/autoplay"
	"nukerisk/internal/table/journal"
	"nukerisk/internal/table/work"
)

// Storage is what an app needs kept. Package storagetest holds any of them to the contract.
type Storage interface {
	registry.Store
	addedmaps.Store
	players.History
	progress.Store
}

// Config is what an app needs besides its storage. Only Limits, Log and ReadMap must be given.
type Config struct {
	Version string
	Limits  registry.Limits
	Log     *slog.Logger
	// ReadMap makes a map of the files of an addMap request.
	ReadMap func([]addedmaps.File) (*imported.Map, error)
	// Devices links a player's devices. Without it, each device is a player.
	Devices players.DeviceStore
	// AddressKey hides the network addresses that tables and maps count against. The storage must not hold it.
	AddressKey []byte
	// ShareOrigin is where friends reach the app just now, and QRCode draws the link to one of its pages as a data: URL.
	ShareOrigin func() string
	QRCode      func(page string) string
	// CheckWebhook says why the app's host would not post to an address, if it would not.
	CheckWebhook func(address string) error
	// OnRefusal hears of each request that is refused, and OnPlay how long a person's moves took.
	OnRefusal func(api.Code)
	OnPlay    func(time.Duration)
}

// An App serves one storage. It is safe for concurrent use.
type App struct {
	config   Config
	history  players.History
	queues   *work.Queues
	tables   *registry.Registry
	attempts *attempts.Attempts
	progress progress.Store
	maps     *addedmaps.Library
	devices  *players.Devices
	chances  review.ChanceCache
}

// New opens an app, and wakes the tables that are due. Close it before its storage.
func New(storage Storage, config Config) *App {
	a := &App{config: config.withDefaults(), history: storage, progress: storage, queues: work.NewQueues(), maps: addedmaps.New(storage, addedmaps.DefaultQuota)}
	tables := table.Config{Queues: a.queues, Log: config.Log, NewBot: autoplay.FromRoster, CheckWebhook: a.config.CheckWebhook}
	a.tables, a.attempts = registry.New(storage, config.Limits, tables), attempts.New(storage, tables)
	if config.Devices != nil {
		a.devices = players.NewDevices(config.Devices, storage, a.tables)
	}
	return a
}

func (c Config) withDefaults() Config {
	if c.ShareOrigin == nil {
		c.ShareOrigin = func() string { return "" }
	}
	if c.QRCode == nil {
		c.QRCode = func(string) string { return "" }
	}
	if c.CheckWebhook == nil {
		c.CheckWebhook = func(string) error { return errNeedsServer }
	}
	if c.OnRefusal == nil {
		c.OnRefusal = func(api.Code) {}
	}
	if c.OnPlay == nil {
		c.OnPlay = func(time.Duration) {}
	}
	return c
}

var errNeedsServer = api.Errorf(api.CodeConflict, "That needs a server, and this game runs on your device alone.")

// Close stops every table, once the change that it is making is saved.
func (a *App) Close() {
	a.tables.Close()
	a.attempts.Close()
}

// Tables returns the registry, for what its host does to tables with no request: sending alerts, and counting.
func (a *App) Tables() *registry.Registry { return a.tables }

// A Caller is who makes a request: a device, at a network address if it has one.
type Caller struct {
	Device  players.Device
	Address netip.Addr
}

func (c Caller) player() journal.PlayerID { return c.Device.Player }

// creator keys the hash of an address, since there are few enough of them to try them all.
func (a *App) creator(c Caller) journal.Creator {
	mac := hmac.New(sha256.New, a.config.AddressKey)
	mac.Write(append([]byte("address "), c.Address.AsSlice()...))
	return journal.Creator{Player: c.player(), Address: hex.EncodeToString(mac.Sum(nil))}
}

// Identify finds whom a device's secret speaks for. If that is nobody, "", the secret has been shut out and is of no more use.
func (a *App) Identify(secret string) (players.Device, error) {
	if a.devices == nil {
		return players.NewDevice(secret), nil
	}
	return a.devices.Identify(secret)
}

// HasAnything reports whether a player has a game, a puzzle, a code or alerts. If that cannot be read, he may have.
func (a *App) HasAnything(device players.Device) bool {
	if results, err := a.progress.Results(device.Player); err != nil || len(results) > 0 {
		return true
	}
	if tables, err := a.history.Memberships(device.Player); err != nil || len(tables) > 0 || a.devices == nil {
		return err != nil || len(tables) > 0
	}
	profile, err := a.devices.Profile(device)
	return err != nil || profile.Devices > 0
}
