package browser

import (
	"maps"
	"slices"
	"time"

	"nukerisk/internal/app/addedmaps"
	"nukerisk/internal/table/journal"
)

// An addedMap is all that is stored of one, apart from its body.
type addedMap struct {
	Owner   journal.PlayerID `json:"owner"`
	ID      string           `json:"id"`
	Address string           `json:"address"`
	// Used is when it was added, or a table was last opened on it.
	Used    int64  `json:"used"`
	Listing string `json:"listing"`
}

func mapPath(owner journal.PlayerID, id string) string { return string(owner) + "/" + id }

func (m addedMap) path() string { return mapPath(m.Owner, m.ID) }

func (c *Changes) putMap(m addedMap, body string) {
	c.put(key("map", m.path()), m)
	c.put(key("body", m.path()), body)
}

func (s *Store) sortedMaps() (all []addedMap) {
	for _, path := range slices.Sorted(maps.Keys(s.maps)) {
		all = append(all, s.maps[path])
	}
	return all
}

// MapListings returns the listings of a player's own maps and then of everybody's, each by id.
func (s *Store) MapListings(player journal.PlayerID) ([]string, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	var own, installed []string
	for _, m := range s.sortedMaps() {
		switch m.Owner {
		case addedmaps.Everybody:
			installed = append(installed, m.Listing)
		case player:
			own = append(own, m.Listing)
		}
	}
	return append(own, installed...), nil
}

// Map returns a player's own map of an id, or everybody's.
func (s *Store) Map(player journal.PlayerID, id string) (addedmaps.Stored, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, owner := range []journal.PlayerID{player, addedmaps.Everybody} {
		if m, found := s.maps[mapPath(owner, id)]; found {
			body, err := s.body(m)
			return addedmaps.Stored{ID: m.ID, Listing: m.Listing, Body: body}, err
		}
	}
	return addedmaps.Stored{}, addedmaps.ErrNoMap
}

func (s *Store) body(m addedMap) (string, error) {
	bodies, err := read[string](s.db, key("body", m.path()))
	if len(bodies) == 0 {
		return "", err
	}
	return bodies[0], err
}

// MapUsage counts the uploaded maps, but for the one that an owner's map of an id would replace.
func (s *Store) MapUsage(owner journal.Creator, id string) (used journal.Usage, _ error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for path, m := range s.maps {
		if m.Owner != addedmaps.Everybody && path != mapPath(owner.Player, id) {
			count(&used, owner, journal.Creator{Player: m.Owner, Address: m.Address})
		}
	}
	return used, nil
}

// PutMap stores a map, in place of its owner's map of that id if there is one.
func (s *Store) PutMap(owner journal.Creator, stored addedmaps.Stored) (replaced bool, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	m := addedMap{Owner: owner.Player, ID: stored.ID, Address: owner.Address, Used: time.Now().UnixMilli(), Listing: stored.Listing}
	var changes Changes
	changes.putMap(m, stored.Body)
	if err := s.write(changes); err != nil {
		return false, err
	}
	_, replaced = s.maps[m.path()]
	s.maps[m.path()] = m
	return replaced, nil
}

// DeleteMap removes an owner's map.
func (s *Store) DeleteMap(owner journal.PlayerID, id string) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if m, found := s.maps[mapPath(owner, id)]; found {
		return s.removeMap(m)
	}
	return addedmaps.ErrNoMap
}

func (s *Store) removeMap(m addedMap) error {
	err := s.write(Changes{Clear: []string{key("map", m.path()), key("body", m.path())}})
	if err == nil {
		delete(s.maps, m.path())
	}
	return err
}

// TouchMap notes that a player has used a map of his own.
func (s *Store) TouchMap(owner journal.PlayerID, id string) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	m, found := s.maps[mapPath(owner, id)]
	if !found {
		return nil
	}
	m.Used = time.Now().UnixMilli()
	var changes Changes
	changes.put(key("map", m.path()), m)
	err := s.write(changes)
	if err == nil {
		s.maps[m.path()] = m
	}
	return err
}

// DeleteStalestMap removes the uploaded map that was used longest ago, if that was before a time.
func (s *Store) DeleteStalestMap(before time.Time) (deleted bool, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	stalest := addedMap{Used: before.UnixMilli()}
	for _, m := range s.maps {
		if m.Owner != addedmaps.Everybody && m.Used < stalest.Used {
			stalest, deleted = m, true
		}
	}
	if !deleted {
		return false, nil
	}
	return true, s.removeMap(stalest)
}
