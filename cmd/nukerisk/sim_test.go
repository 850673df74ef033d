package main

import (
	"context"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/testkit/boardtest"
)

func TestSimWritesItsFiles(t *testing.T) {
	dir := t.TempDir()
	page := filepath.Join(dir, "report.html")
	status, out, stderr := call(t.Context(), "sim --bots recruit,recruit,random --games 3 --compare rules=classic,armageddon --csv --seed <script>", "--records", dir, "--report", page)
	rows, err := csv.NewReader(strings.NewReader(out)).ReadAll()
	if status != succeeded || err != nil || len(rows) != 1+6 || rows[0][0] != "game" || rows[6][1] != "armageddon" {
		t.Fatalf("status %d, %v\n%s%s", status, err, out, stderr)
	}
	records, _ := filepath.Glob(filepath.Join(dir, "*.nrisk"))
	if _, out, _ := call(t.Context(), "check", records...); out != "6 passed, 0 failed\n" {
		t.Error(out)
	}
	html, _ := os.ReadFile(page)
	for text, want := range map[string]bool{
		"Length in rounds": true, "Where craters form": true, "Where weapons are aimed": true, "What winners held early": true,
		"&lt;script&gt;": true, "<script": false, "src=": false, "url(": false, "<link": false, `href="http://127.0.0.1:8080/?rules=armageddon&amp;seats=human%2Crecruit%2Crandom"`: true,
		"NaN": false, "ZgotmplZ": false,
	} {
		if strings.Contains(string(html), text) != want {
			t.Errorf("the report has %q: %t", text, !want)
		}
	}
}

func TestAnInterruptedSimPrintsWhatItHas(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	status, out, _ := call(ctx, "sim --bots recruit,recruit --report", filepath.Join(t.TempDir(), "report.html"))
	if status != succeeded || !strings.HasPrefix(out, "Interrupted after 0 of 1,000 games") {
		t.Errorf("status %d\n%s", status, out)
	}
}

type simJSON struct {
	Games, Unfinished int
	Teams             map[string]int
	Variants          []struct {
		Name, Rules, Map string
		Measures         map[string]struct{ Mean float64 }
	}
}

func simulate(t *testing.T, line string, more ...string) (run simJSON) {
	t.Helper()
	status, out, stderr := call(t.Context(), "sim --json "+line, more...)
	if err := json.Unmarshal([]byte(out), &run); status != succeeded || err != nil {
		t.Fatalf("status %d, %v\n%s", status, err, stderr)
	}
	return run
}

func checkRecords(t *testing.T, dir string, want int) (first string) {
	t.Helper()
	records, _ := filepath.Glob(filepath.Join(dir, "game-*.nrisk"))
	if _, out, _ := call(t.Context(), "check", records...); out != fmt.Sprintf("%d passed, 0 failed\n", want) {
		t.Fatal(out)
	}
	text, _ := os.ReadFile(records[0])
	return string(text)
}

func TestTeamsFightForCapitalsInFogOnTheLargestMap(t *testing.T) {
	dir := t.TempDir()
	file := filepath.Join(dir, "Wide.nrisk")
	if err := os.WriteFile(file, []byte(notation.FormatMap(boardtest.Random(board.MaxTerritories, 1))), 0o666); err != nil {
		t.Fatal(err)
	}
	run := simulate(t, "--rules armageddon --teams 1+3,2+4 --set fog=on --set goal=capitals --bots veteran,recruit,veteran,recruit --games 2", "--map", file, "--records", dir)
	if run.Unfinished != 0 || run.Teams["1+3"]+run.Teams["2+4"] != 2 || run.Variants[0].Measures["ending.capitals"].Mean == 0 {
		t.Errorf("got %+v", run)
	}
	if record := checkRecords(t, dir, 2); !strings.Contains(record, "\nteam red green\nteam blue yellow\n") || !strings.Contains(record, "\nterritory t254 ") {
		t.Errorf("the record begins %.200s", record)
	}
}

func TestComparisonsGiveEveryCombination(t *testing.T) {
	page := filepath.Join(t.TempDir(), "report.html")
	run := simulate(t, "--rules thermonuclear --bots recruit,random,recruit --games 6 --compare yield=3,1,2 --compare map=world,caribbean --report", page)
	var got []string
	for _, v := range run.Variants {
		got = append(got, v.Name+": "+v.Rules+" on "+v.Map)
	}
	want := []string{
		"yield=3 map=world: thermonuclear yield=3 on world", "yield=3 map=caribbean: thermonuclear yield=3 on caribbean",
		"yield=1 map=world: thermonuclear on world", "yield=1 map=caribbean: thermonuclear on caribbean",
		"yield=2 map=world: thermonuclear yield=2 on world", "yield=2 map=caribbean: thermonuclear yield=2 on caribbean",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	html, _ := os.ReadFile(page)
	for text, want := range map[string]bool{
		"As yield changes": true, "As map changes": false, "Every combination": true, `id="m1-`: true, `id="m2-`: false,
		"?map=caribbean&amp;rules=thermonuclear&amp;seats=human%2Crandom%2Crecruit&amp;yield=2": true, "NaN": false, "ZgotmplZ": false,
	} {
		if strings.Contains(string(html), text) != want {
			t.Errorf("the report has %q: %t", text, !want)
		}
	}
}

func TestGamesStartFromASavedGamesLastTurn(t *testing.T) {
	dir := t.TempDir()
	file := filepath.Join(dir, "saved.nrisk")
	const saved = "rules armageddon fortify=path toll=25\nplayers orange blue green\nteam orange green\nrest blue 1\nat peru orange 90\nat siam green 90\n" +
		"crater ural orange 12\nround 400\nturn green combat\ngreen end\norange place peru 3\n"
	if err := os.WriteFile(file, []byte(saved), 0o666); err != nil {
		t.Fatal(err)
	}
	line := "--bots recruit,recruit,recruit --games 3 --set yield=2 --compare toll=25,50 --from " + file
	run := simulate(t, line, "--records", dir)
	if v := run.Variants[1]; run.Unfinished != 0 || v.Rules != "armageddon fortify=path yield=2" || v.Measures["rounds"].Mean < 401 {
		t.Errorf("got %+v", run)
	}
	if unrecorded := simulate(t, line); !reflect.DeepEqual(unrecorded, run) {
		t.Error("recording changes the games")
	}
	record := checkRecords(t, dir, 6)
	for _, line := range []string{"team orange green", "at peru orange 90", "crater ural orange 12", "round 401", "turn orange"} {
		if !strings.Contains(record, "\n"+line+"\n") {
			t.Errorf("the record lacks %q", line)
		}
	}
}
