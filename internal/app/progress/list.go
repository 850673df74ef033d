package progress

import (
	"slices"
	"time"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/study/puzzles"
	"nukerisk/internal/text/names"
)

// firstDate bounds the daily puzzles, and so one player's results.
var firstDate = time.Date(2024, time.January, 1, 0, 0, 0, 0, time.UTC)

// File returns the scenario of a composed puzzle, or of a date's. A mined puzzle goes
// only by its date, so that nobody can play it before its day.
func File(id string, now time.Time) (string, error) {
	date, err := time.Parse(time.DateOnly, id)
	switch {
	case slices.ContainsFunc(puzzles.Chapters, func(c puzzles.Chapter) bool { return slices.Contains(c.Puzzles, id) }):
		return puzzles.File(id)
	case err != nil || date.Before(firstDate):
		return "", api.Errorf(api.CodeNotFound, "There is no puzzle %s.", names.Quote(id))
	case date.After(LatestDate(now)):
		return "", api.Errorf(api.CodeNotFound, "The puzzle of %s is not out yet.", id)
	}
	return puzzles.File(puzzles.Daily(date.Date()))
}

// List returns the puzzles on a date, with a player's results. A device whose clock is wrong gets the nearest date that has a puzzle.
func List(results []Result, today string, now time.Time) (list api.PuzzleList, _ error) {
	date, err := time.Parse(time.DateOnly, today)
	if err != nil {
		return list, api.Errorf(api.CodeInvalid, "A date is written as 2027-01-31, not as %s.", names.Quote(today))
	} else if latest := LatestDate(now); date.After(latest) {
		date = latest
	} else if date.Before(firstDate) {
		date = firstDate
	}
	list.Today = api.Puzzle{ID: date.Format(time.DateOnly), Title: puzzles.Title(puzzles.Daily(date.Date()))}
	for _, c := range puzzles.Chapters {
		chapter := api.Chapter{ID: c.ID, Title: c.Title, Summary: c.Summary}
		for _, id := range c.Puzzles {
			chapter.Puzzles = append(chapter.Puzzles, api.Puzzle{ID: id, Title: puzzles.Title(id)})
		}
		list.Chapters = append(list.Chapters, chapter)
	}
	list.Results = map[string]api.PuzzleResult{}
	for _, r := range results {
		list.Results[r.Puzzle] = api.PuzzleResult{Tries: r.Tries, Help: api.Help(r.Help), Solved: r.Solved != 0, OnItsDay: r.OnItsDay()}
	}
	list.Streak, list.LongestStreak = Streaks(results, date)
	return list, nil
}
