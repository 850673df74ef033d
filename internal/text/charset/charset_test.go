package charset

import (
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

func checkReadsBack(t *testing.T, name string, enc encoding.Encoding, text string) {
	t.Helper()
	saved, err := enc.NewEncoder().Bytes([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	if got := Decode(saved); got != text {
		t.Errorf("in %s, %.80q was read as %.80q", name, text, got)
	}
}

func TestWesternTextReadsInEveryEncoding(t *testing.T) {
	const header = "rules classic\nplayers red blue\n"
	for name, enc := range map[string]encoding.Encoding{
		"UTF-8":             unicode.UTF8,
		"marked UTF-8":      unicode.UTF8BOM,
		"UTF-16LE":          unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16BE":          unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
		"unmarked UTF-16LE": unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
		"unmarked UTF-16BE": unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
		"Windows-1252":      charmap.Windows1252,
	} {
		for _, note := range []string{
			"plain", "José", "Søren", "à", "ÅÄÖ", "Þórður", "ação", "Größe", "l’été", "“a” – b…", "€5", "a\u00a0b",
			"the war in the north and the south is the thing that José is in",
			"Ísafjörður, Þingvellir, Höfn, Reykjavík, Húsavík, Egilsstaðir",
			strings.Repeat("far down ", 2000) + "Zoë",
		} {
			checkReadsBack(t, name, enc, header+"note "+note+"\n")
		}
	}
}

func TestCyrillic(t *testing.T) {
	const text = "[Territories]\nСтарая гавань,80,60,Запад,Холмы\nХолмы,30,90,Запад,Старая гавань\n"
	checkReadsBack(t, "Windows-1251", charmap.Windows1251, text)
	checkReadsBack(t, "UTF-8", unicode.UTF8, text)
	checkReadsBack(t, "UTF-16", unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), text)
}

func FuzzDecode(f *testing.F) {
	for _, seed := range []string{"", "é", "\x1b$B~{", "é\x1a\x00\x00", "\x81\x8d", "\xef\xbb\xbf\xe9", "\xff\xfea"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, src string) {
		got := Decode([]byte(src))
		if !utf8.ValidString(got) {
			t.Errorf("%q gave %q, which is not UTF-8", src, got)
		}
		// Zero bytes within it are the sign of UTF-16.
		isUTF8 := utf8.ValidString(src) && !strings.Contains(strings.TrimRight(src, "\x00"), "\x00")
		if isUTF8 && got != strings.TrimPrefix(src, "\ufeff") {
			t.Errorf("the UTF-8 %q was read as %q", src, got)
		}
	})
}
