package storagetest

import (
	"fmt"
	"slices"
	"time"

	"nukerisk/internal/app/addedmaps"
	"nukerisk/internal/table/journal"
)

func (s *subject) putMap(owner journal.Creator, id string) (replaced bool) {
	return must(s.store.PutMap(owner, addedmaps.Stored{ID: id, Listing: string(owner.Player) + "/" + id, Body: "body of " + id}))
}

func ownsMaps(s *subject) {
	installer := journal.Creator{Player: addedmaps.Everybody}
	s.equal("replaced", []bool{s.putMap(installer, "a"), s.putMap(first, "my.b"), s.putMap(first, "my.a"), s.putMap(second, "my.a"), s.putMap(first, "my.a")},
		[]bool{false, false, false, false, true})
	s.reopen()
	s.equal("the owner's list", must(s.store.MapListings("first")), []string{"first/my.a", "first/my.b", "/a"})
	s.equal("an installed map", must(s.store.Map("third", "a")), addedmaps.Stored{ID: "a", Listing: "/a", Body: "body of a"})
	s.equal("the usage", must(s.store.MapUsage(first, "my.a")), journal.Usage{All: 2, Player: 1, Address: 2})
	_, unread := s.store.Map("third", "my.a")
	s.equal("another's map", []error{unread, s.store.DeleteMap("third", "my.a"), s.store.DeleteMap("third", "a")}, slices.Repeat([]error{addedmaps.ErrNoMap}, 3))
	s.check(s.store.DeleteMap("first", "my.a"))
	s.equal("after deleting", []any{must(s.store.MapListings("first")), must(s.store.MapListings("second"))}, [][]string{{"first/my.b", "/a"}, {"second/my.a", "/a"}})
}

func stalesMaps(s *subject) {
	s.putMap(journal.Creator{Player: addedmaps.Everybody}, "installed")
	for _, id := range []string{"my.used", "my.oldest", "my.old"} {
		s.putMap(first, id)
		time.Sleep(time.Hour)
	}
	s.check(s.store.TouchMap("first", "my.used"))
	for _, want := range []string{"true [first/my.old first/my.used /installed]", "true [first/my.used /installed]", "false [first/my.used /installed]"} {
		deleted := must(s.store.DeleteStalestMap(time.Now()))
		s.equal("deleted, and left", fmt.Sprint(deleted, " ", must(s.store.MapListings("first"))), want)
	}
}
