package progress

import (
	"testing"
	"time"

	"nukerisk/internal/table/journal"
)

func at(text string) time.Time {
	t, err := time.Parse("2006-01-02 15:04", text)
	if err != nil {
		panic(err)
	}
	return t
}

func TestMergingKeepsTheFirstSolvingWhicheverDeviceBringsIt(t *testing.T) {
	early, late := Result{"a", 3, journal.HelpSolution, 10}, Result{"a", 1, "", 20}
	nudged, stubborn := Result{"a", 2, journal.HelpNudge, 0}, Result{"a", 7, "", 0}
	for _, c := range [][3]Result{
		{early, late, early}, {late, stubborn, late}, {{}, nudged, nudged}, {nudged, stubborn, {"a", 7, journal.HelpNudge, 0}},
	} {
		if one, other := c[0].Merged(c[1]), c[1].Merged(c[0]); one != c[2] || other != c[2] || one.Merged(c[1]) != c[2] {
			t.Errorf("%v and %v make %v and %v, want %v", c[0], c[1], one, other, c[2])
		}
	}
}

func TestAStreakCountsPuzzlesSolvedOnTheirDays(t *testing.T) {
	solved := func(date, when string) Result { return Result{Puzzle: date, Solved: at(when).UnixMilli()} }
	results := []Result{
		solved("2026-12-30", "2026-12-29 10:00"), solved("2026-12-31", "2026-12-31 23:00"), solved("2027-01-01", "2027-01-02 11:59"),
		solved("2027-01-02", "2027-01-03 12:00"), // too late
		solved("2027-01-03", "2027-01-03 12:00"), solved("2027-01-04", "2027-01-04 12:00"),
		{Puzzle: "2027-01-05", Tries: 2}, solved("composed", "2027-01-05 12:00"),
	}
	for today, want := range map[string]int{"2027-01-04": 2, "2027-01-05": 2, "2027-01-06": 0} {
		if current, longest := Streaks(results, at(today+" 00:00")); current != want || longest != 3 {
			t.Errorf("on %s the streak is %d, and the longest %d", today, current, longest)
		}
	}
}

func TestADateBeginsInTheEarliestTimeZone(t *testing.T) {
	for now, want := range map[string]string{"2027-01-01 09:59": "2027-01-01", "2027-01-01 10:00": "2027-01-02"} {
		if got := LatestDate(at(now)); !got.Equal(at(want + " 00:00")) {
			t.Errorf("at %s it is %v", now, got)
		}
	}
}
