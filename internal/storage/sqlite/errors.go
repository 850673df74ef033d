package sqlite

import (
	"errors"
	"fmt"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"nukerisk/internal/protocol/api"
)

var (
	ErrNotFound = errors.New("there is no such table")
	ErrNewer    = errors.New("it was made by a newer release of nukerisk")
	ErrFull     = errors.New("the disk is full")
	ErrReadOnly = errors.New("the disk is read-only")
	ErrDamaged  = errors.New("the database is damaged")
	ErrClosed   = errors.New("the server is shutting down")
)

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
	case sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB:
		return ErrDamaged
	case sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN:
		return fmt.Errorf("the disk is full, read-only or failing: %w", err)
	}
	return err
}

func isDamage(err error) bool { return errors.Is(explain(err), ErrDamaged) }

// Refusal puts one of a store's errors, or nil, into words for a player.
func Refusal(err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, errTooManyPlayers):
		return api.Errorf(api.CodeLimit, "The server has its limit of %d players with a code or alerts. Tell whoever runs it.", maxPlayers)
	case errors.Is(err, errShutOut):
		return api.Errorf(api.CodeForbidden, "This device has just been shut out by a new code.")
	}
	return api.Errorf(api.CodeStorage, "The server cannot use its database just now: %v. Try again in a moment.", err)
}
