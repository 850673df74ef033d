// Package store keeps tables in SQLite, each as a numbered log. What a write
// reports as done is on disk.
package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"sync"

	"github.com/pressly/goose/v3"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// FileName is the database's name in the data folder.
const FileName = "nukerisk.db"

//go:embed migrations/*.sql
var migrations embed.FS

var (
	ErrNotFound = errors.New("there is no such table")
	ErrNewer    = errors.New("it was made by a newer release of nukerisk")
	ErrFull     = errors.New("the disk is full")
	ErrReadOnly = errors.New("the disk is read-only")
	ErrClosed   = errors.New("the server is shutting down")
)

// Store is an open database. It is safe for concurrent use.
type Store struct {
	reader, writer *sql.DB
	statements     statements

	writes  chan *write
	closing chan struct{}
	running sync.WaitGroup
}

// Open opens the database in dir, making or migrating it as needed.
func Open(dir string) (*Store, error) {
	path, err := filepath.Abs(filepath.Join(dir, FileName))
	if err != nil {
		return nil, err
	}
	s := &Store{writes: make(chan *write), closing: make(chan struct{})}
	if err := s.open(path); err != nil {
		return nil, fmt.Errorf("cannot open %s: %w", path, errors.Join(explain(err), s.Close()))
	}
	s.running.Go(s.commitLoop)
	return s, nil
}

func (s *Store) open(path string) (err error) {
	// SQLite would let the machine's other users read the seeds.
	file, err := os.OpenFile(path, os.O_CREATE|os.O_RDONLY, 0o600)
	if err != nil {
		return err
	}
	file.Close()
	if s.reader, err = connect(path, "mode=ro"); err != nil {
		return err
	}
	s.reader.SetMaxOpenConns(2)
	if s.writer, err = connect(path, "_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_pragma=foreign_keys(ON)"); err != nil {
		return err
	}
	s.writer.SetMaxOpenConns(1)
	if err := s.migrate(); err != nil {
		return err
	}
	return s.statements.prepare(s.writer)
}

// connect touches nothing: the file is opened by the first query.
func connect(path, options string) (*sql.DB, error) {
	file := url.URL{Scheme: "file", Path: filepath.ToSlash(path), RawQuery: "_pragma=busy_timeout(5000)&" + options}
	if file.Path[0] != '/' { // a Windows drive
		file.Path = "/" + file.Path
	}
	return sql.Open("sqlite", file.String())
}

func (s *Store) migrate() error {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(goose.DialectSQLite3, s.writer, files)
	if err != nil {
		return err
	}
	// The version is read without the writer, which would checkpoint a newer file.
	var version int
	err = s.reader.QueryRow("SELECT max(version_id) FROM " + goose.DefaultTablename).Scan(&version)
	if known := len(provider.ListSources()); err == nil && version > known {
		return fmt.Errorf("%w (schema %d; this release knows %d): upgrade, or use another --data folder", ErrNewer, version, known)
	}
	_, err = provider.Up(context.Background())
	return err
}

// Close finishes the writes under way and closes the database.
func (s *Store) Close() (err error) {
	close(s.closing)
	s.running.Wait()
	// The writer goes last, so that it folds the write-ahead log into the file.
	for _, db := range []*sql.DB{s.reader, s.writer} {
		if db != nil {
			err = errors.Join(err, db.Close())
		}
	}
	return err
}

// explain puts the failures that a host can mend into plain words.
func explain(err error) error {
	var failure *sqlite.Error
	if !errors.As(err, &failure) {
		return err
	}
	const primaryCode = 0xff
	switch failure.Code() & primaryCode {
	case sqlite3.SQLITE_FULL:
		return ErrFull
	case sqlite3.SQLITE_READONLY:
		return ErrReadOnly
	case sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN:
		return fmt.Errorf("the disk is full, read-only or failing: %w", err)
	}
	return err
}
