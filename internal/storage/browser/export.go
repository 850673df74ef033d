package browser

import (
	"encoding/json"
)

// An export is everything in a store, as one file.
type export struct {
	// Format also tells the file from any other JSON.
	Format  int             `json:"nukeriskExport"`
	Tables  []exportedTable `json:"tables"`
	Past    []pastGame      `json:"past"`
	Maps    []exportedMap   `json:"maps"`
	Puzzles []result        `json:"puzzles"`
	// Client is what the page keeps for itself, such as saved set-ups.
	Client json.RawMessage `json:"client,omitempty"`
}

type exportedTable struct {
	table
	Log []row `json:"log"`
}

type exportedMap struct {
	addedMap
	Body string `json:"body"`
}

// Export returns everything as one file, with the client's own JSON. It writes nothing, so it works on a full disk.
func (s *Store) Export(client json.RawMessage) ([]byte, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	file := export{Format: format, Past: s.past, Puzzles: s.sortedResults(), Client: client}
	for _, t := range s.sorted(func(t *table) int64 { return t.ID }) {
		log, err := s.log(t)
		if err != nil {
			return nil, err
		}
		file.Tables = append(file.Tables, exportedTable{*t, log})
	}
	for _, m := range s.sortedMaps() {
		body, err := s.body(m)
		if err != nil {
			return nil, err
		}
		file.Maps = append(file.Maps, exportedMap{m, body})
	}
	return json.Marshal(file)
}
