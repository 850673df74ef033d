package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"time"

	"modernc.org/sqlite"
)

// repairInterval spares a failing disk: a repair reads and writes the whole database.
const repairInterval = time.Minute

// lastRepair is how the latest repair went.
type lastRepair struct {
	mu  sync.Mutex
	at  time.Time
	err error
}

// mending runs work, and once more after a repair if it meets a damaged page.
// SQLite can neither read past such a page nor delete what it held.
func (s *Store) mending(work func() error) error {
	err := work()
	if isDamage(err) && !s.attached && s.repairIfDue() == nil {
		err = work()
	}
	return explain(err)
}

func (s *Store) repairIfDue() error {
	last := &s.lastRepair
	last.mu.Lock()
	defer last.mu.Unlock()
	if last.at.IsZero() || time.Since(last.at) >= repairInterval {
		if last.err = s.repair(); last.err != nil {
			s.log.Error("the database is damaged and cannot be repaired: free some disk space, or restore a backup", "error", explain(last.err))
		}
		last.at = time.Now()
		s.version.Add(1)
	}
	return last.err
}

// repair replaces the database, in one transaction, with all of it that can be
// read. It keeps the damaged one beside it.
func (s *Store) repair() error {
	// Holding the one writer keeps the database still.
	writer, err := s.writer.Conn(context.Background())
	if err != nil {
		return err
	}
	defer writer.Close()
	// SQLite calls a failed read damage too, so look again with nothing cached.
	damaged, err := connect(s.path, "mode=ro")
	if err != nil {
		return err
	}
	defer damaged.Close()
	var verdict string
	if err := damaged.QueryRow("PRAGMA quick_check(1)").Scan(&verdict); verdict == "ok" || err != nil && !isDamage(err) {
		return err
	}

	salvaged := filepath.Join(filepath.Dir(s.path), "salvaged.db")
	os.Remove(salvaged) // left by a server that was killed
	defer os.Remove(salvaged)
	lost, err := salvage(damaged, salvaged)
	if err != nil {
		return err
	}
	kept := filepath.Join(filepath.Dir(s.path), "damaged-"+time.Now().UTC().Format(fileTime)+".db")
	if err := createPrivate(kept); err != nil {
		return err
	}
	if err := copyPages(writer, pageCopier.NewBackup, kept); err != nil {
		os.Remove(kept)
		return err
	}
	if err := copyPages(writer, pageCopier.NewRestore, salvaged); err != nil {
		os.Remove(kept)
		return err
	}
	s.log.Error("the database was damaged, and has been repaired: check the disk", "tables_lost", lost.tables, "rows_lost", lost.describe(), "original", kept)
	return nil
}

// A pageCopier is the driver's connection, which copies pages without reading what they hold.
type pageCopier interface {
	NewBackup(to string) (*sqlite.Backup, error)
	NewRestore(from string) (*sqlite.Backup, error)
}

func copyPages(conn *sql.Conn, begin func(pageCopier, string) (*sqlite.Backup, error), path string) error {
	return conn.Raw(func(driver any) error {
		copier, ok := driver.(pageCopier)
		if !ok {
			return fmt.Errorf("the driver's %T cannot copy pages", driver)
		}
		copying, err := begin(copier, uri(path, ""))
		if err != nil {
			return err
		}
		const allPages = -1
		_, err = copying.Step(allPages)
		return errors.Join(err, copying.Finish())
	})
}
