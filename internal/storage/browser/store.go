// Package browser keeps an app's games and maps in a browser. It asks only for a
// [Database] of texts by key, so all its logic runs, and is tested, outside one too.
//
// The keys, whose values are JSON:
//
//	format           the number of this layout
//	table/KEY/       a table apart from its log
//	log/KEY/NUMBER/  the rows of one write, by the number of the first
//	past/NUMBER/     the summary of a finished game that has been deleted
//	map/OWNER/ID/    what lists show of an added map
//	body/OWNER/ID/   the map itself
//	puzzle/OWNER/ID/ what a player has made of a puzzle
//
// Logs and maps are read when they are needed. The rest is held in memory.
package browser

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"sync"
)

// A Database keeps texts by key. One [Store] at a time may write to it.
type Database interface {
	// Read returns the values whose keys begin with a prefix, in the order of their keys.
	Read(prefix string) ([]string, error)
	// Write makes all its changes or none, and returns once they are kept.
	Write(Changes) error
}

// Changes are one write. The keys that begin with any of Clear go first.
type Changes struct {
	Clear []string
	Put   map[string]string
}

func (c *Changes) put(key string, value any) {
	if c.Put == nil {
		c.Put = map[string]string{}
	}
	text, _ := json.Marshal(value) // every stored type can be encoded
	c.Put[key] = string(text)
}

// format is the layout of both the database and an export. The second added puzzles, and tables
// that follow a scenario. What the first wrote needs no change.
const (
	firstFormat, format = 1, 2
	formatKey           = "format"
)

func isKnown(found int) bool { return firstFormat <= found && found <= format }

// ErrNewer refuses what this release might misread or spoil.
var ErrNewer = errors.New("it was written by a newer release of Nuclear Risk")

// A Store is an app's storage in a [Database]. It is safe for concurrent use.
type Store struct {
	db Database

	// mu is held through a write, so that nobody reads what may yet fail.
	mu     sync.Mutex
	tables map[int64]*table
	lastID int64
	past   []pastGame
	// maps and results are by their paths.
	maps    map[string]addedMap
	results map[string]result
}

// Open reads a database, which may be empty. It writes nothing, so it works on a full disk.
func Open(db Database) (*Store, error) {
	marks, err := db.Read(formatKey)
	if err != nil {
		return nil, err
	} else if len(marks) > 0 {
		if found, _ := strconv.Atoi(marks[0]); !isKnown(found) {
			return nil, ErrNewer
		}
	}
	s := &Store{db: db, tables: map[int64]*table{}, maps: map[string]addedMap{}, results: map[string]result{}}
	tables, tablesErr := read[*table](db, "table/")
	maps, mapsErr := read[addedMap](db, "map/")
	results, resultsErr := read[result](db, "puzzle/")
	s.past, err = read[pastGame](db, "past/")
	if err := cmp.Or(tablesErr, mapsErr, resultsErr, err); err != nil {
		return nil, err
	}
	for _, t := range tables {
		s.tables[t.ID], s.lastID = t, max(s.lastID, t.ID)
	}
	for _, m := range maps {
		s.maps[m.path()] = m
	}
	for _, r := range results {
		s.results[r.path()] = r
	}
	return s, nil
}

func read[T any](db Database, prefix string) ([]T, error) {
	texts, err := db.Read(prefix)
	values := make([]T, len(texts))
	for i, text := range texts {
		if err := json.Unmarshal([]byte(text), &values[i]); err != nil {
			return nil, fmt.Errorf("%s is damaged: %w", prefix, err)
		}
	}
	return values, err
}

// write marks the database with its format each time, since a browser can empty it at any moment.
func (s *Store) write(changes Changes) error {
	changes.put(formatKey, format)
	return s.db.Write(changes)
}

// key joins the parts of a key. Each ends with a slash, so that no key is the beginning of another.
func key(kind, path string) string { return kind + "/" + path + "/" }

// numbered pads a number, so that keys sort as their numbers do.
func numbered(n int) string { return fmt.Sprintf("%08d", n) }
