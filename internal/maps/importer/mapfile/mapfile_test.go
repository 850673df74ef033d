package mapfile

import (
	"errors"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"nukerisk/internal/rules/board"
)

// Both files describe one map: a ring of six, with a one-way short cut.
const conquestFile = `[Map]
author=Chess Club
image=ring.bmp

[Continents]
North=3
Süd Land=2

[Territories]
Alder,10,10,North,Birch,Fir,Date Palm
Birch,20,10,North,Alder,Cèdre
Cèdre,30,10,North,Birch,Date Palm
Date Palm,30,20,Süd Land,Cèdre,Elm
Elm,20,20,Süd Land,Date Palm,Fir
Fir,10,20,Süd Land,Elm,Alder
`

const dominationFile = `; map: ring.map, by Chess Club
[files]
map ring.gif
crd ring.cards
[continents]
North 3 red
Süd_Land 2 #00ff00

[countries]
1 Alder 1 10 10
2 Birch 1 20 10
3 Cèdre 1 30 10
4 Date_Palm 2 30 20
5 Elm 2 20 20
6 Fir 2 10 20
[borders]
1 2 6 4
2 1 3
3 2 4
4 3 5
5 4 6
6 5 1
`

const ring = `Ring by Chess Club: North+3 Süd Land+2 | Alder@10,10/0>[1 5 3] Birch@20,10/0>[0 2] Cèdre@30,10/0>[1 3] ` +
	`Date Palm@30,20/1>[2 4] Elm@20,20/1>[3 5] Fir@10,20/1>[4 0]`

func describe(p *Plan) string {
	text := fmt.Sprintf("%s by %s:", p.Title, p.Author)
	for _, c := range p.Continents {
		text += fmt.Sprintf(" %s+%d", c.Name, c.Bonus)
	}
	text += " |"
	for _, t := range p.Territories {
		text += fmt.Sprintf(" %s@%d,%d/%d>%v", t.Name, t.X, t.Y, t.Continent, t.Attacks)
	}
	return text
}

// edit replaces pairs of texts, each of which must be there.
func edit(t *testing.T, src string, pairs ...string) string {
	t.Helper()
	for pair := range slices.Chunk(pairs, 2) {
		if !strings.Contains(src, pair[0]) {
			t.Fatalf("the file has no %q", pair[0])
		}
		src = strings.ReplaceAll(src, pair[0], pair[1])
	}
	return src
}

func read(t *testing.T, src string) (*Plan, []string) {
	t.Helper()
	var warnings Warnings
	p, err := Read("ring.map", []byte(src), &warnings)
	if err != nil {
		t.Fatal(err)
	}
	return p, warnings.List()
}

func TestEveryEncodingAndLineEndReadsAlike(t *testing.T) {
	encodings := map[string]encoding.Encoding{
		"UTF-8": unicode.UTF8, "marked UTF-8": unicode.UTF8BOM, "Latin-1": charmap.ISO8859_1,
		"UTF-16LE": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "UTF-16BE": unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	}
	for _, file := range []string{conquestFile, dominationFile} {
		for name, enc := range encodings {
			for _, end := range []string{"\n", "\r\n", "\r", " \t\r\r\n"} {
				src, err := enc.NewEncoder().String(strings.ReplaceAll(file, "\n", end))
				if err != nil {
					t.Fatal(err)
				}
				if p, warnings := read(t, src); describe(p) != ring || len(warnings) > 0 {
					t.Errorf("%s, %s, %q: got %s %q", p.Format, name, end, describe(p), warnings)
				}
			}
		}
	}
}

func readFile(t *testing.T, name string) (*Plan, []string) {
	t.Helper()
	src, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return read(t, string(src))
}

func TestACyrillicMapFromWindows(t *testing.T) {
	if p, warnings := readFile(t, "map-windows-1251.map"); p.Territories[1].Name != "Холмы" || len(warnings) > 0 {
		t.Errorf("got %s %q", describe(p), warnings)
	}
}

func checkMended(t *testing.T, p *Plan, warnings []string, want, warning string) {
	t.Helper()
	if !strings.Contains(describe(p), want) || !strings.Contains(strings.Join(warnings, "\n"), warning) {
		t.Errorf("got  %s %q\nwant %s %q", describe(p), warnings, want, warning)
	}
}

func TestEqualNamesAreToldApart(t *testing.T) {
	p, warnings := readFile(t, "map-equal-names.map")
	checkMended(t, p, warnings, "3 (North)@200,40/0>[1 5] 1 (South)@", `ring.map:8: more than one territory is named "1", so this one is now "1 (North)"`)
	p, warnings = read(t, edit(t, dominationFile, "5 Elm", "5 Fir"))
	checkMended(t, p, warnings, "Fir (5)@20,20/1>[3 5] Fir (6)@", `is now "Fir (6)"`)
	p, warnings = read(t, edit(t, dominationFile, "5 Elm", "5 Fir", "Alder", "Fir_(5)"))
	checkMended(t, p, warnings, "Fir (5.1)@20,20/1>[3 5] Fir (6)@", `is now "Fir (5.1)"`)
	long := strings.Repeat("é", MaxName)
	p, warnings = read(t, edit(t, dominationFile, "Elm", long, "Fir", long))
	checkMended(t, p, warnings, " "+strings.Repeat("é", MaxName-4)+" (5)@", "is now")
}

func TestDeadEndsAreOpened(t *testing.T) {
	p, warnings := readFile(t, "map-dead-end.map")
	checkMended(t, p, warnings, "Floe@120,140/1>[3 4]", `ring.map:13: there is no way back from "Floe" to "Spit", so that border now runs both ways`)
	for name, c := range map[string]struct{ more, fir, want string }{
		"no way out":              {"Pit,1,1,North\n", "Elm,Alder,Pit", "Pit@1,1/0>[5]"},
		"no way in":               {"Peak,1,1,North,Fir\n", "Elm,Alder", "Fir@10,20/1>[4 0 6]"},
		"a group with no way out": {"A,1,1,North,B\nB,1,1,North,A\n", "Elm,Alder,B", "A@1,1/0>[7] B@1,1/0>[6 5]"},
		"a chain":                 {"A,1,1,North,B\nB,1,1,North\n", "Elm,Alder,A", "A@1,1/0>[7 5] B@1,1/0>[6]"},
	} {
		t.Run(name, func(t *testing.T) {
			p, warnings := read(t, edit(t, conquestFile+c.more, "Elm,Alder", c.fir))
			checkMended(t, p, warnings, c.want, "now runs both ways")
			if slices.Contains(p.Territories[3].Attacks, 0) {
				t.Error("the one-way short cut, which traps nobody, was opened too")
			}
		})
	}
}

func TestExtraFieldsAreLeftOut(t *testing.T) {
	p, warnings := readFile(t, "map-extra-field.map")
	checkMended(t, p, warnings, "| Bay@0,0/0>[1 3] Hills@", `ring.map:8: the line of "Bay" goes on after its continent, X and Y`)
	for _, edits := range [][]string{
		{"Date_Palm 2 30 20", "Date Palm 2 30 20 7 7"},
		{"Elm 2 20 20", "Elm 2 20 20 green"},
		{" 10\n", " 10 0\n", " 20\n", " 20 0\n"},
	} {
		p, warnings := read(t, edit(t, dominationFile, edits...))
		checkMended(t, p, warnings, ring, "the rest was left out")
	}
	// Alone, this line would be "Elm 2" in the first continent.
	p, warnings = read(t, edit(t, dominationFile, " 10\n", " 10 0\n", " 20\n", " 20 0\n", "Elm 2 20", "Elm 2 1"))
	checkMended(t, p, warnings, " Elm@1,20/1", "the rest was left out")
}

func TestFilesAsPeopleWriteThem(t *testing.T) {
	for _, c := range []struct {
		name, file string
		edits      []string
		warning    string
	}{
		{"stray spaces and empty fields", conquestFile, []string{"Birch,20,10,North,Alder,", " Birch , 20,10 , North,,Alder ,, ", "North=3", "North = 3", "Date Palm,Fir", "Date  Palm,Fir,,"}, ""},
		{"a neighbour twice", conquestFile, []string{"Elm,Alder", "Elm,Alder,Elm"}, ""},
		{"a spreadsheet's commas", conquestFile, []string{"\n", ",,,\n"}, ""},
		{"sections in any case", conquestFile, []string{"[Map]", "[MAP]", "[Territories]", " [ territories ] "}, ""},
		{"the end of a DOS file", conquestFile, []string{"Elm,Alder\n", "Elm,Alder\n\x1a\x00\x00"}, ""},
		{"fractions of pixels", conquestFile, []string{"Elm,20,20", "Elm,20.0,19.7"}, ""},
		{"an accent typed apart", conquestFile, []string{"Alder,Cèdre", "Alder,Ce\u0300dre"}, ""},
		{"control characters", conquestFile, []string{"Elm,20", "E\x1bl\u202em,20"}, ""},
		{"a neighbour's case", conquestFile, []string{"Alder,Cèdre", "Alder,CÈDRE"}, `ring.map:11: "CÈDRE" was read as "Cèdre", which differs only in letter case`},
		{"a continent's case", conquestFile, []string{"20,10,North", "20,10,north"}, `ring.map:11: "north" was read as "North", which differs only in letter case`},
		{"a border with itself", conquestFile, []string{"Elm,Alder", "Elm,Fir,Alder"}, `ring.map:15: "Fir" borders itself; that border was left out`},
		{"an empty continent", conquestFile, []string{"North=3", "Void=9\nNorth=3"}, `ring.map:6: the continent "Void" is empty, and was left out`},
		{"a continent twice", conquestFile, []string{"North=3", "North=3\nNorth=3"}, `ring.map:7: the continent "North" is listed twice, and was taken once`},
		{"another program's section", conquestFile, []string{"[Continents]", "[Colours]\nx\n[Continents]"}, `ring.map:5: the section [colours] is not known, and was skipped`},

		{"tabs", dominationFile, []string{"2 Birch 1 20", "2\tBirch\t1  20"}, ""},
		{"comments after a line", dominationFile, []string{"5 4 6", "5 4 6; 1", "2 20 20", "2 20 20 ; tree", "[borders]", "[borders] ; last"}, ""},
		{"spaces in names", dominationFile, []string{"_", " "}, ""},
		{"no colours", dominationFile, []string{" red", "", " #00ff00", ""}, ""},
		{"numbers with gaps", dominationFile, []string{"6 Fir", "60 Fir", "1 2 6", "1 2 60", "5 4 6", "5 4 60", "6 5 1", "60 5 1"}, ""},
		{"borders on two lines", dominationFile, []string{"1 2 6 4", "1 2\n1 6 4"}, ""},
		{"properties", dominationFile, []string{"[files]", "name Ring Map\nver 2\ntest\n[files]"}, ""},
		{"the author alone on the first line", dominationFile, []string{"map: ring.map, by Chess Club", "Chess Club\n; made with an editor"}, ""},
		{"an empty continent before others", dominationFile, []string{"Süd_", "Void 1 red\nSüd_", " 2 30 20", " 3 30 20", " 2 20 20", " 3 20 20", " 2 10 20", " 3 10 20"},
			`ring.map:7: the continent "Void" is empty, and was left out`},
	} {
		t.Run(c.name, func(t *testing.T) {
			p, warnings := read(t, edit(t, c.file, c.edits...))
			if got := describe(p); got != ring {
				t.Errorf("got  %s\nwant %s", got, ring)
			}
			if got := strings.Join(warnings, "\n"); got != c.warning {
				t.Errorf("warned %q, want %q", got, c.warning)
			}
		})
	}
}

func TestOddValuesAreKept(t *testing.T) {
	for _, c := range []struct {
		file  string
		edits []string
		want  string
	}{
		{conquestFile, []string{"North=3", "North=-3"}, "North+0"},
		{conquestFile, []string{"North", "E=mc2"}, "E=mc2+3"},
		{conquestFile, []string{"Elm,20,20", "Elm,,"}, "Elm@0,0/1"},
		{conquestFile, []string{"Elm", "FIR"}, "FIR@20,20/1>[3 5] Fir@10,20/1>[4 0]"},
		{dominationFile, []string{"Elm 2 20 20", "Elm 2"}, "Elm@0,0/1"},
		{dominationFile, []string{"Elm", "Sector 7"}, "Sector 7@20,20/1"},
		{dominationFile, []string{"Elm", "7"}, " 7@20,20/1"},
		{dominationFile, []string{"North 3", "Zone 2 3"}, "Zone 2+3"},
		{dominationFile, []string{"Elm", "<b>a&amp;b</b>"}, "<b>a&amp;b</b>@"},
	} {
		if p, _ := read(t, edit(t, c.file, c.edits...)); !strings.Contains(describe(p), c.want) {
			t.Errorf("%q: no %q in %s", c.edits, c.want, describe(p))
		}
	}
}

func TestRefusalsNameTheLineAndTheCause(t *testing.T) {
	var crowd, everyone strings.Builder
	for i := range 249 {
		fmt.Fprintf(&everyone, ",T%d", i)
		fmt.Fprintf(&crowd, "T%d,1,1,North,Alder\n", i)
	}
	for _, c := range []struct {
		file  string
		edits []string
		want  string
	}{
		{"", nil, `1: the file is empty`},
		{"<html>\n", nil, `1: this is neither a Domination map`},
		{strings.Repeat(" ", MaxSize+1), nil, ` the file is larger than the limit of 1 MB`},
		{strings.Repeat("x\n", MaxLines+1), nil, `10001: the file has more than the limit of 10000 lines`},
		{conquestFile, []string{"Elm,20", "E\x00lm,20"}, `14: this is not a text file`},
		{conquestFile, []string{"Elm,Alder", "Elm,Aldr"}, `15: "Fir" has an unknown neighbour, "Aldr"`},
		{conquestFile, []string{"Elm,20", "Birch,20"}, `14: two territories are named "Birch": the other is on line 11`},
		{conquestFile, []string{"20,10,North", "20,10,Nord"}, `11: "Birch" has an unknown continent, "Nord"`},
		{conquestFile, []string{"20,10,North", "20,10,"}, `11: "Birch" has no continent`},
		{conquestFile, []string{"Birch,20,10,", "Birch,"}, `11: the point of "Birch" must be two numbers`},
		{conquestFile, []string{"Birch,20,10,", "Birch,NaN,1e99,"}, `11: the point of "Birch" must be two numbers`},
		{conquestFile, []string{"Fir,10,20,Süd Land,Elm,Alder", "Fir,10"}, `15: a territory is written NAME,X,Y`},
		{conquestFile, []string{"Fir,10,", ",10,"}, `15: this territory has no name`},
		{conquestFile, []string{"Fir", strings.Repeat("é", MaxName+1)}, `15: this territory's name is longer than the limit of 100`},
		{conquestFile, []string{"North=3", "North=three"}, `6: the bonus of "North" must be a whole number`},
		{conquestFile, []string{"North=3", "North="}, `6: the continent "North" has no bonus`},
		{conquestFile, []string{"North=3", "North"}, `6: a continent is written NAME=BONUS`},
		{conquestFile, []string{"North=3", "North=3\nNorth=4"}, `7: two continents are named "North"`},
		{conquestFile, []string{"[Territories]", ""}, `5: the file has no [Territories] section`},
		{conquestFile, []string{"Elm", "FIR", "Birch,Fir", "Birch,fir"}, `10: the neighbour "fir" could be "FIR" or "Fir"`},
		{conquestFile + "Isle,1,1,North\n", nil, `16: "Isle" has no way in or out`},
		{conquestFile, []string{"[Territories]\n", "[Territories]\nA,1,1,North,B\nB,1,1,North,A\n"}, `10: there is no way to "A" from "Alder"`},
		{conquestFile, []string{"Fir,10,20,Süd Land,Elm,Alder", "", ",Fir", ""}, `9: the map has 5 territories, and needs at least 6`},
		{conquestFile + crowd.String() + "Last,1,1,North", nil, `265: the map has 256 territories, and the limit is 255`},
		{conquestFile + crowd.String(), []string{"1,North,Alder", "1,North" + everyone.String()}, `56: the territories list more than the limit of 10000`},

		{dominationFile, []string{"6 5 1", "6 5 7"}, `22: "Fir" has an unknown neighbour, number 7`},
		{dominationFile, []string{"6 5 1", "9 5 1"}, `22: these are the borders of an unknown country, number 9`},
		{dominationFile, []string{"6 5 1", "6 Elm"}, `22: a line of borders holds countries' numbers, not "Elm"`},
		{dominationFile, []string{"5 Elm", "4 Elm"}, `14: two territories have the number 4: the other is on line 13`},
		{dominationFile, []string{"Elm 2", "Elm 3"}, `14: "Elm" has an unknown continent, 3: the file lists 2`},
		{dominationFile, []string{"Elm 2 20 20", "Elm 2 20"}, `14: a country is written NUMBER NAME CONTINENT X Y`},
		{dominationFile, []string{"North 3 red", "North red"}, `6: the bonus of "North" must be a whole number`},
		{dominationFile, []string{"[borders]", ""}, `9: the file has no [borders] section`},
	} {
		_, err := Read("ring.map", []byte(edit(t, c.file, c.edits...)), new(Warnings))
		if err == nil || !strings.HasPrefix(err.Error(), "ring.map:"+c.want) {
			t.Errorf("got %.200v\nwant ring.map:%s", err, c.want)
		}
	}
}

func TestManyWarningsOfAKindAreCounted(t *testing.T) {
	_, warnings := read(t, edit(t, conquestFile, "Elm,Alder", "Elm,Alder"+strings.Repeat(",Fir", 12)))
	if len(warnings) != maxAlike || !strings.HasSuffix(warnings[maxAlike-1], "(and 7 more like this)") {
		t.Errorf("got %q", warnings)
	}
}

func TestNamedFilesLoseTheirFolders(t *testing.T) {
	p, _ := read(t, edit(t, conquestFile, "=ring.bmp", `= "C:\My Maps\..\old ring.bmp"`))
	if want := (Reference{"old ring.bmp", 3}); p.Picture != want {
		t.Errorf("got %v, want %v", p.Picture, want)
	}
}

const cardsFile = `; cards
[cards]
Cannon 1
cavalry 2
Infantry 2
Infantry 7
wildcard
[missions]
0	0 0	2 1 0	Both.
0	0 0	1 2 0	Both again.
0	0 0	* 2 0	The south and one more.
0	4 1	0 0 0	Any four.
3	4 1	0 0 0	Destroy the third player.
0	0 0	1 * *	The north and two more.
0	0 0	1 5 0	Of another map.
`

func TestCardsAndMissions(t *testing.T) {
	p, _ := read(t, dominationFile)
	var warnings Warnings
	deck, err := p.ReadCards("ring.cards", []byte(cardsFile), &warnings)
	want := Deck{map[int]board.Symbol{0: board.Artillery, 1: board.Cavalry}, []Mission{{[]int{0, 1}, false}, {[]int{1}, true}}}
	if err != nil || !reflect.DeepEqual(deck, want) {
		t.Errorf("got %v, %v; want %v", deck, err, want)
	}
	if want := []string{
		`ring.cards:5: "Birch" has a card already; this one was left out`,
		`ring.cards:6: the map has no country number 7; its card was left out`,
		`ring.cards:14: this mission was left out: a mission here is some continents, and perhaps any one more`,
		`ring.cards:15: this mission was left out: the map has no continent number 5`,
		`ring.cards:2: there are cards for 2 of the 6 territories; the rest were made up`,
	}; !slices.Equal(warnings.List(), want) {
		t.Errorf("warned %q", warnings.List())
	}
	var none Warnings
	if _, err := p.ReadCards("ring.cards", nil, &none); err != nil || !strings.Contains(none.List()[0], "cards for 0 of the 6") {
		t.Errorf("an empty file: got %v, %q", err, none.List())
	}
	_, err = p.ReadCards("ring.cards", []byte(edit(t, cardsFile, "Cannon", "Tank")), &warnings)
	if err == nil || !strings.HasPrefix(err.Error(), "ring.cards:3: a card is Infantry") {
		t.Errorf("a tank: got %v", err)
	}
}

// checkRead holds any bytes to this: a refusal that names its place, or a plan whose indices are in range.
func checkRead(t *testing.T, src []byte) *Plan {
	p, err := Read("any.map", src, new(Warnings))
	if err != nil {
		if fault, ok := errors.AsType[*Fault](err); !ok || fault.Line < 1 && len(src) <= MaxSize || fault.Cause != Printable(fault.Cause) {
			t.Fatalf("a refusal without a line, or not fit to print: %q", err)
		}
		return nil
	}
	if n := len(p.Territories); n < board.MinTerritories || n > board.MaxTerritories {
		t.Fatalf("%d territories", n)
	}
	for i, territory := range p.Territories {
		if territory.Name == "" || territory.Continent >= len(p.Continents) ||
			slices.Max(territory.Attacks) >= len(p.Territories) || slices.Contains(territory.Attacks, i) {
			t.Fatalf("a bad territory: %+v", territory)
		}
	}
	return p
}

func FuzzConquest(f *testing.F) {
	f.Add([]byte(conquestFile))
	f.Fuzz(func(t *testing.T, src []byte) { checkRead(t, src) })
}

func FuzzDomination(f *testing.F) {
	f.Add([]byte(dominationFile), []byte(cardsFile))
	f.Fuzz(func(t *testing.T, src, cards []byte) {
		p := checkRead(t, src)
		if p == nil {
			return
		}
		deck, _ := p.ReadCards("any.cards", cards, new(Warnings))
		for _, m := range deck.Missions {
			if slices.Max(m.Continents) >= len(p.Continents) {
				t.Fatalf("a bad mission: %+v", m)
			}
		}
	})
}
