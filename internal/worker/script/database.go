//go:build js

package script

import (
	"syscall/js"

	"nukerisk/internal/storage/browser"
)

// A Database is the script's, whose methods return promises. Waiting for a write
// is what lets the worker hear from its pages between one slice of the bots' moves and the next.
type Database struct{ js.Value }

// Read returns the values whose keys begin with a prefix, in the order of their keys.
func (db Database) Read(prefix string) ([]string, error) {
	found, err := Await(db.Call("read", prefix))
	if err != nil {
		return nil, err
	}
	values := make([]string, found.Length())
	for i := range values {
		values[i] = found.Index(i).String()
	}
	return values, nil
}

// Write makes all its changes or none, and returns once they are kept.
func (db Database) Write(changes browser.Changes) error {
	var cleared, put []any
	for _, prefix := range changes.Clear {
		cleared = append(cleared, prefix)
	}
	for key, value := range changes.Put {
		put = append(put, []any{key, value})
	}
	_, err := Await(db.Call("write", cleared, put))
	return err
}
