// Package storagetest is the contract of [app.Storage]. Every storage runs it.
package storagetest

import (
	"fmt"
	"testing"
	"testing/synctest"

	"nukerisk/internal/app"
	"nukerisk/internal/table/journal"
)

// A Backing opens a storage on the same data each time that it is called, once the last one has been closed.
type Backing func() (storage app.Storage, close func())

// Run holds a storage to the contract. Each part gets a new, empty backing.
func Run(t *testing.T, newBacking func(*testing.T) Backing) {
	for name, test := range map[string]func(*subject){
		"a table survives reopening":             survives,
		"a bad batch fails whole and alone":      failsWhole,
		"a write shows in what is due":           isDue,
		"deleting leaves only a record":          deletes,
		"tables count against their creators":    counts,
		"only an untouched lobby expires":        expires,
		"memberships come latest first":          lists,
		"a map is its owner's, or everybody's":   ownsMaps,
		"only a map that lies unused goes stale": stalesMaps,
		"a log can begin anew":                   beginsAnew,
		"progress adds up until it is solved":    keepsProgress,
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				s := &subject{T: t, backing: newBacking(t)}
				s.store, s.close = s.backing()
				defer func() { s.close() }()
				test(s)
			})
		})
	}
}

type subject struct {
	*testing.T
	backing Backing
	store   app.Storage
	close   func()
}

func (s *subject) reopen() {
	s.close()
	s.store, s.close = s.backing()
}

func (s *subject) equal(what string, got, want any) {
	s.Helper()
	if fmt.Sprintf("%+v", got) != fmt.Sprintf("%+v", want) {
		s.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

func (s *subject) check(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var first, second, third = journal.Creator{Player: "first", Address: "home"}, journal.Creator{Player: "second", Address: "home"}, journal.Creator{Player: "third", Address: "away"}
