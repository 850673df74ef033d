package progress

import "time"

// A date begins first at UTC+14, and ends last at UTC-12.
const earliestZone, latestZone = 14 * time.Hour, 12 * time.Hour

// LatestDate returns the latest date that it is anywhere at a time, as its midnight in UTC.
func LatestDate(now time.Time) time.Time { return now.UTC().Add(earliestZone).Truncate(24 * time.Hour) }

// OnItsDay reports whether a daily puzzle was solved while it was still that date somewhere. So no
// time zone need be stored, and travelling breaks no streak.
func (r Result) OnItsDay() bool {
	date, err := time.Parse(time.DateOnly, r.Puzzle)
	return err == nil && r.Solved != 0 && time.UnixMilli(r.Solved).Before(date.AddDate(0, 0, 1).Add(latestZone))
}

// Streaks counts the days in a row whose puzzles were solved on their days: the run that reaches
// today or yesterday, and the longest. The results are in the order of their ids.
func Streaks(results []Result, today time.Time) (current, longest int) {
	var run int
	var last time.Time
	for _, r := range results {
		if !r.OnItsDay() {
			continue
		}
		date, _ := time.Parse(time.DateOnly, r.Puzzle)
		if !date.Equal(last.AddDate(0, 0, 1)) {
			run = 0
		}
		run, last = run+1, date
		longest = max(longest, run)
	}
	if last.Before(today.AddDate(0, 0, -1)) {
		return 0, longest
	}
	return run, longest
}
