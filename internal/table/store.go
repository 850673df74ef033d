package table

import (
	"crypto/rand"
	"strings"

	"nukerisk/internal/protocol/api"
)

// A Store keeps tables' logs. What a write reports as done is on disk.
type Store interface {
	// Create stores a new table and returns its id.
	Create(key, watchKey string, batch Batch) (id int64, err error)
	// Append adds to a table. An entry whose number is taken fails the batch.
	Append(id int64, batch Batch) error
	// Entries returns a table's log, in order.
	Entries(id int64) ([]Entry, error)
	// Members returns the person that each device speaks for.
	Members(id int64) (map[string]int, error)
	// Delete removes a table and all that belongs to it. The summary of a finished one stays in its members' records.
	Delete(id int64) error
}

// Keys identify a table.
type Keys struct {
	ID            int64
	Key, WatchKey string
}

// NewKeys makes the keys of a table that is not yet stored.
func NewKeys() Keys { return Keys{Key: newKey(), WatchKey: newKey()} }

// newKey has 100 random bits: too many to guess, and few enough for a coarse QR code.
func newKey() string { return strings.ToLower(rand.Text()[:20]) }

// Entry is one line of a table's log.
type Entry struct {
	Number int
	At     int64
	Body   string
}

// Batch is what one write adds to a table, whole or not at all.
type Batch struct {
	Entries []Entry
	// Members gives devices, by hash, the person that they speak for.
	Members map[string]int
	// Cover replaces the table's, unless it is zero.
	Cover Cover
	// Answered is a person whose unsent alerts of [TopicMove] are withdrawn, before Alerts are added.
	Answered int
	Alerts   []Alert
}

// An Alert is for the devices of a person, or else for a webhook.
type Alert struct {
	api.Alert
	Person  int
	Webhook string
	// It is sent between these times, in milliseconds since 1970, or not at all.
	NotBefore, Expires int64
}

// Cover is what can be known of a table without reading its log.
type Cover struct {
	Summary string
	// Due is when the table must be woken, or 0 for never.
	Due int64
	// Lobby says that the game has not started.
	Lobby bool
}

// Membership is a table as one of its devices finds it.
type Membership struct {
	Key     string
	Person  int
	Summary string
	Updated int64
	// Shared says that a token has let another device speak for the person.
	Shared bool
}
