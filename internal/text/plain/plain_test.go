package plain

import "testing"

func TestLine(t *testing.T) {
	for typed, want := range map[string]string{
		" two\r\n lines ":            "two lines",
		"a\u202eb\x1b[0m":            "ab[0m",
		"e\u0301":                    "é",
		"\u3164":                     "",
		"\u2800 \u200b\uffa0\u115f":  "",
		"\U0001F469\u200d\U0001F680": "\U0001F469\u200d\U0001F680",
	} {
		if got := Line(typed); got != want {
			t.Errorf("%+q became %+q", typed, got)
		}
	}
}

func TestAlike(t *testing.T) {
	for _, name := range []string{"HOST", "Host\u200b", "Ho\u00adst", "Host\u3164", "H ost", "H\u043est", "\u041dost", "H0st", "Ｈｏｓｔ", "Host\ufe0f"} {
		if !Alike(name, "Host") || !Alike("Host", name) {
			t.Errorf("%+q passes beside Host", name)
		}
	}
	for _, pair := range [][2]string{{"Straße", "STRASSE"}, {"GROẞ", "gross"}, {"Νίκος", "ΝΊΚΟΣ"}} {
		if !Alike(pair[0], pair[1]) {
			t.Errorf("%q differ only in case", pair)
		}
	}
	if !Alike("BIue", "Blue") {
		t.Error("a capital I passes for an l")
	}
	for _, pair := range [][2]string{{"Host", "Ghost"}, {"Host", "Host 2"}, {"Rene", "René"}, {"Ali", "All"}, {"דן", "דנה"}, {"太郎", "次郎"}} {
		if Alike(pair[0], pair[1]) {
			t.Errorf("%q are taken for one name", pair)
		}
	}
}
