package sqlite

import (
	"context"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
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
