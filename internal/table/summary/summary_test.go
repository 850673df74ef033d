package summary

import (
	"slices"
	"strings"
	"testing"
	"time"

	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/table/journal"
)

const firstRelease = `{"phase":"finished","rules":{"set":"classic"},"winner":"blue","people":[1,2],
	"seats":[{"seat":"red","kind":"person","name":"Host"},{"seat":"blue","kind":"person","name":"Guest"}]}`

func TestTheFirstReleasesSummaryStillNamesItsWinner(t *testing.T) {
	for person, won := range map[journal.Person]bool{1: false, 2: true} {
		m := journal.Membership{Person: person, Summary: firstRelease}
		listing, listed := Listing(m, false, time.Time{})
		if g, _ := Outcome(m); !listed || !slices.Equal(listing.Winners, []wire.Seat{wire.Blue}) || listing.Host != (person == 1) || g.Won != won || g.Lost == won {
			t.Errorf("person %d has %+v and %+v", person, listing, g)
		}
	}
}

func TestASummaryThatCannotBeReadIsListedAsDamaged(t *testing.T) {
	m := journal.Membership{Key: "key", Person: 2, Summary: "{"}
	_, finished := Outcome(m)
	if listing, listed := Listing(m, false, time.Time{}); !listed || !listing.Damaged || listing.Host || listing.Key != "key" || finished {
		t.Errorf("it is listed as %+v", listing)
	}
}

func TestTheHostMayDeleteAGameThatNobodyElseIsPlaying(t *testing.T) {
	running := strings.Replace(firstRelease, "finished", "playing", 1)
	for stored, want := range map[string]bool{
		firstRelease: true, running: false, strings.Replace(running, `"Guest"`, `"Guest","away":true`, 1): false,
		strings.Replace(running, `"Guest"`, `"Guest","resigned":true`, 1): true,
	} {
		if listing, _ := Listing(journal.Membership{Person: 1, Summary: stored}, false, time.Time{}); listing.MayDelete != want {
			t.Errorf("%s is listed as %+v", stored, listing)
		}
	}
}
