package notation

import (
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"nukerisk/internal/testkit/gametest"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

const clean = `# A comment.
rules armageddon submarines=on
players red blue green
rest green 1
at brazil red 7 weapons 2
at north-africa blue 3
deck wild peru
turn red combat
dice 4 4 4 / 6 6
red attack brazil north-africa 3
expect crater peru
`

func mustRead(t testing.TB, src string) *Record {
	t.Helper()
	r, err := Read([]byte(src))
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestAFileAsPeopleSaveItReadsLikeACleanOne(t *testing.T) {
	saved := func(e encoding.Encoding, text string) string {
		out, err := e.NewEncoder().String(text)
		if err != nil {
			t.Fatal(err)
		}
		return out
	}
	crlf, nbsp := strings.ReplaceAll(clean, "\n", "\r\n"), strings.ReplaceAll(clean, " ", "\u00a0")
	for name, src := range map[string]string{
		"CRLF":                crlf,
		"CR":                  strings.ReplaceAll(clean, "\n", "\r"),
		"BOM":                 "\ufeff" + clean,
		"UTF-16LE":            saved(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), crlf),
		"UTF-16BE":            saved(unicode.UTF16(unicode.BigEndian, unicode.UseBOM), nbsp),
		"UTF-16LE, no BOM":    saved(unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), clean),
		"UTF-16BE, no BOM":    saved(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), clean),
		"Windows-1252":        saved(charmap.Windows1252, nbsp),
		"tabs":                strings.ReplaceAll(clean, " ", "\t"),
		"non-breaking spaces": nbsp,
		"dashes":              strings.ReplaceAll(clean, "-", "\u2011"),
		"capitals":            strings.ToUpper(clean),
		"loose":               strings.ReplaceAll(clean, "\n", "  # why\n\n  "),
		"tight":               strings.TrimSpace(strings.NewReplacer(" / ", "/", "combat", "combat#now").Replace(clean)),
	} {
		r, err := Read([]byte(src))
		if err != nil || r.Text() != mustRead(t, clean).Text() {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestAMistakeGetsItsLineAndCause(t *testing.T) {
	const (
		head  = "rules armageddon submarines=on\nplayers red blue green\n"
		plain = "rules classic\nplayers red blue\n"
		// A map of six in a ring, on lines 3 to 13, without the border from e to f.
		named = "map ring\ncontinent all 0\nterritory a all infantry\nterritory b all infantry\nterritory c all cavalry\n" +
			"territory d all cavalry\nterritory e all artillery\nterritory f all artillery\nland b a c\nland d c e\n"
		ring = plain + named + "lane f a\n"
		goal = "rules fallout goal=missions\nplayers red blue green\n"
		city = "rules fallout goal=capitals\nplayers red blue green\n"
		play = head + "rest green 1\nat peru red 5\nturn red combat\n"
	)
	for _, c := range []struct {
		src  string
		line int
		want string
	}{
		{"", 1, "begins with its rules"},
		{"\x89PNG\r\n\x1a\n\x00\x00", 1, "not a text file"},
		{plain + "\n\nseed x\x00\x00", 5, "zero bytes"},
		{"rules classic teams=on", 1, `unknown option "teams"; choose from setup, cards`},
		{"rules fallout yield=2", 1, "yield needs weapons in the game, and fallout has none (H4)"},
		{"rules thermonuclear toll=10", 1, "toll needs craters"},
		{"rules thermonuclear shield=0", 1, "shield is a number of weapons from 1 to 9"},
		{"rules fallout toll=101", 1, "from 0 to 100"},
		{"rules classic goal=glory", 1, "goal is conquest, share, capitals or missions"},
		{plain + "team red blue", 3, "at least two sides"},
		{head + "team red", 3, "two seats or more"},
		{head + "team red red", 3, "named twice"},
		{head + "team red orange", 3, "not one of the players"},
		{head + "team red blue\nteam blue green", 4, "Blue is in two teams"},
		{goal + "team red blue", 3, "Teams cannot play with goal=missions"},
		{head + "map world\nteam red blue", 4, "before the map"},
		{head + "rest red 1\nteam red blue", 4, "before the position"},
		{plain + "map wrold", 3, `unknown map "wrold"; did you mean "world"?`},
		{plain + "map world\nmap world", 4, "only one map line"},
		{plain + "continent all 1", 3, "belongs to a map"},
		{plain + "rest red 1\nmap world", 4, "belongs to the map"},
		{plain + "map 9lives", 3, "cannot be an id"},
		{plain + "map m\ncontinent all 1\nterritory a all infantry\nexpect round 0", 3, "at least 6 territories, and this has 1"},
		{plain + named, 10, "no border or lane leads into f"},
		{plain + named + "extra f a", 10, "no border or lane leads into f"},
		{ring + "oneway a f", 10, "no border or lane leads out of f"},
		{ring + "oneway b c", 7, "c cannot reach a"},
		{ring + "oneway c b", 7, "a cannot reach c"},
		{ring + "continent void 2\nrest red 1", 14, "void has no territories"},
		{ring + "continent all 2", 14, "defined twice"},
		{ring + "continent rich 10001", 14, "from 0 to 10000"},
		{ring + "continent poor -1", 14, "from 0 to 10000"},
		{ring + "territory a all infantry", 14, "defined twice"},
		{ring + "territory wild all infantry", 14, "the notation uses that word"},
		{ring + "territory destroy-me all infantry", 14, "only missions begin"},
		{ring + "territory g al infantry", 14, `did you mean "all"?`},
		{ring + "territory g all tanks", 14, "choose from infantry, cavalry, artillery"},
		{ring + "territory g all", 14, "is written"},
		{ring + "territory g all infantry " + strings.Repeat("g", 1001), 14, "limit of 1000"},
		{ring + "land a a", 14, "joined to itself"},
		{ring + "land a zz", 14, "unknown territory"},
		{ring + "lane a b", 14, "both as land and as lane"},
		{ring + "oneway a c", 14, "no border or lane joins"},
		{ring + "oneway a b\noneway b a", 15, "in both directions"},
		{ring + "ocean deep", 14, "needs a coast"},
		{ring + "ocean a b", 14, "defined twice"},
		{ring + "missions all+any all+any", 14, "listed twice"},
		{ring + "missions any+all", 14, "any comes last"},
		{ring + "missions all+all", 14, "names all twice"},
		{head + named + "lane f a", 3, "submarines needs an ocean, and the map ring has none"},
		{goal + "assign land garrison", 3, "a mission for green"},
		{goal + "assign land land garrison", 3, "assigned twice"},
		{goal + "mission red africa+asia", 3, `did you mean "asia+africa"?`},
		{goal + "mission red destroy-orange", 3, "unknown mission"},
		{goal + "mission red land\nmission blue land", 4, "two players have"},
		{goal + "rest red 1\nat peru blue 1\nmission red land\nturn red", 6, "needs a mission line for blue"},
		{goal + "rest red 1\nmission red land\nmission blue garrison\nturn red", 6, "cannot hold a mission"},
		{head + "mission red land", 3, "needs goal=missions"},
		{head + "capitals peru", 3, "need goal=capitals"},
		{city + "rest red 1\nturn red", 4, "needs a capitals line"},
		{city + "capitals peru peru", 3, "named twice"},
		{city + "capitals peru\ncrater peru", 4, "cannot be a crater"},
		{city + "hand red peru\ncapitals peru", 4, "out of the game (G3)"},
		{play + "expect hidden red peru", 6, `found "sees red peru"`},
		{play + "expect winner red green", 6, `found "waiting red combat"`},
		{"\nplayers red blue", 2, "begins with its rules"},
		{"rules fallout\nseed x", 2, "players follow the rules"},
		{"rules falout", 1, `unknown rule set "falout"; did you mean "fallout"?`},
		{"rules thermonuclear moritorium=1", 1, `did you mean "moratorium"?`},
		{"rules fallout moratorium=3", 1, "needs weapons"},
		{"rules classic cards=wild", 1, "cards is escalating or fixed"},
		{"rules classic round-limit=-1", 1, "number of rounds"},
		{"rules classic cards = fixed", 1, "without spaces"},
		{"rules classic cards=fixed cards=fixed", 1, "set twice"},
		{"rules classic\nplayers red", 2, "two to six"},
		{"rules classic\nplayers red red", 2, "seated twice"},
		{"rules classic\nplayers red neutral", 2, "cannot be a player"},
		{"rules classic\nplayers red bleu", 2, `did you mean "blue"?`},
		{plain + "rules classic", 3, "only one rules line"},
		{plain + "expect round 0", 3, "no shuffle line"},
		{plain + "shuffle peru\nexpect round 0", 4, "shuffle on line 3 must name exactly the 42 cards"},
		{plain + "crater peru", 3, "have no craters"},
		{plain + "at peru red 1 weapons 1", 3, "have no weapons"},
		{plain + "wasteland peru red open", 3, "have no wastelands"},
		{plain + "sea arctic red 1", 3, "submarines=on"},
		{head + "at north africa red 1", 3, `did you mean "north-africa"?`},
		{head + "at peru neutral 1", 3, "two-player"},
		{head + "at peru orange 1", 3, "not one of the players"},
		{head + "at peru red 0", 3, "from 1 to 100000"},
		{head + "at peru red 100001", 3, "from 1 to 100000"},
		{head + "at peru red 99999999999999999999999", 3, "past the limit"},
		{head + "at peru red three", 3, "in digits"},
		{head + "at peru red", 3, "ends where a number of armies"},
		{head + "at peru red 1\ncrater peru", 4, "named twice"},
		{head + "crater peru red 1 red 2", 3, "named twice"},
		{head + "hand red peru\ndeck peru", 4, "named twice"},
		{head + "hand red peru\nhand red siam", 4, "twice"},
		{head + "hand red peru\ncrater peru", 4, "out of the game"},
		{head + "deck wild wild wild", 3, "only two wild"},
		{head + "sea arctic red 4", 3, "at most 3"},
		{head + "wasteland peru nobody open weapons 1", 3, "only players own weapons"},
		{head + "at peru red 1\nturn red", 4, "does not say what is in alaska"},
		{head + "rest red 1\nturn blue", 4, "is out"},
		{head + "rest red 1\nhand blue peru\nturn red", 5, "cannot hold cards"},
		{head + "rest red 1\nwasteland peru blue open\nturn red", 5, "cannot hold a wasteland"},
		{head + "rest red 1\nsea arctic blue 1\nturn red", 5, "cannot hold weapons"},
		{head + "rest red 1\nred end", 4, "ends with its turn"},
		{head + "rest red 1", 3, "ends with its turn"},
		{play + "round 2", 6, "belongs to the position"},
		{play + "dice 7", 6, "1 to 6"},
		{play + "red atack peru brazil 1", 6, `did you mean "attack"?`},
		{play + "red attack peru brasil 1", 6, `did you mean "brazil"?`},
		{play + "attack peru brazil 1", 6, "begins with its seat"},
		{play + "red end now", 6, `should end before "now"`},
		{play + "dice 6\nred attack peru brazil 1", 7, "no dice line"},
		{play + "red attack peru siam 1", 6, "Peru does not border Siam (B10)"},
		{play + "refuse red end", 6, "it is legal"},
		{play + "refuse red attack peru atlantis 1", 6, "unknown territory"},
		{play + "expct round 1", 6, `did you mean "expect"?`},
		{play + "expect at peru red 4", 6, `expected "at peru red 4", but found "at peru red 5"`},
		{play + "expect crater peru", 6, `found "at peru red 5"`},
		{play + "expect hand red siam", 6, `found "hand red"`},
		{play + "expect sea arctic red 1", 6, `found "sea arctic red 0"`},
		{play + "expect deck peru", 6, `found "deck alaska"`},
		{play + "expect builds 1", 6, `found "builds 0"`},
		{play + "expect out green", 6, "still in"},
		{play + "expect winner red", 6, `found "waiting red combat"`},
		{play + "expect draw", 6, `found "waiting red combat"`},
		{play + "expect waiting red combt", 6, `did you mean "combat"?`},
		{play + strings.Repeat("x", 1<<16), 6, "x…"},
		{play + strings.Repeat("\n", MaxFileSize), 1, "limit of 16 MB"},
	} {
		err := Check([]byte(c.src))
		if at, ok := errors.AsType[*Error](err); !ok || at.Line != c.line || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.200q: got %v, want line %d: %s", c.src, err, c.line, c.want)
		}
	}
}

func TestAGameThatNeverStartsNeedsNoChance(t *testing.T) {
	if err := Check([]byte("rules classic\nplayers red blue\n")); err != nil {
		t.Error(err)
	}
}

func TestALongGameIsRefusedBeforeItsHugeBlitz(t *testing.T) {
	const src = "rules classic\nplayers red blue\nrest blue 100000\nat peru red 100000\nturn red combat\ndice 6 / 1 1\nred attack peru brazil 1\n"
	for _, c := range []struct {
		more  string
		steps int
		want  error
	}{{"", 2, nil}, {"", 1, ErrTooLong}, {"red blitz peru brazil", 1000, ErrTooLong}} { // a blitz that was played would lack its dice
		if _, err := WalkWithin(t.Context(), []byte(src+c.more), c.steps, func(Moment) {}); !errors.Is(err, c.want) {
			t.Errorf("%q within %d: %v", c.more, c.steps, err)
		}
	}
}

// FuzzRead holds that any input gets a line's error or a game, and that a game
// is written in a form that reads back unchanged.
func FuzzRead(f *testing.F) {
	files, _ := filepath.Glob("../../../scenarios/*.nrisk")
	for _, file := range files {
		src, err := os.ReadFile(file)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(src)
	}
	f.Add([]byte("rules fallout\nplayers red blue\nseed a#b\\n\nnote key \\\\n text"))
	for seed := range uint64(12) { // maps, teams, dials and goals together, with their chance
		rules := gametest.AnyRules(rand.New(rand.NewPCG(seed, 0)))
		if r, _ := New(rules, "fuzz"); len(rules.Board.Territories) <= 42 {
			f.Add([]byte(r.Text()))
		}
	}
	f.Fuzz(func(t *testing.T, src []byte) {
		if b, err := ReadMap(src); err == nil {
			if again, err := ReadMap([]byte(FormatMap(b))); err != nil || FormatMap(again) != FormatMap(b) {
				t.Fatalf("%s\ndoes not read back: %v", FormatMap(b), err)
			}
		}
		r, err := Read(src)
		if err != nil {
			if at, ok := errors.AsType[*Error](err); !ok || at.Line < 1 {
				t.Fatalf("an error without a line: %v", err)
			}
			return
		}
		if again := mustRead(t, r.Text()); again.Text() != r.Text() {
			t.Fatalf("%s\nreads back as\n%s", r.Text(), again.Text())
		}
	})
}
