package sqlite

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"
)

const scratchPrefix = ".nukerisk-backup-"

// A scratch is a private folder for a copy of the database that is not yet whole.
// It is locked while it is in use, so one that a killed process has left can be told.
type scratch struct {
	dir  string
	lock *flock.Flock
}

func scratchAt(dir string) scratch { return scratch{dir, flock.New(filepath.Join(dir, "lock"))} }

// newScratch makes one in a folder, with an empty database, and removes those that were left there.
func newScratch(parent string) (scratch, error) {
	removeLeftovers(parent)
	dir, err := os.MkdirTemp(parent, scratchPrefix)
	if err != nil {
		return scratch{}, fmt.Errorf("cannot write in %s: %w", parent, errors.Unwrap(err))
	}
	s := scratchAt(dir)
	if err = s.lock.Lock(); err == nil {
		err = createPrivate(s.database())
	}
	if err != nil {
		s.remove()
		return scratch{}, fmt.Errorf("cannot write in %s: %w", parent, err)
	}
	return s, nil
}

func (s scratch) database() string { return filepath.Join(s.dir, FileName) }

func (s scratch) remove() {
	s.lock.Close()
	os.RemoveAll(s.dir)
}

func removeLeftovers(parent string) {
	entries, _ := os.ReadDir(parent)
	for _, entry := range entries {
		info, err := entry.Info()
		if err != nil || !strings.HasPrefix(entry.Name(), scratchPrefix) {
			continue
		}
		s, isOld := scratchAt(filepath.Join(parent, entry.Name())), time.Since(info.ModTime()) > time.Hour
		if !info.IsDir() { // an earlier release's, which had no lock
			if isOld {
				os.Remove(s.dir)
			}
			continue
		}
		// One with no database yet may be about to be locked.
		if _, err := os.Stat(s.database()); err == nil || isOld {
			if free, _ := s.lock.TryLock(); free {
				s.remove()
			}
		}
	}
}

// putInPlace makes a whole file the one at a path, in a way that outlasts a loss of power.
func putInPlace(whole, path string) error {
	file, err := os.OpenFile(whole, os.O_RDWR, 0)
	if err != nil {
		return err
	}
	if err := errors.Join(file.Sync(), file.Close()); err != nil {
		return err
	}
	if err := os.Rename(whole, path); err != nil {
		return err
	}
	syncFolder(filepath.Dir(path))
	return nil
}

func syncFolder(dir string) {
	if folder, err := os.Open(dir); err == nil {
		folder.Sync() // not every system can
		folder.Close()
	}
}
