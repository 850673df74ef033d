package browser

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"nukerisk/internal/app/addedmaps"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/table/journal"
	"nukerisk/internal/text/charset"
)

// Imported says what an import has done.
type Imported struct {
	// Games and Maps count those that were added or brought up to date.
	Games int `json:"games"`
	Maps  int `json:"maps"`
	// Puzzles counts those whose results were.
	Puzzles int `json:"puzzles,omitempty"`
	// Forked counts those of the games that had gone another way here, and are now kept twice.
	Forked int `json:"forked"`
	// Client is the JSON that was given to Export.
	Client json.RawMessage `json:"client,omitempty"`
}

// Import adds what an export has and the store lacks, in one write. No game or map that
// is here loses anything, and a second import changes nothing. No table may be in use meanwhile.
func (s *Store) Import(text []byte) (Imported, error) {
	file, err := readExport([]byte(charset.Decode(text)))
	if err != nil {
		return Imported{}, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	m := merger{
		next: &Store{db: s.db, tables: maps.Clone(s.tables), lastID: s.lastID, past: slices.Clone(s.past), maps: maps.Clone(s.maps), results: maps.Clone(s.results)},
		done: Imported{Client: file.Client}, bodies: map[string]string{},
	}
	for _, t := range file.Tables {
		if err := m.addTable(t, false); err != nil {
			return Imported{}, err
		}
	}
	for _, game := range file.Past {
		m.addPast(game)
	}
	for _, added := range file.Maps {
		if err := m.addMap(added); err != nil {
			return Imported{}, err
		}
	}
	for _, r := range file.Puzzles {
		m.addResult(r)
	}
	if err := s.write(m.changes); err != nil {
		return Imported{}, api.Errorf(api.CodeStorage, "The file cannot be stored, so nothing was changed: %v.", err)
	}
	s.tables, s.lastID, s.past, s.maps, s.results = m.next.tables, m.next.lastID, m.next.past, m.next.maps, m.next.results
	return m.done, nil
}

func readExport(text []byte) (file export, _ error) {
	refuse := func(why string, args ...any) (export, error) {
		return export{}, api.Errorf(api.CodeInvalid, "That file cannot be imported: "+why+".", args...)
	}
	err := json.Unmarshal(text, &file)
	switch {
	case file.Format > format:
		return refuse("%v", ErrNewer)
	case !bytes.Contains(text, []byte(`"nukeriskExport"`)), err == nil && !isKnown(file.Format):
		return refuse("it is not an export of Nuclear Risk. To see one saved game, use “Open a saved game” on the home page")
	case err != nil:
		return refuse("it is damaged or cut short (%s)", strings.TrimPrefix(err.Error(), "json: "))
	}
	seen := map[string]bool{}
	for i, t := range file.Tables {
		if !isKey(t.Key) || !isKey(t.WatchKey) || seen[t.Key] || !t.isWhole() {
			return refuse("game %d in it is damaged", i+1)
		}
		seen[t.Key] = true
	}
	for i, m := range file.Maps {
		if !isKey(m.ID) || !isKey(string(m.Owner)) || !json.Valid([]byte(m.Body)) {
			return refuse("map %d in it is damaged", i+1)
		}
	}
	for i, r := range file.Puzzles {
		if !r.isWhole() {
			return refuse("the result of puzzle %d in it is damaged", i+1)
		}
	}
	return file, nil
}

// isKey reports whether a text can stand in the key of a value, and in an address.
func isKey(text string) bool {
	return text != "" && strings.Trim(text, "abcdefghijklmnopqrstuvwxyz0123456789.-") == ""
}

func (t exportedTable) isWhole() bool {
	for i, r := range t.Log {
		if r.Number != i+1 {
			return false
		}
	}
	return t.LastRow == len(t.Log) && t.LastRow > 0
}

// A merger works out the store that an import leads to, and the changes that make it.
type merger struct {
	next    *Store
	changes Changes
	done    Imported
	// bodies are those of the maps in changes, by their paths.
	bodies map[string]string
}

func (m *merger) addTable(t exportedTable, forked bool) error {
	known := 0
	if here := m.next.withKey(t.Key); here == nil {
		m.next.lastID++
		t.ID = m.next.lastID
		m.dropPast(t.Key)
	} else {
		log, err := m.next.log(here)
		if err != nil {
			return err
		}
		for known < min(len(log), len(t.Log)) && log[known] == t.Log[known] {
			known++
		}
		if known == len(t.Log) {
			return nil
		} else if known < len(log) || here.Key != t.Key {
			// The keys follow from where the two part, so that the next import finds this copy.
			parting := fmt.Sprint(t.Log[known])
			t.Key, t.WatchKey = journal.Hash(t.Key + parting)[:20], journal.Hash(t.WatchKey + parting)[:20]
			return m.addTable(t, true)
		}
		t.ID = here.ID
	}
	m.changes.putTable(&t.table, t.Log[known:])
	head := t.table // without the log, which need not stay in memory
	m.next.tables[t.ID] = &head
	if m.done.Games++; forked {
		m.done.Forked++
	}
	return nil
}

// dropPast takes a deleted game out of the record, since it is coming back whole.
func (m *merger) dropPast(tableKey string) {
	m.next.past = slices.DeleteFunc(m.next.past, func(game pastGame) bool {
		if game.Key == tableKey {
			m.changes.Clear = append(m.changes.Clear, key("past", numbered(game.Number)))
		}
		return game.Key == tableKey
	})
}

func (m *merger) addPast(game pastGame) {
	if m.next.withKey(game.Key) == nil && !slices.ContainsFunc(m.next.past, func(p pastGame) bool { return p.Key == game.Key }) {
		m.next.past = m.changes.addPast(m.next.past, game)
	}
}

// addMap keeps a map beside a different one of its name.
func (m *merger) addMap(added exportedMap) error {
	kept, err := addedmaps.Stored{ID: added.ID, Listing: added.Listing, Body: added.Body}.Beside(func(id string) (addedmaps.Stored, error) {
		path := mapPath(added.Owner, id)
		here, found := m.next.maps[path]
		if !found {
			return addedmaps.Stored{}, addedmaps.ErrNoMap
		} else if body, isNew := m.bodies[path]; isNew {
			return addedmaps.Stored{Body: body}, nil
		}
		body, err := m.next.body(here)
		return addedmaps.Stored{Body: body}, err
	})
	added.ID, added.Listing = kept.ID, kept.Listing
	if _, here := m.next.maps[added.path()]; err == nil && !here {
		m.changes.putMap(added.addedMap, kept.Body)
		m.next.maps[added.path()], m.bodies[added.path()] = added.addedMap, kept.Body
		m.done.Maps++
	}
	return err
}
