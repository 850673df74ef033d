package browser_test

import (
	"errors"
	"fmt"
	"maps"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"nukerisk/internal/app"

	"nukerisk/internal/app/addedmaps"
	"nukerisk/internal/app/progress"
	"nukerisk/internal/storage/browser"
	"nukerisk/internal/table/journal"
	"nukerisk/internal/testkit/browsertest"
	"nukerisk/internal/testkit/storagetest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestContract(t *testing.T) {
	storagetest.Run(t, func(*testing.T) storagetest.Backing {
		db := &browsertest.Memory{}
		return func() (app.Storage, func()) { return must(browser.Open(db)), func() {} }
	})
}

func TestANewerFormatIsLeftAlone(t *testing.T) {
	db := &browsertest.Memory{}
	db.Write(browser.Changes{Put: map[string]string{"format": "3"}})
	if _, err := browser.Open(db); !errors.Is(err, browser.ErrNewer) {
		t.Errorf("got %v", err)
	}
}

var owner = journal.Creator{Player: "owner"}

// A device is a store with one finished game, "game", whose log has a row for each letter of moves.
type device struct {
	*browser.Store
	db *browsertest.Memory
}

func deviceWith(moves string) device {
	db := &browsertest.Memory{}
	d := device{must(browser.Open(db)), db}
	if moves == "" {
		return d
	}
	id := must(d.Create(journal.Keys{Key: "game", WatchKey: "watch"}, owner, journal.Batch{Members: journal.Members{owner.Player: 1}}))
	for i, move := range []rune(moves) {
		must(0, d.Append(id, journal.Batch{Rows: []journal.Row{{Number: i + 1, Body: string(move)}}, Summary: journal.Summary{JSON: `{"phase":"finished"}`}}))
	}
	return d
}

func (d device) export() []byte { return must(d.Export(nil)) }

// holds describes what the device has once it is opened again: each game's moves, and its past games.
func (d device) holds() string {
	s := must(browser.Open(d.db))
	var games []string
	for id := range int64(9) {
		moves := ""
		for _, row := range must(s.Rows(id)) {
			moves += row.Body
		}
		if moves != "" {
			games = append(games, moves)
		}
	}
	return fmt.Sprint(games, " past ", len(must(s.Past(owner.Player, 9))))
}

func (d device) deleted() device {
	must(0, d.Delete(1))
	return d
}

func TestAnImportOnlyAdds(t *testing.T) {
	for name, c := range map[string]struct {
		here, there   device
		games, forked int
		want          string
	}{
		"a new game":              {deviceWith(""), deviceWith("abc"), 1, 0, "[abc] past 0"},
		"the same game":           {deviceWith("abc"), deviceWith("abc"), 0, 0, "[abc] past 0"},
		"an older copy":           {deviceWith("abc"), deviceWith("ab"), 0, 0, "[abc] past 0"},
		"a newer copy":            {deviceWith("ab"), deviceWith("abcd"), 1, 0, "[abcd] past 0"},
		"one that went elsewhere": {deviceWith("abc"), deviceWith("axyz"), 1, 1, "[abc axyz] past 0"},
		"one deleted here":        {deviceWith("abc").deleted(), deviceWith("abc"), 1, 0, "[abc] past 0"},
		"one deleted there":       {deviceWith("abc"), deviceWith("abc").deleted(), 0, 0, "[abc] past 0"},
		"only its record":         {deviceWith(""), deviceWith("abc").deleted(), 0, 0, "[] past 1"},
	} {
		done := must(c.here.Import(c.there.export()))
		if got := c.here.holds(); got != c.want || done.Games != c.games || done.Forked != c.forked {
			t.Errorf("%s: %s after %+v, want %s", name, got, done, c.want)
		}
		before := c.here.db.Values()
		if again := must(c.here.Import(c.there.export())); again.Games > 0 || !maps.Equal(before, c.here.db.Values()) {
			t.Errorf("%s: a second import made changes: %+v", name, again)
		}
	}
}

func TestAnImportKeepsBothMapsOfOneName(t *testing.T) {
	here, there := deviceWith(""), deviceWith("")
	must(here.PutMap(owner, addedmaps.Stored{ID: "my.a", Body: `"here"`}))
	must(there.PutMap(owner, addedmaps.Stored{ID: "my.a", Body: `"there"`}))
	must(there.PutMap(owner, addedmaps.Stored{ID: "my.b", Body: `"new"`}))
	done := must(here.Import(there.export()))
	var got string
	for _, id := range []string{"my.a", "my.a-2", "my.b"} {
		got += must(here.Map(owner.Player, id)).Body
	}
	if got != `"here""there""new"` || done.Maps != 2 {
		t.Errorf("got %s after %+v", got, done)
	}
	if again := must(here.Import(there.export())); again.Maps > 0 {
		t.Errorf("a second import added %d maps", again.Maps)
	}
}

func TestAnExportThatAnEditorHasSavedIsImported(t *testing.T) {
	for name, saved := range map[string]encoding.Encoding{"a mark": unicode.UTF8BOM, "UTF-16": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)} {
		here := deviceWith("")
		must(here.Import(must(saved.NewEncoder().Bytes(append(deviceWith("aéł").export(), "\r\n"...)))))
		if got := here.holds(); got != "[aéł] past 0" {
			t.Errorf("with %s: %s", name, got)
		}
	}
}

func TestAFailedImportChangesNothing(t *testing.T) {
	good := string(deviceWith("abcd").export())
	for text, want := range map[string]string{
		"":                 "not an export",
		"rules classic":    "not an export",
		`{"tables":[]}`:    "not an export",
		good[:len(good)/2]: "damaged or cut short",
		strings.Replace(good, `Export":2`, `Export":3`, 1):     "a newer release",
		strings.Replace(good, `"number":2`, `"number":3`, 1):   "game 1 in it is damaged",
		strings.Replace(good, `"key":"game"`, `"key":"a/"`, 1): "game 1 in it is damaged",
		good: "nothing was changed: no room",
	} {
		here := deviceWith("ab")
		if text == good {
			here.db.Refuse(errors.New("no room"))
		}
		before := here.export()
		if _, err := here.Import([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %q", text, err, want)
		}
		if string(here.export()) != string(before) || here.holds() != "[ab] past 0" {
			t.Errorf("%.40q changed the store", text)
		}
	}
}

func TestAnImportMergesProgress(t *testing.T) {
	here, there := deviceWith(""), deviceWith("")
	must(0, here.AddProgress(owner.Player, progress.Result{Puzzle: "a", Tries: 1, Solved: 5}))
	must(0, here.AddProgress(owner.Player, progress.Result{Puzzle: "b", Tries: 4}))
	for _, id := range []string{"a", "b", "c"} {
		must(0, there.AddProgress(owner.Player, progress.Result{Puzzle: id, Tries: 2, Help: journal.HelpNudge, Solved: 9}))
	}
	done, again := must(here.Import(there.export())), must(here.Import(there.export()))
	got := fmt.Sprint(must(must(browser.Open(here.db)).Results(owner.Player)))
	if got != "[{a 1  5} {b 2 nudge 9} {c 2 nudge 9}]" || done.Puzzles != 2 || again.Puzzles != 0 {
		t.Errorf("got %s after %+v and %+v", got, done, again)
	}
	damaged := strings.Replace(string(there.export()), "nudge", "push", 1)
	if _, err := here.Import([]byte(damaged)); err == nil || !strings.Contains(err.Error(), "puzzle 1 in it is damaged") {
		t.Errorf("a damaged result got %v", err)
	}
}
