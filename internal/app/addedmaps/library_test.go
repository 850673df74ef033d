package addedmaps_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"log/slog"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"nukerisk/internal/app/addedmaps"
	"nukerisk/internal/app/addedmaps/mapfiles"
	"nukerisk/internal/maps/atlas"
	"nukerisk/internal/maps/importer/imported"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/storage/sqlite"
	"nukerisk/internal/table/journal"
	"nukerisk/internal/testkit/boardtest"
	"nukerisk/internal/testkit/maptest"
	"nukerisk/internal/testkit/pinned"
	"nukerisk/internal/text/names"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func partsOf(files maptest.Files) (parts []addedmaps.File) {
	for name, content := range files {
		parts = append(parts, addedmaps.File{Name: name, Content: io.NewSectionReader(bytes.NewReader(content), 0, int64(len(content)))})
	}
	return parts
}

var (
	undrawn = must(mapfiles.Read(partsOf(maptest.Conquest())...))
	atoll   = imported.Unmended(undrawn.Drawn())
)

// atollAs is the same map under another id.
func atollAs(id string) *imported.Map {
	m := *atoll.Map
	m.ID = id
	return &imported.Map{Map: &m}
}

func newLibrary(t *testing.T, quota addedmaps.Quota) *addedmaps.Library {
	db := must(sqlite.Open(t.TempDir(), slog.New(slog.DiscardHandler)))
	t.Cleanup(func() { db.Close() })
	return addedmaps.New(db, quota)
}

func ids(s *addedmaps.Library, device journal.PlayerID) string {
	return strings.Join(names.Of(must(s.List(device)), func(m api.ListedMap) string { return m.Info.ID }), " ")
}

var ann, ben, cat = journal.Creator{Player: "ann", Address: "home"}, journal.Creator{Player: "ben", Address: "home"}, journal.Creator{Player: "cat", Address: "away"}

func TestFilesComeLooseOrZipped(t *testing.T) {
	files := maptest.Conquest()
	for name, given := range map[string]maptest.Files{
		"a zip":               {"all.ZIP": files.Zip()},
		"a map, and a zip":    {"atoll.map": files["atoll.map"], "art.zip": maptest.Files{"atoll.png": files["atoll.png"]}.Zip()},
		"a saved game beside": {"atoll.map": files["atoll.map"], "atoll.png": files["atoll.png"], "game.nrisk": nil},
	} {
		if im, err := mapfiles.Read(partsOf(given)...); err != nil || !reflect.DeepEqual(im, undrawn) {
			t.Errorf("%s gave another map: %v", name, err)
		}
	}
	for want, given := range map[string]maptest.Files{
		"atoll.png: there is no map here: its file ends in .map or .nrisk": {"atoll.png": nil},
		"bad.nrisk:2: ": {"bad.nrisk": []byte("map bad\ncontinent wild 1\n")},
	} {
		if _, err := mapfiles.Read(partsOf(given)...); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestTheManualsMapsAreGood(t *testing.T) {
	blocks := strings.Split(string(must(os.ReadFile("../../../docs/maps.md"))), "```\n")
	for name, start := range map[string]string{"strait.nrisk": "map strait", "strait.map": "[Map]"} {
		text := blocks[slices.IndexFunc(blocks, func(block string) bool { return strings.HasPrefix(block, start) })]
		im, err := mapfiles.Read(partsOf(maptest.Files{name: []byte(text)})...)
		if err != nil || im.Map.Title != "Strait" || len(im.Map.Board.Territories) != 6 {
			t.Errorf("%s: got %+v, %v", name, im, err)
		}
	}
}

func TestAnUploadedMapIsItsOwnersAlone(t *testing.T) {
	s := newLibrary(t, addedmaps.DefaultQuota)
	must(s.Add(journal.Creator{Player: addedmaps.Everybody}, atoll, ""))
	must(s.Add(ann, atoll, ""))
	if ids(s, "ann") != "my.atoll atoll" || ids(s, "ben") != "atoll" {
		t.Errorf("ann has %q, and ben %q", ids(s, "ann"), ids(s, "ben"))
	}
	if found := must(s.Find("ann", "my.atoll")); found.Map.ID != "my.atoll" || !reflect.DeepEqual(found.Map.Board, atoll.Map.Board) ||
		!reflect.DeepEqual(found.Map.Drawing, atoll.Map.Drawing) {
		t.Error("the map came back changed")
	}
	_, err := s.Find("ben", "my.atoll")
	for _, err := range []error{err, s.Remove("ben", "my.atoll"), s.Remove("ben", "atoll")} {
		if !errors.Is(err, addedmaps.ErrNoMap) {
			t.Errorf("ben got %v", err)
		}
	}
	if err := s.Remove("ann", "my.atoll"); err != nil || ids(s, "ann") != "atoll" {
		t.Errorf("after deleting, ann has %q: %v", ids(s, "ann"), err)
	}
}

func TestQuotas(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newLibrary(t, addedmaps.Quota{All: 4, Device: 2, Address: 3})
		add := func(owner journal.Creator, id, refusal string) {
			t.Helper()
			if _, err := s.Add(owner, atollAs(id), ""); (err == nil) != (refusal == "") || err != nil && !strings.Contains(err.Error(), refusal) {
				t.Errorf("%s adds %s: got %v, want %q", owner.Player, id, err, refusal)
			}
			time.Sleep(time.Hour)
		}
		add(journal.Creator{Player: addedmaps.Everybody}, "installed", "")
		add(ann, "a", "")
		add(ann, "b", "")
		add(ann, "c", "device has its limit of 2")
		if !must(s.Add(ann, atollAs("b"), "")).Replaced {
			t.Error("a map of the same name is not said to replace")
		}
		add(ben, "a", "")
		add(ben, "b", "network has added its limit of 3")
		add(cat, "a", "")
		add(cat, "b", "server has its limit of 4")
		time.Sleep(addedmaps.StaleAfter)
		if err := s.Touch("ann", "my.a"); err != nil {
			t.Fatal(err)
		}
		add(cat, "b", "")
		if ids(s, "ann") != "my.a installed" {
			t.Errorf("ann is left with %q", ids(s, "ann"))
		}
	})
}

func TestWhatCannotBeKept(t *testing.T) {
	s := newLibrary(t, addedmaps.DefaultQuota)
	intricate, drawing := atollAs("fine"), *atoll.Map.Drawing
	drawing.Frontiers = strings.Repeat("M0 0", addedmaps.MaxBody/4)
	intricate.Map.Drawing = &drawing
	world, _ := atlas.BuiltIn("world")
	for want, im := range map[string]*imported.Map{"too intricate": intricate, "built in": imported.Unmended(world)} {
		if _, err := s.Add(ann, im, ""); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestASavedGamesBoardIsRecognisedOnlyIfItIsTheSame(t *testing.T) {
	s := newLibrary(t, addedmaps.DefaultQuota)
	must(s.Add(ann, atoll, ""))
	other := *boardtest.Random(7, 1)
	other.MapID = "atoll"
	if s.Recognise("ann", atoll.Map.Board) == nil || s.Recognise("ben", atoll.Map.Board) != nil || s.Recognise("ann", &other) != nil {
		t.Error("the wrong boards were recognised")
	}
}

// The pinned file is a map as the first release with maps stored it. It was written by this test, and is never made again.
func TestAStoredMapKeepsItsFormat(t *testing.T) {
	const file = "testdata/stored-v1.jsonl"
	stored := atlas.Stored{Map: atoll.Map}
	if text, err := os.ReadFile(file); err == nil {
		if err := json.Unmarshal(text, &stored); err != nil {
			t.Fatal(err)
		}
	}
	pinned.Compare(t, file, append(must(json.Marshal(stored)), '\n'))
}

func TestAMapIsReplacedOnlyOnItsOwnersWord(t *testing.T) {
	text := maptest.Conquest()["atoll.map"]
	for name, files := range map[string]maptest.Files{
		"no picture":        {"atoll.map": text},
		"a damaged picture": {"atoll.map": text, "atoll.png": maptest.Conquest()["atoll.png"][:99]},
		"a saved game":      {"game.nrisk": []byte("rules classic\nplayers red blue\n" + notation.FormatMap(atoll.Map.Board))},
	} {
		s, poorer := newLibrary(t, addedmaps.DefaultQuota), must(mapfiles.Read(partsOf(files)...))
		must(s.Add(ann, atoll, ""))
		if _, err := s.Add(ann, poorer, ""); !api.HasCode(err, api.CodeConflict) || !strings.Contains(err.Error(), "7 shapes. The new one differs, and has 7 territories and no shapes") {
			t.Errorf("with %s: %v", name, err)
		}
		if _, err := s.Add(ann, poorer, "yes"); !api.HasCode(err, api.CodeInvalid) {
			t.Errorf("with %s and no clear word: %v", name, err)
		}
		for range 2 {
			if kept := must(s.Add(ann, poorer, api.IfTakenKeep)).Map.Info; kept.Title != "Atoll (2)" || must(s.Find("ann", kept.ID)).Map.ID != "my.atoll-2" {
				t.Errorf("with %s, it is kept as %+v", name, kept)
			}
		}
		if ids(s, "ann") != "my.atoll my.atoll-2" || must(s.Find("ann", "my.atoll")).Shapes != 7 {
			t.Errorf("with %s, the first is not kept among %q", name, ids(s, "ann"))
		}
		if !must(s.Add(ann, poorer, api.IfTakenReplace)).Replaced || must(s.Find("ann", "my.atoll")).Shapes != 0 {
			t.Errorf("with %s, it is not replaced when asked", name)
		}
		if s.Remove("ann", "my.atoll"); s.Recognise("ann", poorer.Map.Board) == nil {
			t.Errorf("with %s, a game on the numbered map does not find it", name)
		}
	}
}

func TestFileNamesInAnotherScriptAreToldApart(t *testing.T) {
	s := newLibrary(t, addedmaps.DefaultQuota)
	titles := []string{"Европа", "Сибирь", "Европа 2", "Сибирь 2", "日本", strings.Repeat("long", 20) + "ж", strings.Repeat("long", 20) + "я"}
	for _, title := range titles {
		im := must(mapfiles.Read(partsOf(maptest.Files{title + ".map": maptest.Conquest()["atoll.map"]})...))
		if added := must(s.Add(ann, im, "")); added.Replaced || !strings.EqualFold(added.Map.Info.Title, title) || s.Recognise("ann", im.Map.Board).ID != added.Map.Info.ID {
			t.Errorf("%s is added as %+v", title, added.Map.Info)
		}
	}
}
