package draw

import (
	"errors"
	"fmt"
	"image"
	"math"
	"slices"
	"strings"
	"testing"

	"nukerisk/internal/maps/atlas"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/testkit/boardtest"
)

func inside(p vec, outline string) (in bool) {
	for _, ring := range rings(outline) {
		for i := 1; i < len(ring); i++ {
			if a, b := ring[i-1], ring[i]; (a.Y > p.Y) != (b.Y > p.Y) && p.X < a.X+(p.Y-a.Y)/(b.Y-a.Y)*(b.X-a.X) {
				in = !in
			}
		}
	}
	return in
}

func distanceTo(p vec, outline string) float64 {
	least := math.Inf(1)
	for _, ring := range rings(outline) {
		for i := 1; i < len(ring); i++ {
			least = min(least, p.distanceToSegment(ring[i-1], ring[i]))
		}
	}
	return least
}

// sharedLengths measures how far each pair of outlines run together, to about a unit.
func sharedLengths(d *atlas.Drawing) map[[2]int]int {
	passing := map[image.Point][]int{}
	for t, territory := range d.Territories {
		for _, ring := range rings(territory.Outline) {
			for i := 1; i < len(ring); i++ {
				for k := 0.0; k < 1; k += 0.25 / ring[i].distance(ring[i-1]) {
					p := ring[i-1].towards(ring[i], k)
					if at := image.Pt(int(p.X+0.05), int(p.Y+0.05)); !slices.Contains(passing[at], t) {
						passing[at] = append(passing[at], t)
					}
				}
			}
		}
	}
	lengths := map[[2]int]int{}
	for _, territories := range passing {
		for i, a := range territories {
			for _, b := range territories[:i] {
				lengths[pairOf(a, b)]++
			}
		}
	}
	return lengths
}

// checkDrawing holds a drawing to its board: every border is shown, as a touch or as a line, and nothing else is.
func checkDrawing(t *testing.T, b *board.Board, d *atlas.Drawing) {
	t.Helper()
	if len(d.Territories) != len(b.Territories) || len(d.Continents) != len(b.Continents) || len(d.Oceans) != len(b.Oceans) {
		t.Fatalf("%d territories, %d continents and %d oceans are drawn", len(d.Territories), len(d.Continents), len(d.Oceans))
	}
	sheet := rect{vec{d.Box.X, d.Box.Y}, vec{d.Box.X + d.Box.Width, d.Box.Y + d.Box.Height}}
	for i, drawn := range d.Territories {
		if info := b.Territories[i]; drawn.ID != info.ID || drawn.Name != info.Name {
			t.Errorf("%s is drawn as %s", info.ID, drawn.ID)
		}
		if !inside(vec(drawn.Badge), drawn.Outline) || sheet.distance(vec(drawn.Label.At)) > 0 {
			t.Errorf("%s: the badge is outside its shape, or the name is off the map", drawn.ID)
		}
		for _, other := range d.Territories[:i] {
			if vec(drawn.Badge).distance(vec(other.Badge)) < 2*badgeRadius {
				t.Errorf("the badges of %s and %s overlap", drawn.ID, other.ID)
			}
		}
	}
	for i, c := range d.Continents {
		if c.ID != b.Continents[i].ID || c.Outline == "" || sheet.distance(vec(c.Label.At)) > 0 {
			t.Errorf("continent %s is drawn as %s at %v", b.Continents[i].ID, c.ID, c.Label.At)
		}
	}
	for i, o := range d.Oceans {
		if o.ID != b.Oceans[i].ID || o.Name != b.Oceans[i].Name || sheet.distance(vec(o.At)) > 0 {
			t.Errorf("ocean %s is drawn as %s at %v", b.Oceans[i].ID, o.ID, o.At)
		}
	}

	shown, gates := map[[2]int]Join{}, 0
	for pair, length := range sharedLengths(d) {
		if length > 5 { // more than a corner
			shown[pair] = Join{From: pair[0], To: pair[1], Land: true}
		}
	}
	for _, lane := range d.Lanes {
		from, _ := b.Territory(lane.From)
		to, _ := b.Territory(lane.To)
		j := Join{int(from), int(to), lane.Land, lane.Extra, lane.OneWay != nil}
		if !j.OneWay {
			j.From, j.To = min(j.From, j.To), max(j.From, j.To)
		}
		if _, twice := shown[pairOf(j.From, j.To)]; twice {
			t.Errorf("%s and %s are joined twice", lane.From, lane.To)
		}
		shown[pairOf(j.From, j.To)] = j
		for end, territory := range []board.Territory{from, to} {
			if port, outline := vec(lane.Ports[end]), d.Territories[territory].Outline; !inside(port, outline) && distanceTo(port, outline) > 5 {
				t.Errorf("the line from %s to %s does not reach %s", lane.From, lane.To, b.ID(territory))
			}
		}
	}
	for _, want := range PlanOf(b).Joins {
		pair := pairOf(want.From, want.To)
		if got := shown[pair]; want.OneWay && got.Land && !got.OneWay {
			gates++
		} else if got != want {
			t.Errorf("%s to %s is %+v, and shown as %+v", b.Territories[want.From].ID, b.Territories[want.To].ID, want, got)
		}
		delete(shown, pair)
	}
	for pair := range shown {
		t.Errorf("%s and %s look like neighbours", b.Territories[pair[0]].ID, b.Territories[pair[1]].ID)
	}
	if gates != len(d.Gates) {
		t.Errorf("%d one-way borders have %d arrows", gates, len(d.Gates))
	}
}

func TestBuiltInDrawingsShowTheirBoards(t *testing.T) {
	if ids := slices.Sorted(slices.Values(atlas.BuiltInIDs)); !slices.Equal(ids, slices.Sorted(slices.Values(board.BuiltInIDs()))) {
		t.Errorf("the drawings are %v, and the boards %v", ids, board.BuiltInIDs())
	}
	for _, id := range atlas.BuiltInIDs {
		t.Run(id, func(t *testing.T) {
			m, _ := atlas.BuiltIn(id)
			checkDrawing(t, m.Board, m.Drawing)
			for _, lane := range m.Drawing.Lanes {
				if lane.Land {
					t.Errorf("%s and %s share a land border, and do not touch", lane.From, lane.To)
				}
			}
			for _, o := range m.Drawing.Oceans {
				if slices.ContainsFunc(m.Drawing.Continents, func(c atlas.DrawnContinent) bool { return inside(vec(o.At), c.Outline) }) {
					t.Errorf("the submarines of %s are on land", o.ID)
				}
			}
			if size := len(strings.Join(Thumbnail(m).Continents, "")); size < 1000 || size > 16_000 {
				t.Errorf("its thumbnail takes %d bytes", size)
			}
		})
	}
}

func TestDiagramsShowTheirBoards(t *testing.T) {
	small := boardtest.Random(12, 1)
	inLine := make([]atlas.Point, 12)
	for i := range inLine {
		inLine[i].X = float64(i * i)
	}
	for name, c := range map[string]struct {
		board  *board.Board
		points []atlas.Point
	}{
		"the smallest map":     {boardtest.Random(board.MinTerritories, 1), nil},
		"a large map":          {boardtest.Random(80, 1), nil},
		"points in a line":     {small, inLine},
		"points that coincide": {small, make([]atlas.Point, 12)},
		"a point far off":      {small, append(slices.Clone(inLine[:11]), atlas.Point{X: 1e9, Y: -1e9})},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			checkDrawing(t, c.board, Diagram(c.board, c.points))
		})
	}
}

// squares is six territories that lie as below, though a lane joins a and d, and nothing joins b and e.
//
//	a b c
//	d e f
func squares(t *testing.T) (*board.Board, *Grid) {
	m, _ := board.NewBuilder("squares")
	errs := []error{m.Continent("all", 1, "<b>All</b>")}
	g := NewGrid(90, 60)
	for i, id := range []string{"a", "b", "c", "d", "e", "f"} {
		errs = append(errs, m.Territory(id, "all", board.Infantry, `<script>"`+id))
		for cell := range 900 {
			g.Set(i%3*30+cell%30, i/3*30+cell/30, i)
		}
	}
	for _, pair := range []string{"ab", "bc", "cf", "fe", "ed", "af"} {
		errs = append(errs, m.Join(board.Land, pair[:1], pair[1:]))
	}
	errs = append(errs, m.Join(board.Lane, "a", "d"), m.OneWay("c", "b"), m.OneWay("a", "d"))
	b, err := m.Build()
	if i := slices.IndexFunc(errs, func(err error) bool { return err != nil }); i >= 0 || err != nil {
		t.Fatal(errs, err)
	}
	return b, g
}

func TestATracedPictureShowsItsBoard(t *testing.T) {
	b, g := squares(t)
	d := Traced(b, g)
	checkDrawing(t, b, d)
	if gate := d.Gates[0]; math.Abs(gate.Angle) != 180 || gate.At.X < d.Territories[1].Badge.X || gate.At.X > d.Territories[2].Badge.X {
		t.Errorf("the arrow from c to b is %+v", gate)
	}
}

func TestLongNamesAreGivenRoomOnTheirOwnLand(t *testing.T) {
	const columns, rows, side = 14, 10, 10
	m, _ := board.NewBuilder("shires")
	errs := []error{m.Continent("all", 1, "All")}
	g := NewGrid(columns*side, rows*side)
	id := func(i int) string { return fmt.Sprint("shire-", i) }
	for i := range columns * rows {
		errs = append(errs, m.Territory(id(i), "all", board.Infantry, "Northamptonshire"))
		for cell := range side * side {
			g.Set(i%columns*side+cell%side, i/columns*side+cell/side, i)
		}
	}
	for i := range columns * rows {
		if i%columns > 0 {
			errs = append(errs, m.Join(board.Land, id(i), id(i-1)))
		}
		if i >= columns {
			errs = append(errs, m.Join(board.Land, id(i), id(i-columns)))
		}
	}
	b, err := m.Build()
	if err := errors.Join(append(errs, err)...); err != nil {
		t.Fatal(err)
	}
	for _, drawn := range Traced(b, g).Territories {
		name := around(vec(drawn.Label.At), widest(drawn.Label.Lines)*NameHeight, NameHeight)
		if !inside(name.min, drawn.Outline) || !inside(name.max, drawn.Outline) {
			t.Fatalf("the name of %s leaves its land", drawn.ID)
		}
	}
}

func TestAnInlandContinentWithNoRoomIsPointedAt(t *testing.T) {
	const side = 160
	p := &Plan{
		Territories: []Territory{{ID: "ring", Name: "Ring"}, {ID: "core", Name: "Core", Continent: 1}},
		Continents:  []Area{{ID: "coast", Name: "Coast", Territories: []int{0}}, {ID: "inland", Name: "Inland", Territories: []int{1}}},
	}
	g := NewGrid(side, side)
	g.Stamp(0, side/2, side/2, 24)
	g.Stamp(1, side/2, side/2, 6)
	d := p.Draw(g, 4, 4)
	if d.Continents[0].Leader != "" {
		t.Errorf("the coast has a leader, %s", d.Continents[0].Leader)
	}
	if ends := numbers(d.Continents[1].Leader); len(ends) != 4 || !inside(vec{ends[2], ends[3]}, d.Continents[1].Outline) ||
		distanceTo(vec{ends[2], ends[3]}, d.Continents[1].Outline) < 5 {
		t.Errorf("the inland's leader is %v", ends)
	}
}

func BenchmarkDiagram(b *testing.B) {
	for _, size := range []int{42, board.MaxTerritories} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			b.ReportAllocs()
			for m := boardtest.Random(size, 1); b.Loop(); {
				Diagram(m, nil)
			}
		})
	}
}
