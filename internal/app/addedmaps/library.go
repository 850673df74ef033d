// Package addedmaps holds the maps that people add: it keeps them within quotas.
package addedmaps

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"sync"
	"time"

	"nukerisk/internal/maps/atlas"
	"nukerisk/internal/maps/draw"
	"nukerisk/internal/maps/importer/imported"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/table/journal"
)

// A Quota is how many uploaded maps may be kept: in all, and of one device or one address.
type Quota struct{ All, Device, Address int }

// DefaultQuota is every server's.
var DefaultQuota = Quota{All: 1000, Device: 20, Address: 60}

const (
	// maxBody bounds a map with its drawing, which every table on it stores again.
	maxBody = 1 << 20
	// maxListing bounds what a list of maps holds of each.
	maxListing = 96 << 10
	// staleAfter is how long an uploaded map must lie unused before a full server gives its place to another.
	staleAfter = 90 * 24 * time.Hour
)

// ownPrefix begins the id of an uploaded map. No other id has a dot, so none can hide another.
const ownPrefix = "my."

// ErrNoMap refuses an id that is neither installed nor the device's own.
var ErrNoMap = api.Errorf(api.CodeNotFound, "There is no such map. It may have been deleted.")

// A Library is a store's maps. Those of [Everybody] are installed, and outside the quota.
type Library struct {
	store Store
	quota Quota
	// adding keeps two uploads from taking the last place.
	adding sync.Mutex
}

// New returns the library of a store.
func New(db Store, quota Quota) *Library { return &Library{store: db, quota: quota} }

// failed puts a store's error into words for a player.
func failed(err error) error {
	if _, inWords := errors.AsType[*api.Error](err); err == nil || inWords {
		return err
	}
	return api.Errorf(api.CodeStorage, "The maps cannot be reached just now: %v.", err)
}

// Add keeps a map for its owner. It takes the place of a different one only if he has said so.
func (l *Library) Add(owner journal.Creator, im *imported.Map, ifTaken api.IfTaken) (*api.AddedMap, error) {
	if im.Map.Board.BuiltIn {
		return nil, api.Errorf(api.CodeInvalid, "That file defines no map of its own: it is played on %s, which is built in.", im.Map.Title)
	}
	m, own := im.Drawn(), owner.Player != Everybody
	if m.ID = imported.MapID(m.ID); own {
		m.ID = ownPrefix + m.ID
	}
	stored, err := encode(m, api.ListedMap{Info: api.MapInfoOf(m), Thumbnail: draw.Thumbnail(m), Own: own, Shapes: im.Shapes, Warnings: im.Warnings})
	if err != nil {
		return nil, err
	}
	if len(stored.Body) > maxBody || len(stored.Listing) > maxListing {
		return nil, api.Errorf(api.CodeTooLarge, "That map is too intricate to keep: with its drawing it may take %d MB. It needs fewer borders, or a picture with fewer specks.", maxBody>>20)
	}
	l.adding.Lock()
	defer l.adding.Unlock()
	if stored, err = l.settleName(owner.Player, stored, ifTaken); err != nil {
		return nil, err
	}
	if own {
		if err := l.makeRoom(owner, stored.ID); err != nil {
			return nil, err
		}
	}
	replaced, err := l.store.PutMap(owner, stored)
	if err != nil {
		return nil, failed(err)
	}
	listed, err := stored.listed()
	return &api.AddedMap{Map: listed, Replaced: replaced}, err
}

// settleName returns a map under the name that it may take among its owner's.
func (l *Library) settleName(owner journal.PlayerID, m Stored, ifTaken api.IfTaken) (Stored, error) {
	find := func(id string) (Stored, error) { return l.store.Map(owner, id) }
	switch ifTaken {
	case api.IfTakenReplace:
		return m, nil
	case api.IfTakenKeep:
		m, err := m.Beside(find)
		return m, failed(err)
	case "":
		old, err := find(m.ID)
		if errors.Is(err, ErrNoMap) {
			return m, nil
		} else if err == nil && old.Body != m.Body {
			return m, nameTaken(old, m)
		}
		return m, failed(err)
	}
	return m, api.Errorf(api.CodeInvalid, "ifTaken is replace or keep, not %.20q.", ifTaken)
}

func (l *Library) makeRoom(owner journal.Creator, id string) error {
	used, err := l.store.MapUsage(owner, id)
	switch {
	case err != nil:
		return failed(err)
	case used.Player >= l.quota.Device:
		return api.Errorf(api.CodeLimit, "This device has its limit of %d maps. Delete one of yours first.", l.quota.Device)
	case used.Address >= l.quota.Address:
		return api.Errorf(api.CodeLimit, "Your network has added its limit of %d maps. One of them must be deleted first.", l.quota.Address)
	case used.All < l.quota.All:
		return nil
	}
	if freed, err := l.store.DeleteStalestMap(time.Now().Add(-staleAfter)); freed || err != nil {
		return failed(err)
	}
	return api.Errorf(api.CodeLimit, "The server has its limit of %d added maps. Try again later, or tell whoever runs it.", l.quota.All)
}

// Remove deletes an owner's map. The games on it keep their copies.
func (l *Library) Remove(player journal.PlayerID, id string) error {
	return failed(l.store.DeleteMap(player, id))
}

// List returns a player's own maps, and then those that are installed. One that cannot be read is left out.
func (l *Library) List(player journal.PlayerID) ([]api.ListedMap, error) {
	listings, err := l.store.MapListings(player)
	var maps []api.ListedMap
	for _, listing := range listings {
		var listed api.ListedMap
		if json.Unmarshal([]byte(listing), &listed) == nil {
			maps = append(maps, listed)
		}
	}
	return maps, failed(err)
}

// Find returns a player's own map, or one that is installed.
func (l *Library) Find(player journal.PlayerID, id string) (*imported.Map, error) {
	row, err := l.store.Map(player, id)
	if err != nil {
		return nil, failed(err)
	}
	m, listed, err := row.decode()
	if err != nil {
		return nil, fmt.Errorf("the map %s is damaged, and must be added again: %w", id, err)
	}
	return &imported.Map{Map: m, Shapes: listed.Shapes, Warnings: append([]string{}, listed.Warnings...)}, nil
}

// Touch notes that a table is opened on a map, which keeps an uploaded one from going stale.
func (l *Library) Touch(player journal.PlayerID, id string) error {
	if !strings.HasPrefix(id, ownPrefix) {
		return nil
	}
	return failed(l.store.TouchMap(player, id))
}

// Recognise finds the drawing of a board that came in a saved game, among the maps that a player can see. It may return nil.
func (l *Library) Recognise(player journal.PlayerID, b *board.Board) *atlas.Map {
	maps, _ := l.List(player)
	for _, listed := range maps {
		// One that is kept beside a namesake has a number after its id.
		if !strings.HasPrefix(strings.TrimPrefix(listed.Info.ID, ownPrefix), imported.MapID(b.MapID)) || listed.Info.Territories != b.All.Len() {
			continue
		}
		if im, err := l.Find(player, listed.Info.ID); err == nil && im.Map.Has(b) {
			return im.Map
		}
	}
	return nil
}
