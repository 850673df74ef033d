// Package progress is how far a player has come with the puzzles: a result for each that he has tried, and his streak.
package progress

import (
	"cmp"

	"nukerisk/internal/table/journal"
)

// A Store keeps each player's results.
type Store interface {
	// Results returns a player's, in the order of their puzzles' ids.
	Results(journal.PlayerID) ([]Result, error)
	// AddProgress makes the player's result for step.Puzzle what [Result.After] returns.
	AddProgress(player journal.PlayerID, step Result) error
}

// A Result is what a player has made of one puzzle. Its JSON is stored.
type Result struct {
	// Puzzle is a composed puzzle's id, or the date of a daily one.
	Puzzle string `json:"puzzle"`
	// Tries counts the attempts in which he made a move, and Help is the most that he was told. Both stop once it is solved.
	Tries int          `json:"tries"`
	Help  journal.Help `json:"help,omitempty"`
	// Solved is when he first solved it, in milliseconds since 1970, or 0.
	Solved int64 `json:"solved,omitempty"`
}

// After returns the result once a step has been added to it: another try, more help, or the time of solving.
func (r Result) After(step Result) Result {
	if r.Solved != 0 {
		return r
	}
	return Result{Puzzle: step.Puzzle, Tries: r.Tries + step.Tries, Help: r.Help.OrMore(step.Help), Solved: step.Solved}
}

// Merged returns one result for a puzzle that was played on two devices. The first solving stands, and
// merging again changes nothing, so tries are not added up.
func (r Result) Merged(other Result) Result {
	switch {
	case r.Solved != 0 && (other.Solved == 0 || r.Solved <= other.Solved):
		return r
	case other.Solved != 0:
		return other
	}
	return Result{Puzzle: cmp.Or(r.Puzzle, other.Puzzle), Tries: max(r.Tries, other.Tries), Help: r.Help.OrMore(other.Help)}
}
