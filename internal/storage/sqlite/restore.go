package sqlite

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

// Restore puts a backup in place of the database in dir, once it has found it whole. The old
// files are set aside in the folder that it returns, if there were any. Certificates and the key stay.
func Restore(ctx context.Context, dir string, backup io.Reader) (aside string, err error) {
	return restore(ctx, dir, func(path string) error { return fill(path, backup) })
}

// RestoreFile is [Restore] from a path. That may also be a database that has been
// set aside, whose latest moves are in the write-ahead log beside it.
func RestoreFile(ctx context.Context, dir, backup string) (aside string, err error) {
	if _, err := os.Stat(backup); err != nil {
		return "", fmt.Errorf("cannot read %s: %w", backup, errors.Unwrap(err))
	}
	return restore(ctx, dir, func(path string) error {
		err := fillFrom(path, backup)
		if _, noLog := os.Stat(backup + "-wal"); err == nil && noLog == nil && !looksLikeBackup(backup) {
			err = fillFrom(path+"-wal", backup+"-wal")
		}
		return err
	})
}

func fill(path string, from io.Reader) error {
	file, err := os.OpenFile(path, os.O_CREATE|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, from)
	return errors.Join(err, file.Close())
}

func fillFrom(path, source string) error {
	file, err := os.Open(source)
	if err != nil {
		return err
	}
	defer file.Close()
	return fill(path, file)
}

func restore(ctx context.Context, dir string, fetch func(path string) error) (aside string, err error) {
	if dir, err = filepath.Abs(dir); err != nil {
		return "", err
	}
	folder, err := Claim(dir)
	if errors.Is(err, ErrInUse) {
		return "", fmt.Errorf("%w: stop the server first", err)
	} else if err != nil {
		return "", err
	}
	defer folder.Release()
	giveToOwnerOf(dir, folder.lock.Path())
	partial, err := newScratch(dir)
	if err != nil {
		return "", err
	}
	defer partial.remove()
	if err = fetch(partial.database()); err == nil {
		err = checkWhole(ctx, partial.database())
	}
	if err != nil {
		return "", fmt.Errorf("nothing was restored: %w", err)
	}
	giveToOwnerOf(dir, partial.database())
	path := filepath.Join(dir, FileName)
	if aside, err = setAside(dir, databaseFiles(path)...); err != nil {
		return aside, err
	}
	return aside, putInPlace(partial.database(), path)
}

// checkWhole reads every page of a database, and leaves it as one file.
func checkWhole(ctx context.Context, path string) error {
	db, err := connect(path, "mode=rw")
	if err != nil {
		return err
	}
	defer db.Close()
	var verdict string
	if err := db.QueryRowContext(ctx, "PRAGMA integrity_check(1)").Scan(&verdict); err != nil && !isDamage(err) {
		return explain(err)
	} else if verdict != "ok" {
		return errors.New("the file is damaged, cut short, or no backup")
	}
	version, err := schemaOf(db)
	if err == nil {
		err = db.QueryRowContext(ctx, "SELECT count(watch_key) FROM tables").Scan(new(int))
	}
	if err != nil {
		return errors.New("the file is no backup of nukerisk's")
	} else if err := checkKnown(version); err != nil {
		return fmt.Errorf("%w: upgrade first", err)
	}
	_, err = db.ExecContext(ctx, "PRAGMA journal_mode = DELETE")
	return explain(err)
}

// setAside moves those of some files that exist to a new folder in dir, and returns that, or "" if none does.
func setAside(dir string, paths ...string) (aside string, err error) {
	for _, path := range paths {
		if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if aside == "" {
			if aside, err = os.MkdirTemp(dir, "replaced-"+time.Now().UTC().Format(fileTime)+"-"); err != nil {
				return "", err
			}
			giveToOwnerOf(dir, aside)
			defer syncFolder(dir)
			defer syncFolder(aside)
		}
		if err := os.Rename(path, filepath.Join(aside, filepath.Base(path))); err != nil {
			return aside, err
		}
	}
	return aside, nil
}

// setAsideStrayLog is for a backup that has been copied over the database of a killed server.
// A backup has no write-ahead log, and SQLite would lay the old one's pages over it.
func (s *Store) setAsideStrayLog() error {
	if log, err := os.Stat(s.path + "-wal"); err != nil || log.Size() == 0 || !looksLikeBackup(s.path) {
		return nil
	}
	aside, err := setAside(filepath.Dir(s.path), databaseFiles(s.path)[1:]...)
	if err == nil {
		s.log.Warn("the database is a backup, so the write-ahead log beside it was another's, and has been set aside", "folder", aside)
	}
	return err
}
