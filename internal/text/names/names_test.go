package names

import (
	"strings"
	"testing"
)

func TestANameIsSuggestedOnlyWhenItIsNear(t *testing.T) {
	known := []string{"swaps", "lanes", "moratorium", "north-africa", "fog", "red"}
	const list = "; choose from swaps, lanes, moratorium, north-africa, fog, red"
	for word, want := range map[string]string{
		"teams": list, "x": list, "": list, "submarines": list,
		"swap": `; did you mean "swaps"?`, "moratoruim": `; did you mean "moratorium"?`, "mora": `; did you mean "moratorium"?`,
		"north": `; did you mean "north-africa"?`, "rde": `; did you mean "red"?`, "dog": `; did you mean "fog"?`,
	} {
		if got := Unknown("word", word, known).Error(); got != "unknown word "+Quote(word)+want {
			t.Errorf("%q: %s", word, got)
		}
	}
}

func TestMessagesStayShort(t *testing.T) {
	many := strings.Fields(strings.Repeat("name ", 100))
	if got := Unknown("word", strings.Repeat("z", 1000), many).Error(); got != `unknown word "`+strings.Repeat("z", 40)+`…"` {
		t.Error(got)
	}
}
