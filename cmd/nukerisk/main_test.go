package main

import (
	"context"
	"encoding/csv"
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"nukerisk/internal/testkit/pinned"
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
		{"odds 3 9 --weapons 5 --interceptors 2 --set yield=2 --json", succeeded, `"win":0.470251`, ""},
		{"odds 3 9 --weapons 5 --interceptors 1 --set shield=2,weapon-cost=3 --doubled", succeeded,
			"costs 15 builds, at 9\n\nShot down         2, by 1\nArmies killed     6\nArmies left       3\nTo kill them all  a salvo of 7\n\nThen 3 attacking 3", ""},
		{"odds 3 2 --weapons 2 --json", succeeded, `"survivors":0,"wasteland":true`, ""},
		{"odds 0 5 --weapons 2", succeeded, "Armies left       3", ""},
		{"odds 3 2 --weapons 2 --rules fallout", miscalled, "", "fallout has none"},
		{"odds 3 2 --interceptors 2", miscalled, "", "add --weapons"},
		{"sim --bots recruit,recruit --games 2 --compare cards=fixed,escalating --compare cards=fixed,escalating", miscalled, "", "compared twice"},
		{"sim --bots recruit,recruit --games 2 --compare map=world,wrold", failed, "", `did you mean "world"?`},
		{"sim --bots recruit,recruit,recruit --teams 1+4", miscalled, "", "from 1 to 3"},
		{"sim --bots recruit,recruit,recruit --teams 1+2+3", miscalled, "", "at least two sides"},
		{"sim --bots recruit,recruit,recruit --teams 1+2 --set goal=missions", miscalled, "", "goal=missions"},
		{"sim --bots recruit,recruit --from " + good, failed, "", "has 3 players"},
		{"sim --bots recruit,recruit,recruit --from " + bad, failed, "", bad + ":3: "},
		{"sim --bots recruit,recruit,recruit --set goal=capitals --from " + good, failed, "", "cannot be played under fallout goal=capitals"},
		{"odds 5000 3", miscalled, "", "1 to 2000 armies"},
		{"odds 0 3", miscalled, "", "1 to 2000 armies"},
		{"sim --bots recruit,random --games 4", succeeded, "Wins by seat", ""},
		{"sim --bots recruit,recruit --games 4 --compare rules=classic,fallout", succeeded, "more than noise", ""},
		{"sim --bots recruit", miscalled, "", "two to six"},
		{"sim --bots recruit,rookie", miscalled, "", `unknown bot "rookie"`},
		{"sim --bots eagle=veteran/hawk,recruit --games 2", succeeded, "eagle ", ""},
		{"sim --bots recruit,veteran/hwak", miscalled, "", `did you mean "hawk"?`},
		{"sim --bots recruit,recruit/hawk", miscalled, "", "only these take a character: cadet, veteran, general"},
		{"sim --bots recruit,recruit=veteran", miscalled, "", `"recruit" is given to both`},
		{"sim --bots recruit,=veteran", miscalled, "", "a bot's name is"},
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

func TestTheJSONIsPinned(t *testing.T) {
	_, odds, _ := call(t.Context(), "odds 4 2 --rules fallout --json")
	_, run, _ := call(t.Context(), "sim --rules armageddon --bots recruit,random --games 5 --compare cards=fixed,escalating --json")
	pinned.Compare(t, "testdata/output.jsonl", append(shapeOf(t, odds), shapeOf(t, run)...))

	_, odds, _ = call(t.Context(), "odds 4 6 --weapons 3 --interceptors 1 --json")
	_, run, _ = call(t.Context(), "sim --rules thermonuclear --bots recruit,recruit,recruit,recruit --teams 1+3,2+4 --games 4 "+
		"--compare map=caribbean,arctic --compare goal=conquest,capitals --json")
	pinned.Compare(t, "testdata/laboratory.jsonl", append(shapeOf(t, odds), shapeOf(t, run)...))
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

func TestAForfeitShowsInTheCSV(t *testing.T) {
	_, out, stderr := call(t.Context(), "sim --games 2 --csv --bots", "recruit,mute=exec:go version")
	rows, err := csv.NewReader(strings.NewReader(out)).ReadAll()
	if err != nil || len(rows) != 3 {
		t.Fatalf("%v\n%s%s", err, out, stderr)
	}
	if column := slices.Index(rows[0], "forfeits"); column < 0 || rows[1][column] != "blue" || rows[2][column] != "red" || !slices.Contains(rows[1], "mute") {
		t.Error(out)
	}
}
