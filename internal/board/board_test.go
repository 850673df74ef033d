package board

import (
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"
)

func TestWorld(t *testing.T) {
	b := World()
	borders, withLanes, symbols := 0, 0, map[Symbol]int{}
	for t := range b.All.All() {
		borders += b.Adjacent[t].Len()
		withLanes += b.WithLanes[t].Len()
		symbols[b.Territories[t].Symbol]++
	}
	if b.All.Len() != 42 || borders != 2*83 || withLanes != 2*85 || symbols[Infantry] != 14 || symbols[Cavalry] != 14 {
		t.Errorf("%d territories, %d borders, %d with lanes, symbols %v", b.All.Len(), borders/2, withLanes/2, symbols)
	}
}

func TestLoadRefusesABadMap(t *testing.T) {
	for _, c := range []struct{ old, replacement, want string }{
		{"alberta northwest-territory\tkamchatka", "alberta\tkamchatka", "northwest-territory to alaska does not run both ways"},
		{"alberta northwest-territory\tkamchatka", "alberta atlantis\tkamchatka", `territories.tsv:2: unknown territory "atlantis"`},
		{"Alaska\tnorth-america", "Alaska\tlemuria", `unknown continent "lemuria"`},
		{"artillery", "tanks", `unknown symbol "tanks"`},
		{"greenland\tGreenland", "alaska\tGreenland", "alaska is listed twice"},
	} {
		files := fstest.MapFS{}
		names, _ := fs.Glob(maps, "world/*")
		for _, name := range names {
			data, _ := maps.ReadFile(name)
			files[name] = &fstest.MapFile{Data: []byte(strings.Replace(string(data), c.old, c.replacement, 1))}
		}
		if _, err := Load(files, "world"); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
}

func TestReachStopsAtWhatItMayNotPass(t *testing.T) {
	line := Links{0: SetOf(1), 1: SetOf(0, 2), 2: SetOf(1, 3), 3: SetOf(2)}
	if got := line.Reach(SetOf(0), SetOf(1)); got != SetOf(0, 1, 2) {
		t.Errorf("reached %b", got)
	}
}
