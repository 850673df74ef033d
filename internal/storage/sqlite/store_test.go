package sqlite

import (
	"bytes"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"nukerisk/internal/app"
	"nukerisk/internal/app/players"
	"nukerisk/internal/app/progress"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/table/journal"
	"nukerisk/internal/testkit/storagetest"
)

var quiet = slog.New(slog.DiscardHandler)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func open(t *testing.T) *Store {
	s := must(Open(t.TempDir(), quiet))
	t.Cleanup(func() { s.Close() })
	return s
}

func entries(numbers ...int) (batch journal.Batch) {
	for _, n := range numbers {
		batch.Rows = append(batch.Rows, journal.Row{Number: n, At: int64(n), Body: fmt.Sprint("entry ", n)})
	}
	return batch
}

func (s *Store) create(key, watchKey string, batch journal.Batch) (int64, error) {
	return s.Create(journal.Keys{Key: key, WatchKey: watchKey}, journal.Creator{}, batch)
}

func (s *Store) idOf(key string) int64 {
	keys, found, err := s.Find(key)
	if !found {
		panic(fmt.Sprint(key, " is not found: ", err))
	}
	return keys.ID
}

func TestTheContract(t *testing.T) {
	storagetest.Run(t, func(t *testing.T) storagetest.Backing {
		dir := filepath.Join(t.TempDir(), "odd ?#% name")
		os.Mkdir(dir, 0o700)
		return func() (app.Storage, func()) {
			s := must(Open(dir, quiet))
			return s, func() { s.Close() }
		}
	})
}

func TestCommitsAreSynced(t *testing.T) {
	const full, on = 2, 1
	s := open(t)
	for pragma, want := range map[string]int{"synchronous": full, "fullfsync": on, "checkpoint_fullfsync": on} {
		var got int
		if err := s.writer.QueryRow("PRAGMA " + pragma).Scan(&got); err != nil || got != want {
			t.Errorf("%s is %d (%v)", pragma, got, err)
		}
	}
}

func TestAFailingDiskIsNamedAndRecovers(t *testing.T) {
	for _, disk := range []struct {
		fail, mend string
		want       error
	}{
		{"max_page_count = 1", "max_page_count = 100000", ErrFull},
		{"query_only = ON", "query_only = OFF", ErrReadOnly},
	} {
		s := open(t)
		id := must(s.create("key", "watch", entries(1)))
		batch := entries(2, 3)
		batch.Rows[1].Body = strings.Repeat("x", 100_000)

		must(s.writer.Exec("PRAGMA " + disk.fail))
		if err := s.Append(id, batch); err != disk.want || len(must(s.Rows(id))) != 1 {
			t.Errorf("with %s: %v, and %d entries", disk.fail, err, len(must(s.Rows(id))))
		}
		must(s.writer.Exec("PRAGMA " + disk.mend))
		if err := s.Append(id, batch); err != nil {
			t.Errorf("after %s: %v", disk.mend, err)
		}
	}
}

func TestANewerDatabaseIsRefusedUntouched(t *testing.T) {
	dir := t.TempDir()
	s := must(Open(dir, quiet))
	must(s.writer.Exec("INSERT INTO goose_db_version (version_id, is_applied) VALUES (99, 1)"))
	s.Close()
	before := must(os.ReadFile(filepath.Join(dir, FileName)))

	if _, err := Open(dir, quiet); !errors.Is(err, ErrNewer) {
		t.Errorf("opened with %v", err)
	}
	if !bytes.Equal(before, must(os.ReadFile(filepath.Join(dir, FileName)))) {
		t.Error("the file changed")
	}
}

func TestAFileThatIsNoDatabaseIsRefusedUntouched(t *testing.T) {
	dir := t.TempDir()
	path, text := filepath.Join(dir, FileName), strings.Repeat("not a database\n", 100)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := Open(dir, quiet); err == nil || !strings.Contains(err.Error(), path) || string(must(os.ReadFile(path))) != text {
		t.Errorf("opened with %v", err)
	}
}

func TestAFolderHasOneServer(t *testing.T) {
	dir := t.TempDir()
	first := must(Claim(dir))
	if err := first.Announce("http://127.0.0.1:1"); err != nil {
		t.Fatal(err)
	}
	if _, err := Claim(dir); err != ErrInUse || Announced(dir) != "http://127.0.0.1:1" {
		t.Errorf("second claim: %v, announced %q", err, Announced(dir))
	}
	first.Release()
	must(Claim(dir)).Release()
}

func TestPlayersAreBoundedAndOneWithAGameIsNeverForgotten(t *testing.T) {
	defer func(usual int) { maxPlayers = usual }(maxPlayers)
	maxPlayers = 2
	s := open(t)
	enrol := func(id string) error {
		return s.SetCode(players.Link{Device: players.DeviceID(id), Player: journal.PlayerID(id)}, "code of "+id, nil, false)
	}
	must(s.create("key", "watch", journal.Batch{Members: journal.Members{"first": 1, "third": 2}}))
	if err := errors.Join(enrol("first"), enrol("second"), enrol("third")); err != nil {
		t.Fatal(err)
	}
	if err := enrol("fourth"); !api.HasCode(err, api.CodeLimit) {
		t.Errorf("with no room, got %v", err)
	}
	for id, devices := range map[journal.PlayerID]int{"first": 1, "second": 0, "third": 1, "fourth": 0} {
		if got := must(s.Player(id)); got.Devices != devices {
			t.Errorf("%s is %+v", id, got)
		}
	}
}

func TestOnlyTheResultsOfPlayersWithNoCodeGiveWay(t *testing.T) {
	defer func(most int) { maxResults = most }(maxResults)
	maxResults = 2
	s := open(t)
	must(0, s.SetCode(players.Link{Device: "kept", Player: "kept"}, "code", nil, false))
	var left []int
	all := []journal.PlayerID{"kept", "a", "b", "c"}
	for _, player := range append(all, "c", "c") {
		must(0, s.AddProgress(player, progress.Result{Puzzle: "one", Tries: 1}))
	}
	for _, player := range all {
		left = append(left, len(must(s.Results(player))))
	}
	if fmt.Sprint(left) != "[1 0 1 1]" {
		t.Errorf("they have %v results", left)
	}
}
