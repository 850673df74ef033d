// Package attempts holds the tables at which the shipped puzzles are being tried. They are only in memory,
// so they are in no list, record or export, and count against no limit on games. What is stored is the progress that they make.
package attempts

import (
	"slices"
	"sync"

	"nukerisk/internal/app/progress"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/table"
	"nukerisk/internal/table/journal"
	"nukerisk/internal/table/setup"
)

// The most attempts of one player, of one address, and in all. Past any, the one that was opened longest ago gives way.
const mostPerPlayer, mostPerAddress, mostInAll = 8, 100, 500

var errClosed = api.Errorf(api.CodeNotFound, "This attempt was closed to make room for later ones.")

// Attempts are all those of one app. They are safe for concurrent use.
type Attempts struct {
	store  progress.Store
	config table.Config

	mu sync.Mutex
	// open has the oldest first.
	open []*attempt
}

type attempt struct {
	key     string
	creator journal.Creator
	table   *table.Table
	log     *log
}

// New returns attempts that add their progress to a store. Each table is given config, with a store of its own.
func New(store progress.Store, config table.Config) *Attempts {
	return &Attempts{store: store, config: config}
}

// Open returns the key of a player's unfinished attempt at a puzzle, or else of a new one, for which it asks for a plan.
func (all *Attempts) Open(creator journal.Creator, puzzle string, plan func() (*setup.Plan, error)) (string, error) {
	if key := all.resume(creator.Player, puzzle); key != "" {
		return key, nil
	}
	planned, err := plan()
	if err != nil {
		return "", err
	}
	keys, config := journal.NewKeys(), all.config
	a := &attempt{key: keys.Key, creator: creator, log: &log{store: all.store, player: creator.Player, puzzle: puzzle}}
	config.Store = a.log
	a.table = table.New(&config, keys)
	if err := a.table.Open(planned, creator); err != nil {
		return "", err
	}
	if oldest := all.add(a); oldest != nil {
		oldest.table.Shut(errClosed)
	}
	return a.key, nil
}

func (all *Attempts) resume(player journal.PlayerID, puzzle string) (key string) {
	all.mu.Lock()
	defer all.mu.Unlock()
	for i, a := range all.open {
		if a.creator.Player == player && a.log.puzzle == puzzle && !a.log.isDecided.Load() {
			all.open = append(slices.Delete(all.open, i, i+1), a)
			return a.key
		}
	}
	return ""
}

// add returns the attempt that has given way, if any.
func (all *Attempts) add(added *attempt) *attempt {
	all.mu.Lock()
	defer all.mu.Unlock()
	all.open = append(all.open, added)
	for _, limit := range []struct {
		most   int
		counts func(*attempt) bool
	}{
		{mostPerPlayer, func(a *attempt) bool { return a.creator.Player == added.creator.Player }},
		{mostPerAddress, func(a *attempt) bool { return a.creator.Address == added.creator.Address }},
		{mostInAll, func(*attempt) bool { return true }},
	} {
		counted := slices.DeleteFunc(slices.Clone(all.open), func(a *attempt) bool { return !limit.counts(a) })
		if len(counted) > limit.most {
			all.open = slices.DeleteFunc(all.open, func(a *attempt) bool { return a == counted[0] })
			return counted[0]
		}
	}
	return nil
}

// Find returns the table of the attempt with a key, or nil.
func (all *Attempts) Find(key string) *table.Table {
	all.mu.Lock()
	defer all.mu.Unlock()
	if i := slices.IndexFunc(all.open, func(a *attempt) bool { return a.key == key }); i >= 0 {
		return all.open[i].table
	}
	return nil
}

// Close ends them all, once the changes that they are making are saved.
func (all *Attempts) Close() {
	all.mu.Lock()
	defer all.mu.Unlock()
	for _, a := range all.open {
		a.table.Shut(api.Errorf(api.CodeNotFound, "This attempt was closed, because the program is restarting."))
	}
}
