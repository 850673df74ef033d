package draw

import (
	"maps"
	"strings"
	"testing"
)

// gridOf reads a picture in which a digit is a territory, and anything else is sea.
func gridOf(picture string) *Grid {
	rows := strings.Fields(picture)
	g := NewGrid(len(rows[0]), len(rows))
	for y, row := range rows {
		for x, cell := range row {
			if cell >= '0' && cell <= '9' {
				g.Set(x, y, int(cell-'0'))
			}
		}
	}
	return g
}

func pictureOf(g *Grid) string {
	rows := make([]string, g.Height)
	for y := range rows {
		for x := range g.Width {
			rows[y] += string(".0123456789"[g.At(x, y)+1])
		}
	}
	return strings.Join(rows, " ")
}

func TestMendingAGrid(t *testing.T) {
	for name, c := range map[string]struct {
		before, after string
		mend          func(*Grid)
	}{
		"a line between two closes":  {"00..11...22 00..11...22", "000111...22 000111...22", func(g *Grid) { g.CloseGaps(2) }},
		"an inlet of one stays open": {"0..0 0..0 0..0", "0..0 0..0 0..0", func(g *Grid) { g.CloseGaps(2) }},
		"a pond is filled":           {"0000000 0.0...0 0000000", "0000000 000...0 0000000", func(g *Grid) { g.FillLakes(2) }},
		"specks go, but no territory": {"0000.0.1 0100.... 0000.2.1 .......1", "0000.... 0000.... 0000.2.1 .......1",
			func(g *Grid) { g.DropSpecks(2) }},
		"strangers are parted": {"000111222 000111222 000111222", "0...11222 0...11222 0...11222",
			func(g *Grid) { g.Separate(1, func(a, _ int) bool { return a == 1 }) }},
	} {
		g := gridOf(c.before)
		if c.mend(g); pictureOf(g) != c.after {
			t.Errorf("%s: got %s, want %s", name, pictureOf(g), c.after)
		}
	}
}

func TestMeetingAtACornerIsNoBorder(t *testing.T) {
	got := gridOf("0000111 0000111 0000111 2223333 2223333 2223333").Touching()
	if want := map[[2]int]bool{{0, 1}: true, {0, 2}: true, {1, 3}: true, {2, 3}: true}; !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
