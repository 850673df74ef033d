// Package sqlite is the storage of a server: one SQLite file, with the tables, the players,
// the added maps and the outbox of alerts. What a write reports as done is on disk.
package sqlite

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"net/url"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"

	"github.com/pressly/goose/v3"
)

// FileName is the database's name in the data folder.
const FileName = "nukerisk.db"

// fileTime is the date in the name of a file that is set aside.
const fileTime = "20060102-150405"

//go:embed migrations/*.sql
var migrations embed.FS

// Store is an open database. It is safe for concurrent use.
type Store struct {
	path           string
	log            *slog.Logger
	reader, writer *sql.DB
	statements     statements
	// attached says that another process may have the database open too.
	attached bool

	writes  chan *write
	closing chan struct{}
	posted  chan struct{}
	running sync.WaitGroup
	// failing says that a write has failed since Health last found the disk well.
	failing    atomic.Bool
	probing    sync.Mutex
	lastRepair lastRepair
	// version counts the commits and repairs that have ended.
	version atomic.Int64
	nextDue atomic.Pointer[nextDue]
}

// Open opens the database in dir, making or migrating it as needed.
func Open(dir string, log *slog.Logger) (*Store, error) {
	path, err := filepath.Abs(filepath.Join(dir, FileName))
	if err != nil {
		return nil, err
	}
	s := &Store{path: path, log: log, writes: make(chan *write), closing: make(chan struct{}), posted: make(chan struct{}, 1)}
	if err := s.open(); err != nil {
		return nil, fmt.Errorf("cannot open %s: %w", path, errors.Join(explain(err), s.Close()))
	}
	s.running.Go(s.commitLoop)
	return s, nil
}

// durably has each commit wait for the disk itself: on macOS a plain sync reaches only its cache.
const durably = "_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_pragma=fullfsync(ON)&_pragma=checkpoint_fullfsync(ON)"

func (s *Store) open() (err error) {
	if err := checkWritable(s.path); err != nil {
		return err
	}
	if err := s.setAsideStrayLog(); err != nil {
		return err
	}
	if err := createPrivate(s.path); err != nil {
		return err
	}
	if s.reader, err = connect(s.path, "mode=ro"); err != nil {
		return err
	}
	s.reader.SetMaxOpenConns(2)
	if s.writer, err = connect(s.path, durably+"&_pragma=foreign_keys(ON)"); err != nil {
		return err
	}
	s.writer.SetMaxOpenConns(1)
	if err := s.mending(s.migrate); errors.Is(err, ErrDamaged) {
		return fmt.Errorf("%w: put a backup in place with \"nukerisk restore\", or use another --data folder", err)
	} else if err != nil {
		return err
	}
	return s.statements.prepare(s.writer)
}

// databaseFiles are a database, its write-ahead log and that log's index.
func databaseFiles(path string) []string { return []string{path, path + "-wal", path + "-shm"} }

// checkWritable finds what SQLite would open read-only, without a word and for good.
func checkWritable(path string) error {
	for _, name := range databaseFiles(path) {
		if file, err := os.OpenFile(name, os.O_RDWR, 0); err == nil {
			file.Close()
		} else if !errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("no move could be saved, because %s cannot be written (%w): let this user write to it, or use another --data folder", filepath.Base(name), errors.Unwrap(err))
		}
	}
	return nil
}

// createPrivate makes a file if there is none. SQLite would let the machine's other users read the seeds.
func createPrivate(path string) error {
	file, err := os.OpenFile(path, os.O_CREATE|os.O_RDONLY, 0o600)
	if err != nil {
		return err
	}
	return file.Close()
}

// connect touches nothing: the file is opened by the first query.
func connect(path, options string) (*sql.DB, error) { return sql.Open("sqlite", uri(path, options)) }

func uri(path, options string) string {
	file := url.URL{Scheme: "file", Path: filepath.ToSlash(path), RawQuery: "_pragma=busy_timeout(5000)&" + options}
	if file.Path[0] != '/' { // a Windows drive
		file.Path = "/" + file.Path
	}
	return file.String()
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
	version, err := schemaOf(s.reader)
	if isDamage(err) {
		return err
	} else if err := checkKnown(version); err != nil {
		return fmt.Errorf("%w: upgrade, or use another --data folder", err)
	}
	if _, err = provider.Up(context.Background()); err == nil && 0 < version && version < keyedAddresses {
		s.scrub()
	}
	return err
}

func schemaOf(db *sql.DB) (version int, err error) {
	err = db.QueryRow("SELECT max(version_id) FROM " + goose.DefaultTablename).Scan(&version)
	return version, err
}

func checkKnown(version int) error {
	if known, _ := migrations.ReadDir("migrations"); version > len(known) {
		return fmt.Errorf("%w (schema %d; this release knows %d)", ErrNewer, version, len(known))
	}
	return nil
}

// keyedAddresses is the schema whose migration blanks the plain hashes of addresses.
const keyedAddresses = 5

// scrub rewrites the file, in whose free space deleted values linger. The server can do without that.
func (s *Store) scrub() {
	if _, err := s.writer.Exec("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)"); err != nil {
		s.log.Warn("cannot rewrite the database, so its free space may hold old hashes of addresses; a backup holds none", "error", explain(err))
	}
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
