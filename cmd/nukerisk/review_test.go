package main

import (
	"context"
	"encoding/json"
	"strings"
	"testing"

	"nukerisk/internal/study/analyst/printout"
	"nukerisk/internal/testkit/pinned"
)

const thrownAway = "testdata/win-thrown-away.nrisk"

func TestReviewCalls(t *testing.T) {
	for _, c := range []struct {
		line     string
		status   int
		out, err string
	}{
		{"--help", succeeded, "nukerisk review game.nrisk --seat red", ""},
		{thrownAway + " --seat RED", succeeded, "Ada (red): 1 mistake in 1 turn.", ""},
		{thrownAway + " --seat blue", succeeded, "Blue is to play, in round 9.", ""},
		{thrownAway + " --seat green", failed, "", "Green has no seat in this game"},
		{thrownAway + " --seat neutral", miscalled, "", "--seat must be red, blue"},
		{thrownAway + " --workers=-1", miscalled, "", "--workers must be"},
		{"testdata/misspelt.nrisk", failed, "", "misspelt.nrisk:3: "},
		{"", miscalled, "", "<file>"},
	} {
		status, out, err := call(t.Context(), "review "+c.line)
		if status != c.status || !strings.Contains(out, c.out) || !strings.Contains(err, c.err) || c.out == "" && out != "" || c.err == "" && err != "" {
			t.Errorf("%s: status %d\n%s\n%s", c.line, status, out, err)
		}
	}
	interrupted, interrupt := context.WithCancel(t.Context())
	interrupt()
	if status, out, _ := call(interrupted, "review "+thrownAway); status != failed || out != "" {
		t.Errorf("interrupted: status %d\n%s", status, out)
	}
}

func TestAReviewIsTheSameWithAnyWorkers(t *testing.T) {
	_, one, _ := call(t.Context(), "review --json --workers 1 "+thrownAway)
	_, three, _ := call(t.Context(), "review --json --workers 3 "+thrownAway)
	var report printout.Report
	if err := json.Unmarshal([]byte(one), &report); err != nil || one != three || len(report.Mistakes) != 1 {
		t.Fatalf("%v\n%s\n%s", err, one, three)
	}
	if m := report.Mistakes[0]; m.Seat != "red" || m.Round != 9 || m.Loss < 0.7 || strings.Join(m.Better, ", ") != "red place brazil 3, red blitz brazil peru" {
		t.Error(one)
	}
	report.Best.Better = report.Best.Better[:0] // which a bot may come to play otherwise
	report.Mistakes[0].Reason = "words"
	shape, _ := json.Marshal(report)
	pinned.Compare(t, "testdata/review.jsonl", shapeOf(t, string(shape)))
}
