package table

import (
	"cmp"
	"log/slog"
	"maps"
	"strings"
	"sync"
	"time"

	"nukerisk/internal/bot"
	"nukerisk/internal/maps/atlas"
	"nukerisk/internal/maps/draw"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/table/autoplay"
	"nukerisk/internal/table/journal"
	"nukerisk/internal/table/setup"
	"nukerisk/internal/table/summary"
	"nukerisk/internal/table/work"
	"nukerisk/internal/testkit/boardtest"
)

// A memoryStore keeps tables' logs.
type memoryStore struct {
	mu   sync.Mutex
	logs []*storedLog // by id, from 1
	// unreadable is the error of every read, if it is set.
	unreadable error
}

type storedLog struct {
	keys journal.Keys
	journal.Batch
}

// find returns a copy of the log with either key, or nil.
func (m *memoryStore) find(key string) *storedLog {
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, log := range m.logs {
		if log.keys.Key == key || log.keys.WatchKey == key {
			return new(*log)
		}
	}
	return nil
}

// forgetAlerts leaves only those that are added from now on.
func (m *memoryStore) forgetAlerts() {
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, log := range m.logs {
		log.Alerts = nil
	}
}

func (m *memoryStore) Create(keys journal.Keys, _ journal.Creator, batch journal.Batch) (int64, error) {
	m.mu.Lock()
	keys.ID = int64(len(m.logs) + 1)
	m.logs = append(m.logs, &storedLog{keys, journal.Batch{Members: journal.Members{}}})
	m.mu.Unlock()
	return keys.ID, m.Append(keys.ID, batch)
}

func (m *memoryStore) Append(id int64, batch journal.Batch) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	log := m.logs[id-1]
	log.Rows, log.Summary = append(log.Rows, batch.Rows...), cmp.Or(batch.Summary, log.Summary)
	maps.Copy(log.Members, batch.Members)
	log.Alerts, log.Answered = append(log.Alerts, batch.Alerts...), cmp.Or(batch.Answered, log.Answered)
	return nil
}

func (m *memoryStore) Rows(id int64) ([]journal.Row, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.logs[id-1].Rows, m.unreadable
}

func (m *memoryStore) Members(id int64) (journal.Members, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return maps.Clone(m.logs[id-1].Members), nil
}

func (m *memoryStore) Delete(id int64) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.logs[id-1] = new(storedLog)
	return nil
}

// A fakeApp is all that tables have around them, in memory.
type fakeApp struct {
	memoryStore
	config *Config
	tables map[string]*Table
	// bot, if it is set, plays every bot that is made from then on.
	bot bot.Bot
}

func newFakeApp() *fakeApp {
	a := new(fakeApp)
	a.start()
	return a
}

func (a *fakeApp) start() {
	a.tables, a.config = map[string]*Table{}, &Config{
		Store: a, Queues: work.NewQueues(), Log: slog.New(slog.DiscardHandler), Started: time.Now(), CheckWebhook: onlyHTTPS,
		NewBot: func(name string) bot.Bot {
			if a.bot != nil {
				return a.bot
			}
			return autoplay.FromRoster(name)
		},
	}
}

func onlyHTTPS(address string) error {
	if !strings.HasPrefix(address, "https://") {
		return api.Errorf(api.CodeInvalid, "Only HTTPS.")
	}
	return nil
}

func (a *fakeApp) stop() {
	for _, t := range a.tables {
		t.Shut(ErrGone)
	}
}

func (a *fakeApp) table(keys journal.Keys) *Table {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.tables[keys.Key] == nil {
		a.tables[keys.Key] = New(a.config, keys)
	}
	return a.tables[keys.Key]
}

func (a *fakeApp) open(plan *setup.Plan) (string, error) {
	keys := journal.NewKeys()
	return keys.Key, a.table(keys).Open(plan, journal.Creator{})
}

func (a *fakeApp) visit(key string, player journal.PlayerID) (*Visit, error) {
	use := func(key string, work func(*Table) error) error {
		if log := a.find(key); log != nil && key != "" {
			return work(a.table(log.keys))
		}
		return ErrGone
	}
	return a.table(a.find(key).keys).Visit(key, Visitor{Player: player, Maps: oneMap{}, Open: a.open, Use: use, Left: func() {}})
}

func (a *fakeApp) membership(key string, player journal.PlayerID) journal.Membership {
	log := a.find(key)
	return journal.Membership{Key: key, Person: log.Members[player], Summary: log.Summary.JSON}
}

func (a *fakeApp) listing(key string, player journal.PlayerID) (api.Summary, bool) {
	return summary.Listing(a.membership(key, player), false, time.Now())
}

// oneMap is a library with a small map, "my.map".
type oneMap struct{}

func (oneMap) Find(id string) (*atlas.Map, bool, error) { return myMap(), id == myMap().ID, nil }

func (oneMap) Recognise(*board.Board) *atlas.Map { return nil }

var myMap = sync.OnceValue(func() *atlas.Map {
	m := draw.Completed(atlas.Of(boardtest.Random(12, 1)))
	m.ID = "my.map"
	return m
})
