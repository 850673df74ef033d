package sqlite

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"nukerisk/internal/table/journal"
)

const pageSize = 4096

// manyTables returns a database that has several pages of each kind, and the log of each of its tables.
func manyTables(t *testing.T, count int) (file []byte, log []journal.Row) {
	dir := t.TempDir()
	s := must(Open(dir, quiet))
	batch := entries(1, 2, 3)
	batch.Rows[2].Body = strings.Repeat("move ", 100)
	batch.Summary = journal.Summary{JSON: strings.Repeat("summary ", 100), Due: 5}
	for i := range count {
		batch.Members = journal.Members{"host": 1}
		if i%2 == 1 {
			batch.Members[journal.PlayerID(strings.Repeat("guest", 130))] = 2
		}
		must(s.create(fmt.Sprint("key", i), fmt.Sprint("watch", i), batch))
	}
	s.Close()
	return must(os.ReadFile(filepath.Join(dir, FileName))), batch.Rows
}

func TestAZeroedPageCostsOnlyTheGamesOnIt(t *testing.T) {
	const count = 14
	whole, log := manyTables(t, count)
	var refused, repaired, partlyLost int
	for page := range len(whole) / pageSize {
		dir, file := t.TempDir(), bytes.Clone(whole)
		clear(file[page*pageSize:][:pageSize])
		os.WriteFile(filepath.Join(dir, FileName), file, 0o600)
		s, err := Open(dir, quiet)
		if err != nil {
			if refused++; !errors.Is(err, ErrDamaged) || !bytes.Equal(file, must(os.ReadFile(filepath.Join(dir, FileName)))) {
				t.Errorf("page %d: %v, or the file has changed", page, err)
			}
			continue
		}
		list, err := s.Memberships("host")
		if len(list) != count {
			t.Fatalf("page %d: the list has %d games (%v)", page, len(list), err)
		}
		lost := 0
		for i := range count {
			id := s.idOf(fmt.Sprint("watch", i))
			members, got := must(s.Members(id)), must(s.Rows(id))
			if len(got) == 0 || got[0].Number != 1 {
				lost++
			} else if !reflect.DeepEqual(got, log) || members["host"] != 1 || i%2 == 1 && members[journal.PlayerID(strings.Repeat("guest", 130))] != 2 {
				t.Errorf("page %d: game %d passes for whole with %v and %v", page, i, got, members)
			}
		}
		must(s.Due(10))
		for i := range count {
			if err := s.Delete(s.idOf(fmt.Sprint("key", i))); err != nil {
				t.Fatalf("page %d: deleting game %d: %v", page, i, err)
			}
		}
		must(s.create("new", "watch new", entries(1)))
		s.Close()
		if kept, _ := filepath.Glob(filepath.Join(dir, "damaged-*.db")); len(kept) == 1 {
			if repaired++; !bytes.Equal(must(os.ReadFile(kept[0]))[page*pageSize:][:pageSize], make([]byte, pageSize)) {
				t.Errorf("page %d: the original is not kept", page)
			}
		}
		if lost > 0 && lost < count {
			partlyLost++
		}
	}
	// Only the schema, which is a root and two leaves, and its version cannot be done without.
	if leaves := binary.BigEndian.Uint16(whole[103:]) + 1; leaves != 2 {
		t.Fatalf("the schema has %d leaves", leaves)
	}
	if refused > 4 || repaired < 10 || partlyLost < 3 {
		t.Errorf("of %d pages, %d stop the server, %d are repaired, and %d cost some games but not all", len(whole)/pageSize, refused, repaired, partlyLost)
	}
}

func TestAPassingReadErrorChangesNothing(t *testing.T) {
	s := open(t)
	id := must(s.create("key", "watch", entries(1)))
	failures := 1
	err := s.mending(func() error {
		if failures--; failures >= 0 {
			return ErrDamaged
		}
		return nil
	})
	if kept, _ := filepath.Glob(filepath.Join(filepath.Dir(s.path), "damaged-*")); err != nil || len(kept) > 0 || len(must(s.Rows(id))) != 1 {
		t.Errorf("got %v, and the files %q", err, kept)
	}
}
