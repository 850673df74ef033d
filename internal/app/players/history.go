// Package players is what belongs to a person and not to one table: his games, his
// record, and his devices. There are no accounts. One private code links any number
// of devices, and they then share his games, name and record.
package players

import (
	"errors"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/table/journal"
	"nukerisk/internal/table/summary"
	"nukerisk/internal/table/tally"
)

// History keeps the tables that each player is at, or has been.
type History interface {
	// Memberships returns a player's tables, the latest first.
	Memberships(journal.PlayerID) ([]journal.Membership, error)
	// Past returns his latest finished games that have been deleted, up to so many. They have no keys.
	Past(player journal.PlayerID, most int) ([]journal.Membership, error)
}

// FindGame returns the key of a player's game that has a ref.
func FindGame(h History, player journal.PlayerID, ref string) (key string, err error) {
	memberships, err := h.Memberships(player)
	if err != nil {
		return "", Refusal(err)
	}
	for _, m := range memberships {
		if m.Person != journal.Nobody && journal.Ref(m.Key) == ref {
			return m.Key, nil
		}
	}
	return "", api.Errorf(api.CodeNotFound, "That game is not one of this device's. If you play it on another, enter your code on the home page. Otherwise it may have been deleted.")
}

// mostPast bounds the deleted games that a record counts.
const mostPast = 2000

// Record sums up a player's finished games, deleted ones too.
func Record(h History, player journal.PlayerID) (api.PlayerRecord, error) {
	stored, err := h.Memberships(player)
	if err != nil {
		return api.PlayerRecord{}, Refusal(err)
	}
	deleted, err := h.Past(player, mostPast)
	var games []tally.Game
	for _, m := range append(deleted, stored...) {
		if g, finished := summary.Outcome(m); finished {
			games = append(games, g)
		}
	}
	return tally.Record(games), Refusal(err)
}

// Refusal puts a store's error, or nil, into words for a player.
func Refusal(err error) error {
	if _, inWords := errors.AsType[*api.Error](err); err == nil || inWords {
		return err
	}
	return api.Errorf(api.CodeStorage, "The server cannot use its database just now: %v. Try again in a moment.", err)
}
