package review

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"nukerisk/internal/rules/notation"
)

// idleGame is a file in which two players who cannot meet pass so many rounds.
func idleGame(rounds int) []byte {
	return []byte("rules classic\nplayers red blue\nrest neutral 100000\nat brazil red 1\nat japan blue 1\nturn red\n" +
		strings.Repeat("red place brazil 3\nred end\nblue place japan 3\nblue end\n", rounds))
}

// A leaver hangs up as the first of an answer arrives, and counts what it is sent.
type leaver struct {
	hangUp func()
	bytes  int
}

func (l *leaver) Write(p []byte) (int, error) {
	l.hangUp()
	l.bytes += len(p)
	return len(p), nil
}

func TestWorkStopsWhenItsAskerHasGone(t *testing.T) {
	file := idleGame(500)
	ctx, hangUp := context.WithCancel(t.Context())
	moments := 0
	if _, err := Walk(ctx, file, MaxLength, func(notation.Moment) { moments++; hangUp() }); !errors.Is(err, context.Canceled) || moments > 2 {
		t.Errorf("reading went on for %d moments, and gave %v", moments, err)
	}
	g, err := Upload(t.Context(), file)
	if err != nil {
		t.Fatal(err)
	}
	if err := g.WriteStats(ctx, io.Discard); !errors.Is(err, context.Canceled) {
		t.Errorf("the statistics gave %v", err)
	}
	ctx, hangUp = context.WithCancel(t.Context())
	gone, stays := &leaver{hangUp: hangUp}, &leaver{hangUp: func() {}}
	if err := g.WriteReplay(ctx, gone); !errors.Is(err, context.Canceled) || g.WriteReplay(t.Context(), stays) != nil || gone.bytes > stays.bytes/2 {
		t.Errorf("the replay gave %v, after %d bytes of %d", err, gone.bytes, stays.bytes)
	}
}

func TestChancesAreWorkedOutOnce(t *testing.T) {
	cache := new(ChanceCache)
	stats := func() string {
		g, _ := Upload(t.Context(), idleGame(3))
		g.Chances = cache
		var out strings.Builder
		if err := g.WriteStats(t.Context(), &out); err != nil {
			t.Fatal(err)
		}
		return out.String()
	}
	if first := stats(); stats() != first || len(cache.games) != 1 {
		t.Fatalf("the second answer differs, or the cache has %d games", len(cache.games))
	}
	cache.games[0].history[0].chances[0] = 0.123456
	if !strings.Contains(stats(), "0.123456") {
		t.Error("they were worked out again")
	}
}

func TestTheCacheDropsWhatWasUsedLongestAgo(t *testing.T) {
	for _, turns := range []int{1, mostCachedTurns / 4} {
		cache, room := new(ChanceCache), min(mostCachedGames, mostCachedTurns/turns)
		for i := range room + 1 {
			cache.find("0")
			cache.keep(fmt.Sprint(i), make([]chancesAt, turns))
		}
		if len(cache.games) != room || cache.find("0") == nil || cache.find("1") != nil {
			t.Errorf("of games of %d turns it keeps %d", turns, len(cache.games))
		}
	}
}
