package server

import (
	"bytes"
	"net/netip"
	"path/filepath"
	"testing"

	"nukerisk/internal/storage/sqlite"
	"nukerisk/internal/table/journal"
	"nukerisk/internal/testkit/maptest"
)

func TestNoStoredFileGivesAnAddressAway(t *testing.T) {
	// The release that made this database saw no address but the zero one.
	plain := [][]byte{[]byte(journal.Hash("")), []byte(journal.Hash(string(netip.MustParseAddr("127.0.0.1").AsSlice())))}
	if !bytes.Contains(fixture(t, schema4, sqlite.FileName), plain[0]) {
		t.Fatal("the old database has no plain hash to blank")
	}
	r, _ := rigFrom(t, schema4)
	device, backups := r.device(), t.TempDir()
	device.Create(alone)
	uploadMap(t, device, maptest.Conquest())
	if err := sqlite.Backup(t.Context(), r.options.Data, filepath.Join(backups, "copy.db")); err != nil {
		t.Fatal(err)
	}
	r.stop()
	for name, stored := range map[string][]byte{"database": fixture(t, r.options.Data, sqlite.FileName), "backup": fixture(t, backups, "copy.db")} {
		for i, secret := range append(plain, fixture(t, r.options.Data, "key")) {
			if bytes.Contains(stored, secret) {
				t.Errorf("the %s holds secret %d", name, i)
			}
		}
	}
}
