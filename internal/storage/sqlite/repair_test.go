package sqlite

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"nukerisk/internal/app/addedmaps"
	"nukerisk/internal/app/players"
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

// manyPlayers returns a database in which each player has a name, a second device and a
// map, and every other one has shut his first device out.
func manyPlayers(t *testing.T, count int) []byte {
	dir := t.TempDir()
	s := must(Open(dir, quiet))
	must(s.writer.Exec("PRAGMA synchronous = OFF"))
	for i := range count {
		first, second, code := devicesOf(i)
		player := journal.PlayerID(first)
		err := errors.Join(
			s.SetCode(players.Link{Device: first, Player: player}, code, nil, false),
			s.SetName(player, "name"),
			s.MoveDevice(players.Link{Device: second, Player: journal.PlayerID(second)}, code, func(_, _ players.Side) (*players.Move, error) { return &players.Move{}, nil }))
		if err == nil && i%2 == 1 {
			err = s.Unlink(first)
		}
		if err != nil {
			t.Fatal(err)
		}
		must(s.PutMap(journal.Creator{Player: player}, addedmaps.Stored{ID: "my.map"}))
	}
	s.Close()
	return must(os.ReadFile(filepath.Join(dir, FileName)))
}

func devicesOf(i int) (first, second players.DeviceID, code string) {
	return players.DeviceID(journal.Hash(fmt.Sprint("first", i))), players.DeviceID(journal.Hash(fmt.Sprint("second", i))), journal.Hash(fmt.Sprint("code", i))
}

func TestAZeroedPageCostsNoPlayerLetsNobodyBackInAndIsReported(t *testing.T) {
	const count = 90
	whole := manyPlayers(t, count)
	intact := filepath.Join(t.TempDir(), FileName)
	os.WriteFile(intact, whole, 0o600)
	db := must(connect(intact, "mode=rw"))
	defer db.Close()
	type page struct {
		number, cells int
		name, kind    string
	}
	pages := must(scan(db, func(p *page) []any { return []any{&p.number, &p.cells, &p.name, &p.kind} },
		"SELECT pageno, ncell, name, pagetype FROM dbstat WHERE name IN (SELECT name FROM sqlite_schema WHERE tbl_name IN ('players', 'devices', 'maps'))"))
	if len(pages) < 30 {
		t.Fatalf("they are on only %d pages", len(pages))
	}
	for _, p := range pages {
		dir, file := t.TempDir(), bytes.Clone(whole)
		clear(file[(p.number-1)*pageSize:][:pageSize])
		os.WriteFile(filepath.Join(dir, FileName), file, 0o600)
		var log strings.Builder
		s := must(Open(dir, slog.New(slog.NewTextHandler(&log, nil))))
		if err := s.repair(); err != nil {
			t.Fatalf("%+v: %v", p, err)
		}
		lost := map[string]int{}
		for i := range count {
			first, second, code := devicesOf(i)
			id, kept := journal.PlayerID(first), must(s.Player(journal.PlayerID(first)))
			if wantFirst := []journal.PlayerID{id, ""}[i%2]; must(s.PlayerOf(first)) != wantFirst || must(s.PlayerOf(second)) != id || kept.Code != code {
				t.Fatalf("%+v: player %d is %+v, and his first device speaks for %q", p, i, kept, must(s.PlayerOf(first)))
			}
			if kept.Name == "" {
				lost["players"]++
			}
			lost["maps"] += 1 - len(must(s.MapListings(id)))
		}
		s.Close()
		// A leaf costs its own rows, and the page above the leaves costs them all.
		want, told := map[string]int{"players": 0, "maps": 0}, "rows_lost=none"
		if rows := p.cells; p.name == "players" || p.name == "maps" || p.name == "devices" {
			if p.kind == "internal" {
				rows = count
			}
			if want[p.name], told = rows, fmt.Sprint(p.name, ": ", rows); p.name == "devices" {
				told = "rebuilt without their alerts"
			}
		}
		if lost["players"] != want["players"] || lost["maps"] != want["maps"] || !strings.Contains(log.String(), told) {
			t.Errorf("%+v: it lost %v, and logged %s", p, lost, &log)
		}
	}
}
