package board_test

import (
	"crypto/sha256"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"nukerisk/internal/rules/board"
	"nukerisk/internal/testkit/boardtest"
)

func TestWorld(t *testing.T) {
	b := board.World()
	borders, withLanes, symbols := 0, 0, map[board.Symbol]int{}
	for t := range b.All.All() {
		borders += b.Plain.Out[t].Len()
		withLanes += b.WithLanes.Out[t].Len()
		symbols[b.Territories[t].Symbol]++
	}
	if b.All.Len() != 42 || borders != 2*83 || withLanes != 2*85 || symbols[board.Infantry] != 14 || symbols[board.Cavalry] != 14 {
		t.Errorf("%d territories, %d borders, %d with lanes, symbols %v", b.All.Len(), borders/2, withLanes/2, symbols)
	}
}

// Saved games only name a built-in map, so one that has been released never changes.
var pinnedMaps = map[string]string{
	"world":       "13ecb9528152b6f8",
	"europe":      "c009b6bf9105da24",
	"caribbean":   "b6538f3ec4c7630a",
	"world-large": "ab42e5ed9f828d96",
	"usa":         "e8dd7327b6c54a46",
	"arctic":      "9aa4dbba36ca480d",
}

func TestBuiltInMapsNeverChange(t *testing.T) {
	for _, id := range board.BuiltInIDs() {
		b, err := board.BuiltIn(id)
		if err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprintf("%.8x", sha256.Sum256(fmt.Append(nil, b.Statements()))); got != pinnedMaps[id] {
			t.Errorf("%s hashes to %s, not %q", id, got, pinnedMaps[id])
		}
	}
	if len(board.BuiltInIDs()) < len(pinnedMaps) {
		t.Errorf("the maps are only %v", board.BuiltInIDs())
	}
}

func TestStatementsDefineTheSameMap(t *testing.T) {
	for _, size := range []int{6, 7, 42, 64, 65, 200, 255} {
		want := boardtest.Random(size, uint64(size))
		m, _ := board.NewBuilder(want.MapID)
		for _, s := range want.Statements() {
			if err := m.Add(s); err != nil {
				t.Fatal(err)
			}
		}
		if got, err := m.Build(); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("the map of %d comes back as another: %v", size, err)
		}
	}
}

func TestSetsAgreeWithLists(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		draw := rapid.SliceOf(rapid.Map(rapid.Uint8Max(board.MaxTerritories-1), func(n uint8) board.Territory { return board.Territory(n) }))
		x, y := draw.Draw(t, "x"), draw.Draw(t, "y")
		s, u := board.SetOf(x...), board.SetOf(y...)
		holds := func(name string, set board.Set, rule func(inX, inY bool) bool) (want []board.Territory) {
			for i := range board.Territory(board.MaxTerritories) {
				in := rule(slices.Contains(x, i), slices.Contains(y, i))
				if set.Has(i) != in || set.Without(i).Has(i) || in && (set.Nth(len(want)) != i || set.Without(i).With(i) != set) {
					t.Fatalf("%s is wrong about %d", name, i)
				}
				if in {
					want = append(want, i)
				}
			}
			if !slices.Equal(slices.Collect(set.All()), want) || set.Len() != len(want) || set.Empty() != (want == nil) || want != nil && set.First() != want[0] {
				t.Fatalf("%s is not %v", name, want)
			}
			return want
		}
		holds("or", s.Or(u), func(a, b bool) bool { return a || b })
		both := holds("and", s.And(u), func(a, b bool) bool { return a && b })
		only := holds("minus", s.Minus(u), func(a, b bool) bool { return a && !b })
		var counts [board.Slots]int32
		for _, t := range y {
			counts[t] = 2
		}
		if s.Sum(&counts) != 2*len(both) || s.AtLeast(&counts, 2) != s.And(u) || !s.AtLeast(&counts, 3).Empty() {
			t.Fatal("Sum or AtLeast is wrong")
		}
		if s.Meets(u) != (both != nil) || s.Within(u) != (only == nil) {
			t.Fatal("Meets or Within is wrong")
		}
	})
}

func TestReachStopsAtWhatItMayNotPass(t *testing.T) {
	line := board.Links{0: board.SetOf(1), 1: board.SetOf(0, 2), 2: board.SetOf(1, 3), 3: board.SetOf(2)}
	if got := line.Reach(board.SetOf(0), board.SetOf(1)); got != board.SetOf(0, 1, 2) {
		t.Errorf("reached %v", slices.Collect(got.All()))
	}
}
