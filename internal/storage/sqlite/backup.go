package sqlite

import (
	"bytes"
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// Backup writes the database in dir to one file that only its owner can read.
// The copy is of one moment, and a server may be writing meanwhile. An earlier
// backup at path is replaced only by a whole one.
func Backup(ctx context.Context, dir, path string) error {
	source, err := databaseIn(dir)
	if err != nil {
		return err
	}
	if err := checkReplaceable(source, path); err != nil {
		return err
	}
	partial, err := newScratch(filepath.Dir(path))
	if err != nil {
		return err
	}
	defer partial.remove()
	if err := snapshotToFile(ctx, source, partial.database()); err != nil {
		return fmt.Errorf("cannot copy %s to %s: %w", source, filepath.Dir(path), explain(err))
	}
	return putInPlace(partial.database(), path)
}

// BackupTo is [Backup] to a stream. It needs no room on any disk: if the
// temporary folder cannot take the copy, that is made in memory.
func BackupTo(ctx context.Context, dir string, out io.Writer) error {
	source, err := databaseIn(dir)
	if err != nil {
		return err
	}
	if partial, err := newScratch(os.TempDir()); err == nil {
		defer partial.remove()
		if snapshotToFile(ctx, source, partial.database()) == nil {
			return copyFile(out, partial.database())
		}
	}
	whole, err := snapshotInMemory(ctx, source)
	if err != nil {
		return fmt.Errorf("cannot copy %s: %w", source, explain(err))
	}
	_, err = out.Write(whole)
	return err
}

func copyFile(out io.Writer, path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	_, err = io.Copy(out, file)
	return err
}

func databaseIn(dir string) (string, error) {
	path, err := filepath.Abs(filepath.Join(dir, FileName))
	if err != nil {
		return "", err
	}
	if _, err := os.Stat(path); err != nil {
		return "", fmt.Errorf("no games are saved in %s (name the data folder with --data): %w", dir, errors.Unwrap(err))
	}
	return path, nil
}

func snapshotToFile(ctx context.Context, source, target string) error {
	target, err := filepath.Abs(target) // or a name could be taken for a URI
	if err != nil {
		return err
	}
	return snapshot(ctx, source, target)
}

func snapshotInMemory(ctx context.Context, source string) (whole []byte, err error) {
	// The connections of one process share a database of this kind by its name, for as long as one is open.
	target := "file:/" + rand.Text() + "?vfs=memdb"
	db, err := sql.Open("sqlite", target)
	if err != nil {
		return nil, err
	}
	defer db.Close()
	conn, err := db.Conn(ctx)
	if err != nil {
		return nil, err
	}
	defer conn.Close()
	if err := snapshot(ctx, source, target); err != nil {
		return nil, err
	}
	err = conn.Raw(func(driver any) error {
		serialiser, ok := driver.(interface{ Serialize() ([]byte, error) })
		if !ok {
			return fmt.Errorf("the driver's %T cannot give a database as bytes", driver)
		}
		whole, err = serialiser.Serialize()
		return err
	})
	return whole, err
}

// snapshot reads in one transaction, where SQLite's own backup starts again at each write.
func snapshot(ctx context.Context, source, target string) error {
	db, err := openToRead(ctx, source, "mode=rw")
	if err != nil {
		// With no server, a reader has to make the index of the write-ahead log, for which a
		// full disk has no room. One that has the database to itself keeps that in memory.
		if db, _ = openToRead(ctx, source, "mode=rw&_pragma=locking_mode(EXCLUSIVE)"); db == nil {
			return err
		}
	}
	defer db.Close()
	_, err = db.ExecContext(ctx, "VACUUM INTO ?", target)
	return err
}

func openToRead(ctx context.Context, path, options string) (*sql.DB, error) {
	db, err := connect(path, options)
	if err != nil {
		return nil, err
	}
	if err := db.QueryRowContext(ctx, "SELECT count(*) FROM sqlite_schema").Scan(new(int)); err != nil {
		db.Close()
		return nil, err
	}
	return db, nil
}

// checkReplaceable lets a backup replace nothing but an empty file or another backup.
func checkReplaceable(source, path string) error {
	if folder, name := filepath.Split(path); sameFile(filepath.Dir(source), filepath.Clean(folder)) && slices.Contains(databaseFiles(FileName), name) || sameFile(source, path) {
		return fmt.Errorf("%s is the database itself: name another file", path)
	}
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		return fmt.Errorf("%s is not a file: name the copy, as in %s", path, filepath.Join("backups", FileName))
	case info.Size() > 0 && !looksLikeBackup(path):
		return fmt.Errorf("%s exists and is not a backup, so it is left as it is: name another file", path)
	}
	return nil
}

func sameFile(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}

// looksLikeBackup reads SQLite's header: its name, its page size, and then 1 for
// a file with no write-ahead log. A database that has been served has a 2 there.
func looksLikeBackup(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	var header [19]byte
	_, err = io.ReadFull(file, header[:])
	return err == nil && bytes.HasPrefix(header[:], []byte("SQLite format 3\x00")) && header[18] == 1
}
