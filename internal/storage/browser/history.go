package browser

import (
	"encoding/json"
	"slices"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/table/journal"
)

// A pastGame is what is left of a finished game that has been deleted. By its key, an import counts it only once.
type pastGame struct {
	Number  int             `json:"number"`
	Key     string          `json:"key"`
	Members journal.Members `json:"members"`
	Summary string          `json:"summary"`
}

// addPast stores a game after the others, and returns them all.
func (c *Changes) addPast(past []pastGame, game pastGame) []pastGame {
	if game.Number = 1; len(past) > 0 {
		game.Number = past[len(past)-1].Number + 1
	}
	c.put(key("past", numbered(game.Number)), game)
	return append(past, game)
}

func (t *table) isFinished() bool {
	var summary struct{ Phase api.Phase }
	return json.Unmarshal([]byte(t.Summary), &summary) == nil && summary.Phase == api.PhaseFinished
}

// Memberships returns a player's tables, the latest first.
func (s *Store) Memberships(player journal.PlayerID) (all []journal.Membership, _ error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, t := range slices.Backward(s.sorted(func(t *table) int64 { return t.Updated })) {
		person, isMember := t.Members[player]
		if !isMember {
			continue
		}
		m := journal.Membership{Key: t.Key, Person: person, Summary: t.Summary, Updated: t.Updated}
		for other, speaksFor := range t.Members {
			m.Shared = m.Shared || other != player && speaksFor == person
		}
		all = append(all, m)
	}
	return all, nil
}

// Past returns a player's latest finished games that have been deleted, up to so many. They have no keys.
func (s *Store) Past(player journal.PlayerID, most int) (all []journal.Membership, _ error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, game := range slices.Backward(s.past) {
		if person := game.Members[player]; person != journal.Nobody && len(all) < most {
			all = append(all, journal.Membership{Person: person, Summary: game.Summary})
		}
	}
	return all, nil
}
