package table

import (
	"cmp"
	"log/slog"
	"maps"
	"strings"
	"sync"
	"time"

	"nukerisk/internal/maps/atlas"
	"nukerisk/internal/maps/draw"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/testkit/boardtest"
)

// A venue is a hall and its store, in memory.
type venue struct {
	mu      sync.Mutex
	started time.Time
	logs    []*storedLog // by id, from 1
	tables  map[string]*Table
	// unreadable is the error of every read, if it is set.
	unreadable error
}

type storedLog struct {
	keys Keys
	Batch
}

func newVenue() *venue {
	v := new(venue)
	v.start()
	return v
}

func (v *venue) start() { v.started, v.tables = time.Now(), map[string]*Table{} }

func (v *venue) stop() {
	for _, t := range v.tables {
		t.Shut(ErrGone)
	}
}

func (v *venue) table(keys Keys) *Table {
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.tables[keys.Key] == nil {
		v.tables[keys.Key] = New(Config{Store: v, Venue: v, Log: slog.New(slog.DiscardHandler), Started: v.started}, keys)
	}
	return v.tables[keys.Key]
}

// find returns a copy of the log with either key, or nil.
func (v *venue) find(key string) *storedLog {
	v.mu.Lock()
	defer v.mu.Unlock()
	for _, log := range v.logs {
		if log.keys.Key == key || log.keys.WatchKey == key {
			return new(*log)
		}
	}
	return nil
}

func (v *venue) visit(key string, device Device) (*Visit, error) {
	return v.table(v.find(key).keys).Visit(key, device, func() {})
}

func (v *venue) listing(key string, device Device) (api.Summary, bool) {
	log := v.find(key)
	return Membership{Key: key, Person: log.Members[string(device)], Summary: log.Cover.Summary}.Listing(false)
}

func (v *venue) Think(_ Work, work func() error) error { return work() }

func (v *venue) Shelf(Device) Shelf { return oneMapShelf{} }

// A oneMapShelf has a small map, "my.map".
type oneMapShelf struct{}

func (oneMapShelf) Find(id string) (*atlas.Map, bool, error) {
	return myMap(), id == myMap().ID, nil
}

var myMap = sync.OnceValue(func() *atlas.Map {
	m := draw.Completed(atlas.Of(boardtest.Random(12, 1)))
	m.ID = "my.map"
	return m
})

func (oneMapShelf) Recognise(*board.Board) *atlas.Map { return nil }

func (v *venue) CheckWebhook(address string) error {
	if !strings.HasPrefix(address, "https://") {
		return api.Errorf(api.CodeInvalid, "Only HTTPS.")
	}
	return nil
}

func (v *venue) Has(key string) bool { return v.find(key) != nil }

func (v *venue) Open(plan *Plan) (string, error) {
	keys := NewKeys()
	return keys.Key, v.table(keys).Open(plan)
}

func (v *venue) Create(key, watchKey string, batch Batch) (int64, error) {
	v.mu.Lock()
	id := int64(len(v.logs) + 1)
	v.logs = append(v.logs, &storedLog{Keys{id, key, watchKey}, Batch{Members: map[string]int{}}})
	v.mu.Unlock()
	return id, v.Append(id, batch)
}

func (v *venue) Append(id int64, batch Batch) error {
	v.mu.Lock()
	defer v.mu.Unlock()
	log := v.logs[id-1]
	log.Entries, log.Cover = append(log.Entries, batch.Entries...), cmp.Or(batch.Cover, log.Cover)
	maps.Copy(log.Members, batch.Members)
	log.Alerts, log.Answered = append(log.Alerts, batch.Alerts...), cmp.Or(batch.Answered, log.Answered)
	return nil
}

func (v *venue) Entries(id int64) ([]Entry, error) {
	v.mu.Lock()
	defer v.mu.Unlock()
	return v.logs[id-1].Entries, v.unreadable
}

func (v *venue) Members(id int64) (map[string]int, error) {
	v.mu.Lock()
	defer v.mu.Unlock()
	return maps.Clone(v.logs[id-1].Members), nil
}

func (v *venue) Delete(id int64) error {
	v.mu.Lock()
	defer v.mu.Unlock()
	v.logs[id-1] = new(storedLog)
	return nil
}
