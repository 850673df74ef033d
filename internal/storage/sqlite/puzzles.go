package sqlite

import (
	"database/sql"
	"errors"

	"nukerisk/internal/app/progress"
	"nukerisk/internal/table/journal"
)

// maxResults bounds the results of players who have no code and no alerts, since anybody can be
// any number of those. One of theirs gives way once so many newer ones have been added.
var maxResults = 1_000_000

const resultsOf = "SELECT puzzle, tries, help, solved FROM puzzles WHERE device = ?"

func resultFields(r *progress.Result) []any { return []any{&r.Puzzle, &r.Tries, &r.Help, &r.Solved} }

// Results returns a player's, in the order of their puzzles' ids.
func (s *Store) Results(player journal.PlayerID) ([]progress.Result, error) {
	return query(s, resultFields, resultsOf+" ORDER BY puzzle", player)
}

// AddProgress adds a step to a player's result for its puzzle.
func (s *Store) AddProgress(player journal.PlayerID, step progress.Result) error {
	return s.commit(func(tx *sql.Tx) error {
		if err := checkNotMerged(tx, player); err != nil {
			return err
		}
		return combineResult(tx, player, step, progress.Result.After)
	})
}

// combineResult replaces a player's result for a puzzle, which may be zero, with what combine makes of it and another.
func combineResult(tx *sql.Tx, player journal.PlayerID, other progress.Result, combine func(kept, other progress.Result) progress.Result) error {
	kept, err := scan(tx, resultFields, resultsOf+" AND puzzle = ?", player, other.Puzzle)
	if err != nil {
		return err
	}
	r := combine(append(kept, progress.Result{})[0], other)
	return errors.Join(
		exec(tx, `INSERT INTO puzzles (device, puzzle, tries, help, solved) VALUES (?, ?, ?, ?, ?)
			ON CONFLICT (device, puzzle) DO UPDATE SET tries = excluded.tries, help = excluded.help, solved = excluded.solved`,
			player, r.Puzzle, r.Tries, r.Help, r.Solved),
		exec(tx, "DELETE FROM puzzles WHERE id = (SELECT max(id) FROM puzzles) - ? AND device NOT IN (SELECT id FROM players)", maxResults))
}

func mergeResults(tx *sql.Tx, from, to journal.PlayerID) error {
	brought, err := scan(tx, resultFields, resultsOf, from)
	for _, r := range brought {
		err = errors.Join(err, combineResult(tx, to, r, progress.Result.Merged))
	}
	return errors.Join(err, exec(tx, "DELETE FROM puzzles WHERE device = ?", from))
}
