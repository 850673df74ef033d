package sqlite

import (
	"bytes"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"testing"

	"nukerisk/internal/table"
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

func entries(numbers ...int) (batch table.Batch) {
	for _, n := range numbers {
		batch.Entries = append(batch.Entries, table.Entry{Number: n, At: int64(n), Body: fmt.Sprint("entry ", n)})
	}
	return batch
}

func TestATableSurvivesReopening(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "odd ?#% name")
	defer must(Claim(dir)).Release()
	s := must(Open(dir, quiet))
	first := entries(1)
	first.Members, first.Cover = map[string]int{"laptop": 1}, table.Cover{Summary: "lobby", Due: 50}
	id := must(s.Create("key", "watch", first))
	if err := errors.Join(s.Append(id, entries(2, 3)), s.Close()); err != nil {
		t.Fatal(err)
	}

	s = must(Open(dir, quiet))
	defer s.Close()
	if got := must(s.Find("watch")); got != (table.Keys{ID: id, Key: "key", WatchKey: "watch"}) {
		t.Errorf("found %+v", got)
	}
	if got := must(s.Entries(id)); !reflect.DeepEqual(got, entries(1, 2, 3).Entries) {
		t.Errorf("entries are %+v", got)
	}
	if got := must(s.Memberships("laptop")); len(got) != 1 || got[0] != (table.Membership{Key: "key", Person: 1, Summary: "lobby", Updated: got[0].Updated}) || got[0].Updated == 0 {
		t.Errorf("memberships are %+v", got)
	}
	if early, late := must(s.Due(49)), must(s.Due(50)); len(early) != 0 || len(late) != 1 {
		t.Errorf("due early %v and late %v", early, late)
	}
	if got := must(s.Memberships("stranger")); got != nil {
		t.Errorf("a stranger has %+v", got)
	}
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

func TestDeletingLeavesNothing(t *testing.T) {
	s := open(t)
	id := must(s.Create("key", "watch", table.Batch{Entries: entries(1).Entries, Members: map[string]int{"laptop": 1}}))
	if err := s.Delete(id); err != nil {
		t.Fatal(err)
	}
	if _, err := s.Find("key"); err != ErrNotFound || len(must(s.Entries(id)))+len(must(s.Members(id)))+must(s.Usage(Opener{}, nil)).All != 0 {
		t.Errorf("something is left (%v)", err)
	}
}

func TestABadBatchFailsWholeAndAlone(t *testing.T) {
	s := open(t)
	var writers sync.WaitGroup
	for i := range 40 {
		writers.Go(func() {
			id := must(s.Create(fmt.Sprint("key", i), fmt.Sprint("watch", i), entries(1)))
			batch, want := entries(2, 3), 3
			if i%4 == 0 {
				batch, want = entries(2, 1), 1
			}
			err := s.Append(id, batch)
			if got := len(must(s.Entries(id))); got != want || (err == nil) != (want == 3) {
				t.Errorf("table %d has %d entries, want %d (%v)", i, got, want, err)
			}
		})
	}
	writers.Wait()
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
		id := must(s.Create("key", "watch", entries(1)))
		batch := entries(2, 3)
		batch.Entries[1].Body = strings.Repeat("x", 100_000)

		must(s.writer.Exec("PRAGMA " + disk.fail))
		if err := s.Append(id, batch); err != disk.want || len(must(s.Entries(id))) != 1 {
			t.Errorf("with %s: %v, and %d entries", disk.fail, err, len(must(s.Entries(id))))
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
	enrol := func(id string) error { return s.SetCode(Link{Device: id, Player: id}, "code of "+id, nil) }
	must(s.Create("key", "watch", table.Batch{Members: map[string]int{"first": 1, "third": 2}}))
	if err := errors.Join(enrol("first"), enrol("second"), enrol("third")); err != nil {
		t.Fatal(err)
	}
	if err := enrol("fourth"); err != errTooManyPlayers {
		t.Errorf("with no room, got %v", err)
	}
	for id, devices := range map[string]int{"first": 1, "second": 0, "third": 1, "fourth": 0} {
		if got := must(s.Player(id)); got.Devices != devices {
			t.Errorf("%s is %+v", id, got)
		}
	}
}

func TestAWriteIsSeenByTheNextLookForTablesThatAreDue(t *testing.T) {
	s := open(t)
	id := must(s.Create("key", "watch", table.Batch{Cover: table.Cover{Due: 100}}))
	before, at := must(s.Due(99)), must(s.Due(100))
	s.Append(id, table.Batch{Cover: table.Cover{Due: 5}})
	if sooner := must(s.Due(5)); len(before) != 0 || len(at) != 1 || len(sooner) != 1 {
		t.Errorf("due are %v, %v and %v", before, at, sooner)
	}
}
