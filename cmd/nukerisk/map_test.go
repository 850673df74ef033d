package main

import (
	"encoding/xml"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"nukerisk/internal/storage/sqlite"
	"nukerisk/internal/testkit/maptest"
	"nukerisk/internal/testkit/pinned"
)

// inFolder writes files into a new folder, and makes that the working one.
func inFolder(t *testing.T, files maptest.Files) {
	t.Chdir(t.TempDir())
	for name, content := range files {
		if err := os.WriteFile(name, content, 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func TestMapCommands(t *testing.T) {
	files := maptest.Domination()
	files["Atoll.zip"] = maptest.Conquest().Zip()
	files["bare.map"] = maptest.Conquest()["atoll.map"]
	files["bad.map"] = []byte(strings.Replace(string(files["atoll.map"]), "7 3\n", "7 8\n", 1))
	files["plain.nrisk"] = []byte("map world\n")
	inFolder(t, files)
	for _, c := range []struct {
		line     string
		status   int
		out, err string
	}{
		{"map --help", succeeded, "nukerisk map add", ""},
		{"map show", miscalled, "", "<map>"},
		{"map list --data data", succeeded, "world ", ""},
		{"map show World", succeeded, "83: 58 by land and 25 by lane", ""},
		{"map show atoll.map", succeeded, "Atoll (atoll), by Map Club", ""},
		{"map show bare.map", succeeded, `bare.map:3: the picture "atoll.png" is missing`, ""},
		{"map show bad.map", failed, "", `bad.map:23: "Grève" has an unknown neighbour, number 8`},
		{"map show lost.map", failed, "", "lost.map: no such file"},
		{"map show atoll --data data", failed, "", `unknown map "atoll"`},
		{"map show atoll.map --svg nowhere/a.svg", failed, "", "cannot write the drawing"},
		{"map remove atoll --data data", failed, "", `no map is installed as "atoll"`},
		{"map add bad.map --data data", failed, "", "bad.map:23: "},
		{"map add plain.nrisk --data data", failed, "", "no map of its own"},
		{"map add bare.map --data data", succeeded, "Bare is installed as bare, with 7 territories.", "warning: bare.map:3: "},
		{"map add atoll.map --data data", succeeded, "installed as atoll", ""},
		{"map add Atoll.zip --data data", failed, "", "add --replace"},
		{"map add Atoll.zip --data data --keep", succeeded, "installed as atoll-2", ""},
		{"map add Atoll.zip --data data --replace", succeeded, "It replaces", ""},
		{"map list --data data", succeeded, "installed  Atoll", ""},
		{"map show bare --data data --json", succeeded, `"shapes":0,"warnings":["bare.map:3: `, ""},
		{"map show atol --data data", failed, "", `did you mean "atoll"?`},
		{"sim --map atoll.map --rules armageddon --set goal=missions --bots recruit,recruit --games 4 --json", succeeded, `"unfinished":0`, ""},
		{"sim --map bare.map --bots recruit,recruit --games 2", succeeded, "Wins by seat", "warning: bare.map:3: "},
		{"sim --map atoll --data data --bots recruit,recruit --games 2 --report report.html", succeeded, "Wins by seat", ""},
		{"sim --map bad.map --bots recruit,recruit", failed, "", "bad.map:23: "},
		{"map remove world --data data", failed, "", "built in"},
		{"map remove bare --data data", succeeded, "bare is removed", ""},
		{"map show bare --data data", failed, "", `unknown map "bare"`},
	} {
		status, out, err := call(t.Context(), c.line)
		if status != c.status || !strings.Contains(out, c.out) || !strings.Contains(err, c.err) || c.out == "" && out != "" || c.err == "" && err != "" {
			t.Errorf("%s: status %d\n%s\n%s", c.line, status, out, err)
		}
	}
}

func TestAMapIsInstalledBesideARunningServer(t *testing.T) {
	inFolder(t, maptest.Conquest())
	folder, err := sqlite.Claim("data")
	if err != nil {
		t.Fatal(err)
	}
	defer folder.Release()
	db, err := sqlite.Open("data", slog.New(slog.DiscardHandler))
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	if status, _, stderr := call(t.Context(), "map add atoll.map --data data"); status != succeeded {
		t.Fatal(stderr)
	}
	if _, err := db.Map("any device", "atoll"); err != nil {
		t.Errorf("the server does not find it: %v", err)
	}
}

func TestMapShowKeepsItsJSONAndDrawsNamesAsText(t *testing.T) {
	pin, _ := filepath.Abs("testdata/map.jsonl")
	const name = `</text><script>alert("x")</script>`
	files := maptest.Domination()
	files["atoll.map"] = []byte(strings.Replace(string(files["atoll.map"]), "Anse", name, 1))
	inFolder(t, files)
	_, out, stderr := call(t.Context(), "map show atoll.map --json --svg atoll.svg")
	pinned.Compare(t, pin, []byte(out))
	picture, _ := os.ReadFile("atoll.svg")
	if err := xml.Unmarshal(picture, new(struct{})); err != nil || strings.Contains(string(picture), "<script") || !strings.Contains(string(picture), "&lt;script") {
		t.Errorf("%v %s\n%s", err, stderr, picture)
	}
}
