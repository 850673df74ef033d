package main

import (
	"context"
	"encoding/csv"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"nukerisk/internal/pinned"
)

// call runs a command line, whose words are separated by spaces, and then more.
func call(ctx context.Context, line string, more ...string) (status int, out, err string) {
	var stdout, stderr strings.Builder
	status = run(append(strings.Fields(line), more...), console{ctx, &stdout, &stderr})
	return status, stdout.String(), stderr.String()
}

func TestCalls(t *testing.T) {
	const good, bad = "../../scenarios/f1-triple-nukes-top-card.nrisk", "testdata/misspelt.nrisk"
	for _, c := range []struct {
		line     string
		status   int
		out, err string
	}{
		{"--version", succeeded, "nukerisk ", ""},
		{"--help", succeeded, "Examples:", ""},
		{"sim --help", succeeded, "nukerisk sim --rules fallout", ""},
		{"chek", miscalled, "", "unexpected argument chek"},
		{"check", miscalled, "", "<file>"},
		{"check " + good, succeeded, "1 passed, 0 failed\n", ""},
		{"check " + bad + " " + good, failed, bad + `:3: unknown territory "brasil"; did you mean "brazil"?` + "\n1 passed, 1 failed\n", ""},
		{"check nowhere.nrisk testdata", failed, "0 passed, 2 failed\n", ""},
		{"replay " + good, succeeded, "Iceland is nuked into a crater", ""},
		{"replay " + bad, failed, "", bad + ":3: "},
		{"odds 10 10", succeeded, "0.567593", ""},
		{"odds 10 10 --rules fallout", succeeded, "Expected nukes", ""},
		{"odds 3 3 --json", succeeded, `"win":0.470251`, ""},
		{"odds 5000 3", miscalled, "", "1 to 2000 armies"},
		{"odds 0 3", miscalled, "", "1 to 2000 armies"},
		{"sim --bots recruit,random --games 4", succeeded, "Wins by seat", ""},
		{"sim --bots recruit,recruit --games 4 --compare rules=classic,fallout", succeeded, "more than noise", ""},
		{"sim --bots recruit", miscalled, "", "two to six"},
		{"sim --bots recruit,rookie", miscalled, "", `unknown bot "rookie"`},
		{"sim --bots recruit,exec:./nothing", miscalled, "", "cannot run"},
		{"sim --bots recruit,recruit --games 0", miscalled, "", "at least 1"},
		{"sim --bots recruit,recruit --set swaps=on", miscalled, "", "needs weapons"},
		{"sim --bots recruit,recruit --compare cards=fixed", miscalled, "", "two values"},
		{"sim --bots recruit,recruit --json --csv", miscalled, "", "together"},
		{"sim --bots recruit,recruit --report nowhere/report.html", failed, "", "cannot write the report"},
	} {
		status, out, err := call(t.Context(), c.line)
		if status != c.status || !strings.Contains(out, c.out) || !strings.Contains(err, c.err) || c.out == "" && out != "" || c.err == "" && err != "" {
			t.Errorf("%s: status %d\n%s\n%s", c.line, status, out, err)
		}
	}
}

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
		"&lt;script&gt;": true, "<script": false, "http:": false, "https:": false, "NaN": false, "Zgotmpl": false,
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

func TestTheJSONIsPinned(t *testing.T) {
	_, odds, _ := call(t.Context(), "odds 4 2 --rules fallout --json")
	_, run, _ := call(t.Context(), "sim --rules armageddon --bots recruit,random --games 5 --compare cards=fixed,escalating --json")
	pinned.Compare(t, "testdata/output.jsonl", append(shapeOf(t, odds), shapeOf(t, run)...))
}

// shapeOf keeps a JSON line's fields, and sets its numbers to zero and its flags to false.
func shapeOf(t *testing.T, line string) []byte {
	var blank func(any) any
	blank = func(value any) any {
		switch value := value.(type) {
		case float64:
			return 0
		case bool:
			return false
		case map[string]any:
			for key := range value {
				value[key] = blank(value[key])
			}
		case []any:
			for i := range value {
				value[i] = blank(value[i])
			}
		}
		return value
	}
	var value any
	if err := json.Unmarshal([]byte(line), &value); err != nil {
		t.Fatal(err)
	}
	shape, _ := json.Marshal(blank(value))
	return append(shape, '\n')
}
