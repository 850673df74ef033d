package journal

import (
	"crypto/rand"
	"strings"

	"nukerisk/internal/protocol/api"
)

// A Store keeps tables' logs. What a write reports as done is on disk.
type Store interface {
	// Create stores a new table, counts it against its creator's share, and returns its id.
	Create(keys Keys, creator Creator, batch Batch) (id int64, err error)
	// Append adds to a table. A row whose number is taken fails the batch.
	Append(id int64, batch Batch) error
	// Rows returns a table's log, in order.
	Rows(id int64) ([]Row, error)
	Members(id int64) (Members, error)
	// Delete removes a table and all that belongs to it. The summary of a finished one stays in its members' records.
	Delete(id int64) error
}

// Keys identify a table. ID is 0 until it is stored.
type Keys struct {
	ID            int64
	Key, WatchKey string
}

// NewKeys makes the keys of a table that is not yet stored.
func NewKeys() Keys { return Keys{Key: newKey(), WatchKey: newKey()} }

// newKey has 100 random bits: too many to guess, and few enough for a coarse QR code.
func newKey() string { return strings.ToLower(rand.Text()[:20]) }

// Ref names the table with a key, and does not give the key away.
func Ref(key string) string { return Hash("ref " + key)[:16] }

// A Creator is whose share of a server a table or a map counts against.
type Creator struct {
	Player PlayerID
	// Address is a keyed hash of the network address that he came from.
	Address string
}

// Usage counts tables or maps: all of them, and those of one creator's player and of his address.
type Usage struct{ All, Player, Address int }

// A Batch is what one write adds to a table, whole or not at all.
type Batch struct {
	// Anew has Rows replace the log, so that trying a scenario again takes no more room.
	Anew    bool
	Rows    []Row
	Members Members
	// Summary replaces the table's, unless it is zero.
	Summary Summary
	// Answered is a person whose unsent alerts of [TopicMove] are withdrawn, before Alerts are added.
	Answered Person
	Alerts   []Alert
}

// A Summary is what can be known of a table without reading its log.
type Summary struct {
	// JSON is read and written by package summary.
	JSON string
	// Due is when the table must be woken, in milliseconds since 1970, or 0 for never.
	Due int64
	// Lobby says that the game has not started.
	Lobby bool
	// Progress is that of an attempt at a scenario. It need not be stored.
	Progress Progress
}

// A Membership is a table as one of its players finds it.
type Membership struct {
	Key    string
	Person Person
	// Summary is the JSON of the table's summary, and Updated when that last changed.
	Summary string
	Updated int64
	// Shared says that a pass has let another player speak for the person.
	Shared bool
}

// An Alert is for the devices of a person, or else for a webhook. It replaces the unsent one of its topic.
type Alert struct {
	Message api.Alert
	Person  Person
	Webhook string
	// Calls is the person whom a post to a webhook calls to move. It is not sent once he is looking, or has answered.
	Calls Person
	// It is sent between these times, in milliseconds since 1970, or not at all.
	NotBefore, Expires int64
}

// TopicMove is the topic of the alerts that call for a move.
const TopicMove = "move"
