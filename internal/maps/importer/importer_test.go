package importer

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"nukerisk/internal/maps/importer/imported"
	"nukerisk/internal/maps/importer/mapfile"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/testkit/maptest"
	"nukerisk/internal/text/names"
)

func importZip(archive []byte) (*imported.Map, error) {
	files, err := Unzip("maps.zip", bytes.NewReader(archive), int64(len(archive)))
	if err != nil {
		return nil, err
	}
	file, err := Pick("maps.zip", files, ".map")
	if err != nil {
		return nil, err
	}
	return Import(file, files)
}

func mustImport(t *testing.T, files maptest.Files) *imported.Map {
	t.Helper()
	im, err := importZip(files.Zip())
	if err != nil {
		t.Fatal(err)
	}
	return im
}

// lines gives the lines of a board's definition that begin with some keywords.
func lines(b *board.Board, keywords ...string) (text string) {
	for _, s := range b.Statements() {
		if slices.Contains(keywords, s.Keyword) {
			text += strings.TrimSpace(s.Keyword+" "+strings.Join(s.Words, " ")+" "+s.Text) + "\n"
		}
	}
	return text
}

const atollBorders = `land anse baie dune
land baie cote etang
land cote falaise
land dune etang
land etang falaise
lane cote greve
oneway baie etang
`

func TestBothFormatsGiveOneMap(t *testing.T) {
	for _, c := range []struct {
		files maptest.Files
		cards string
	}{
		{maptest.Conquest(), "territory anse north infantry Anse\nterritory baie north cavalry Baie\nterritory cote north artillery Côte\n"},
		{maptest.Domination(), "territory anse north artillery Anse\nterritory baie north artillery Baie\nterritory cote north artillery Côte\n"},
	} {
		im := mustImport(t, c.files)
		m, d := im.Map, im.Drawn().Drawing
		if m.ID != "atoll" || m.Title != "Atoll" || m.Author != "Map Club" || im.Shapes != 7 || len(im.Warnings) > 0 {
			t.Errorf("%s, %q by %q, with %d shapes and the warnings %q", m.ID, m.Title, m.Author, im.Shapes, im.Warnings)
		}
		if got := lines(m.Board, "land", "lane", "oneway"); got != atollBorders {
			t.Errorf("borders:\n%s", got)
		}
		if got := lines(m.Board, "territory"); !strings.HasPrefix(got, c.cards) {
			t.Errorf("territories:\n%s", got)
		}
		if d.Diagram || len(d.Lanes) != 1 || len(d.Gates) != 1 || d.Territories[6].Outline == "" {
			t.Errorf("drawn with %d lanes and %d gates; a diagram: %v", len(d.Lanes), len(d.Gates), d.Diagram)
		}
	}
}

func TestFilesThatAreMissingOrMisnamed(t *testing.T) {
	rename := func(from, to string) func(maptest.Files) {
		return func(f maptest.Files) { f[to] = f[from]; delete(f, from) }
	}
	blank := image.NewGray(maptest.Size)
	holed := maptest.Mask()
	maptest.Paint(holed, maptest.Square(6), color.White)
	for _, c := range []struct {
		files   maptest.Files
		change  func(maptest.Files)
		shapes  int
		warning string
	}{
		{maptest.Conquest(), rename("atoll.png", "Pictures/ATOLL.PNG"), 7, `atoll.map:3: no file is named exactly "atoll.png", so "ATOLL.PNG" was used`},
		{maptest.Conquest(), rename("atoll.png", "atoll.bmp"), 7, `atoll.map:3: no file is named exactly "atoll.png", so "atoll.bmp" was used`},
		{maptest.Conquest(), rename("atoll.png", "__MACOSX/._atoll.map"), 0, `atoll.map:3: the picture "atoll.png" is missing, so the map is drawn as a diagram`},
		{maptest.Conquest(), func(f maptest.Files) { f["atoll.png"] = f["atoll.png"][:20] }, 0,
			`atoll.map:3: the picture "atoll.png" cannot be read, so the map is drawn as a diagram: it is cut short`},
		{maptest.Conquest(), func(f maptest.Files) { f["atoll.png"] = maptest.PNG(blank) }, 0,
			`atoll.map:3: the picture "atoll.png" does not show these territories, so the map is drawn as a diagram`},
		{maptest.Domination(), func(f maptest.Files) { f["atoll_map.gif"] = maptest.PNG(holed) }, 6,
			`atoll.map:15: "Grève" has no shape in the picture, and is drawn as a disc`},
		{maptest.Domination(), rename("atoll.cards", "other.cards"), 7, `atoll.map:4: the cards file "atoll.cards" is missing, so cards and missions were made up`},
	} {
		c.change(c.files)
		im := mustImport(t, c.files)
		if got := strings.Join(im.Warnings, "\n"); got != c.warning || im.Shapes != c.shapes || (im.Grid == nil) != (c.shapes == 0) {
			t.Errorf("got %d shapes and %s\nwant %d and %s", im.Shapes, got, c.shapes, c.warning)
		}
		if n := strings.Count(lines(im.Map.Board, "land"), " "); n < 12 {
			t.Errorf("%s: the land borders are\n%s", c.warning, lines(im.Map.Board, "land"))
		}
	}
}

func TestLimitsAndBadArchives(t *testing.T) {
	with := func(name string, content []byte) []byte {
		files := maptest.Domination()
		files[name] = content
		return files.Zip()
	}
	crowd := func(n int) []byte {
		var archive bytes.Buffer
		z := zip.NewWriter(&archive)
		for i := range n {
			z.CreateRaw(&zip.FileHeader{Name: fmt.Sprint(i)})
		}
		z.Close()
		return archive.Bytes()
	}
	for want, archive := range map[string][]byte{
		"maps.zip: this is not a zip, or it is cut short":          with("x", nil)[:300],
		"maps.zip: the file is larger than the limit of 24 MB":     make([]byte, MaxArchiveSize+1),
		"maps.zip: the zip holds more than the limit of 200 files": crowd(MaxFiles + 1),
		"maps.zip: the zip holds more":                             crowd(20_000),
		"maps.zip: there is no map here":                           crowd(1),
		`maps.zip: there are 2 maps here, such as "atoll.map" and`: with("b.MAP", nil),
		"atoll.map: the file is larger than the limit of 1 MB":     with("atoll.map", make([]byte, mapfile.MaxSize+1)),
		"atoll.cards: the file is larger than the limit of 1 MB":   with("atoll.cards", make([]byte, mapfile.MaxSize+1)),
		"atoll_map.gif: the file is larger than the limit of 16":   with("atoll_map.gif", make([]byte, 16<<20+1)),
		"atoll_map.gif: the picture is too large: it has 65535 by": with("atoll_map.gif", []byte("GIF89a\xff\xff\xff\xff\x00\x00\x00")),
	} {
		_, err := importZip(archive)
		if _, isFault := errors.AsType[*mapfile.Fault](err); !isFault || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v\nwant %s", err, want)
		}
	}
}

func TestIDs(t *testing.T) {
	got := imported.UniqueIDs("territory", []string{"São Tomé", "Sao Tome", "sao-tome-2", "Red", "7", "Москва", "東京", "Straße", "Destroy it", "Land's End"})
	want := []string{"sao-tome", "sao-tome-3", "sao-tome-2", "territory-red", "territory-7", "territory", "territory-2", "strasse", "territory-destroy-it", "lands-end"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	if id := imported.MapID("World"); id != "world-imported" {
		t.Errorf("a file named World became %s", id)
	}
	rapid.Check(t, func(t *rapid.T) {
		name := rapid.OneOf(rapid.String(), rapid.StringMatching(`(?i)(destroy|wild|territory|a|é)?[ -]?[23]?`))
		ids := imported.UniqueIDs("territory", rapid.SliceOf(name).Draw(t, "names"))
		for i, id := range ids {
			if err := board.CheckID(id); err != nil || slices.Contains(ids[:i], id) {
				t.Fatalf("%q in %q: %v", id, ids, err)
			}
		}
	})
}

func TestMissionsComeFromTheCardsOrAreDerived(t *testing.T) {
	if got := lines(mustImport(t, maptest.Domination()).Map.Board, "missions"); got != "missions north\n" {
		t.Errorf("from the cards: %s", got)
	}
	planOf := func(sizes ...int) *mapfile.Plan {
		p := &mapfile.Plan{Continents: make([]mapfile.Continent, len(sizes))}
		for c, size := range sizes {
			p.Territories = append(p.Territories, slices.Repeat([]mapfile.Territory{{Continent: c}}, size)...)
		}
		return p
	}
	sizes := []int{9, 4, 7, 6, 12, 4}
	missions := deriveMissions(planOf(sizes...))
	totals := names.Of(missions, func(m mapfile.Mission) string {
		total := 0
		for _, c := range m.Continents {
			total += sizes[c]
		}
		return fmt.Sprint(total >= 13 && total <= 20)
	})
	if !slices.Equal(totals, slices.Repeat([]string{"true"}, 6)) {
		t.Errorf("missions on continents like the world's: %v", missions)
	}
	if missions := deriveMissions(planOf(20)); len(missions) > 0 {
		t.Errorf("one continent gave %v", missions)
	}
}

func TestMadeUpCardsEvenOutTheGivenOnes(t *testing.T) {
	deck := mapfile.Deck{Symbols: map[int]board.Symbol{0: board.Infantry, 4: board.Infantry}}
	got := symbols(&mapfile.Plan{Territories: make([]mapfile.Territory, 6)}, deck)
	if want := "[infantry cavalry artillery cavalry infantry artillery]"; fmt.Sprint(got) != want {
		t.Errorf("got %v", got)
	}
}

// FuzzImport takes whatever the parsers accept through tracing and drawing, which must then never refuse it.
func FuzzImport(f *testing.F) {
	f.Add(maptest.Conquest()["atoll.map"])
	f.Add(maptest.Domination()["atoll.map"])
	files := maptest.Domination()
	files["atoll.png"] = maptest.Conquest()["atoll.png"]
	f.Fuzz(func(t *testing.T, src []byte) {
		if _, err := mapfile.Read("atoll.map", src, new(mapfile.Warnings)); err != nil {
			return
		}
		files["atoll.map"] = src
		im, err := importZip(files.Zip())
		if err != nil && strings.HasPrefix(err.Error(), "atoll.map: ") {
			t.Fatal(err)
		}
		if err == nil && len(im.Drawn().Drawing.Territories) != len(im.Map.Board.Territories) {
			t.Fatal("the drawing lacks a territory")
		}
	})
}
