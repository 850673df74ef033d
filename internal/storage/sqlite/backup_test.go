package sqlite

import (
	"bytes"
	"context"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

func TestABackupOfABusyStoreIsWholeAndPrivate(t *testing.T) {
	s := open(t)
	id := must(s.create("key", "watch", entries(1, 2)))
	var saved atomic.Int64
	var writing sync.WaitGroup
	ctx, stop := context.WithCancel(t.Context())
	defer writing.Wait()
	defer stop()
	writing.Go(func() {
		for n := 3; ctx.Err() == nil && s.Append(id, entries(n, n+1)) == nil; n += 2 {
			saved.Store(int64(n + 1))
		}
	})
	path := filepath.Join(t.TempDir(), "a ?#% backup")
	for range 3 { // each replaces the last
		before := int(saved.Load())
		if err := Backup(t.Context(), filepath.Dir(s.path), path); err != nil {
			t.Fatal(err)
		}
		restored := t.TempDir()
		os.WriteFile(filepath.Join(restored, FileName), must(os.ReadFile(path)), 0o600)
		copied := must(Open(restored, quiet))
		if got := len(must(copied.Rows(id))); got < max(2, before) || got%2 != 0 {
			t.Errorf("the copy has %d entries, of %d saved in pairs", got, before)
		}
		copied.Close()
	}
	if mode := must(os.Stat(path)).Mode(); mode != 0o600 && runtime.GOOS != "windows" {
		t.Errorf("the mode is %v", mode)
	}
	if left := must(os.ReadDir(filepath.Dir(path))); len(left) != 1 {
		t.Errorf("the folder holds %v", left)
	}
}

func TestABackupReplacesOnlyABackup(t *testing.T) {
	s, other := open(t), open(t)
	data, elsewhere := filepath.Dir(s.path), t.TempDir()
	letter := filepath.Join(elsewhere, "letter.txt")
	os.WriteFile(letter, []byte("Dear Blue, about that pact"), 0o600)
	for path, words := range map[string]string{
		s.path: "database itself", s.path + "-wal": "database itself", other.path: "not a backup", letter: "not a backup",
		elsewhere: "not a file", filepath.Join(elsewhere, "no", "copy.db"): "cannot write in",
	} {
		if err := Backup(t.Context(), data, path); err == nil || !strings.Contains(err.Error(), words) {
			t.Errorf("to %s: %v", path, err)
		}
	}
	copied := filepath.Join(elsewhere, "copy.db")
	if err := Backup(t.Context(), elsewhere, copied); err == nil || !strings.Contains(err.Error(), "--data") {
		t.Errorf("from a folder with no games: %v", err)
	}
	interrupted, interrupt := context.WithCancel(t.Context())
	interrupt()
	if err := Backup(interrupted, data, copied); err == nil || len(must(os.ReadDir(elsewhere))) != 1 {
		t.Errorf("an interrupted backup gives %v, and leaves %v", err, must(os.ReadDir(elsewhere)))
	}
}

func TestABackupRemovesWhatAKilledOneLeftButNotWhatARunningOneHas(t *testing.T) {
	s, folder := open(t), t.TempDir()
	running, killed := must(newScratch(folder)), must(newScratch(folder))
	defer running.remove()
	killed.lock.Close()
	older := filepath.Join(folder, scratchPrefix+"of an earlier release")
	os.WriteFile(older, nil, 0o600)
	os.Chtimes(older, time.Time{}, time.Now().Add(-2*time.Hour))
	if err := Backup(t.Context(), filepath.Dir(s.path), filepath.Join(folder, "copy.db")); err != nil {
		t.Fatal(err)
	}
	if left := must(os.ReadDir(folder)); len(left) != 2 || left[0].Name() != filepath.Base(running.dir) {
		t.Errorf("the folder holds %v", left)
	}
}

func TestOnlyAWholeBackupIsRestored(t *testing.T) {
	backupAfter := func(statement string) []byte {
		s := open(t)
		must(s.writer.Exec(statement))
		var whole bytes.Buffer
		if err := BackupTo(t.Context(), filepath.Dir(s.path), &whole); err != nil {
			t.Fatal(err)
		}
		return whole.Bytes()
	}
	good, data := backupAfter("SELECT 1"), t.TempDir()
	zeroed, path := bytes.Clone(good), filepath.Join(data, FileName)
	clear(zeroed[5*pageSize:][:pageSize])
	os.WriteFile(path, []byte("the old one"), 0o600)
	for _, bad := range []struct {
		file  []byte
		words string
	}{
		{nil, "no backup"}, {[]byte("Dear Blue"), "no backup"}, {good[:len(good)/2], "cut short"}, {zeroed, "damaged"},
		{backupAfter("DROP TABLE tables"), "no backup of"},
		{backupAfter("INSERT INTO goose_db_version (version_id, is_applied) VALUES (99, 1)"), "newer release"},
	} {
		if _, err := Restore(t.Context(), data, bytes.NewReader(bad.file)); err == nil || !strings.Contains(err.Error(), bad.words) {
			t.Errorf("got %v, want %q", err, bad.words)
		}
		if left := must(os.ReadDir(data)); string(must(os.ReadFile(path))) != "the old one" || len(left) != 2 { // with the lock
			t.Fatalf("after %q the folder holds %v", bad.words, left)
		}
	}
	aside := must(Restore(t.Context(), data, bytes.NewReader(good)))
	if string(must(os.ReadFile(filepath.Join(aside, FileName)))) != "the old one" || !bytes.Equal(must(os.ReadFile(path)), good) {
		t.Error("the good one is not in place, or the old one is not kept")
	}
}
