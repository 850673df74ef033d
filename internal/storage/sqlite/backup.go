package sqlite

import (
	"bytes"
	"context"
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
	source, err := filepath.Abs(filepath.Join(dir, FileName))
	if err != nil {
		return err
	}
	if _, err := os.Stat(source); err != nil {
		return fmt.Errorf("no games are saved in %s (name the data folder with --data): %w", dir, errors.Unwrap(err))
	}
	if err := checkReplaceable(source, path); err != nil {
		return err
	}
	partial, err := os.CreateTemp(filepath.Dir(path), ".nukerisk-backup-*")
	if err != nil {
		return fmt.Errorf("cannot write in %s: %w", filepath.Dir(path), errors.Unwrap(err))
	}
	defer os.Remove(partial.Name())
	// Closing a file drops SQLite's locks on it, so it stays open until SQLite is done.
	err = snapshot(ctx, source, partial.Name())
	if err = errors.Join(err, partial.Sync(), partial.Close()); err != nil {
		return fmt.Errorf("cannot copy %s: %w", source, explain(err))
	}
	if err := os.Rename(partial.Name(), path); err != nil {
		return err
	}
	if folder, err := os.Open(filepath.Dir(path)); err == nil {
		folder.Sync() // not every system can
		folder.Close()
	}
	return nil
}

// snapshot reads in one transaction, where SQLite's own backup starts again at each write.
func snapshot(ctx context.Context, source, target string) error {
	target, err := filepath.Abs(target) // or a name could be taken for a URI
	if err != nil {
		return err
	}
	db, err := connect(source, "mode=rw")
	if err != nil {
		return err
	}
	defer db.Close()
	_, err = db.ExecContext(ctx, "VACUUM INTO ?", target)
	return err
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
