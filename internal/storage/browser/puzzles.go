package browser

import (
	"cmp"
	"maps"
	"slices"

	"nukerisk/internal/app/progress"
	"nukerisk/internal/table/journal"
)

// A result is one player's, for one puzzle.
type result struct {
	Player journal.PlayerID `json:"player"`
	progress.Result
}

func (r result) path() string { return string(r.Player) + "/" + r.Puzzle }

func (r result) isWhole() bool {
	return isKey(string(r.Player)) && isKey(r.Puzzle) && r.Tries >= 0 && r.Solved >= 0 &&
		slices.Contains([]journal.Help{"", journal.HelpNudge, journal.HelpSolution}, r.Help)
}

func (s *Store) sortedResults() []result {
	return slices.SortedFunc(maps.Values(s.results), func(a, b result) int { return cmp.Compare(a.path(), b.path()) })
}

// Results returns a player's, in the order of their puzzles' ids.
func (s *Store) Results(player journal.PlayerID) (own []progress.Result, _ error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, r := range s.sortedResults() {
		if r.Player == player {
			own = append(own, r.Result)
		}
	}
	return own, nil
}

// AddProgress adds a step to a player's result for its puzzle.
func (s *Store) AddProgress(player journal.PlayerID, step progress.Result) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	r := result{player, step}
	r.Result = s.results[r.path()].After(step)
	var changes Changes
	changes.put(key("puzzle", r.path()), r)
	err := s.write(changes)
	if err == nil {
		s.results[r.path()] = r
	}
	return err
}

func (m *merger) addResult(r result) {
	here := m.next.results[r.path()]
	if r.Result = here.Merged(r.Result); r != here {
		m.changes.put(key("puzzle", r.path()), r)
		m.next.results[r.path()] = r
		m.done.Puzzles++
	}
}
