package puzzles

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"nukerisk/internal/study/puzzles/mined"
	"nukerisk/internal/study/puzzles/proof"
)

func dayAfter(days int) string { return Daily(firstDay.AddDate(0, 0, days).Date()) }

func TestMinedPuzzlesAreProved(t *testing.T) {
	for day := range mined.Shipped() {
		id := dayAfter(day)
		s := read(t, id)
		if err := proof.Prove(s, proof.MinedBudget); err != nil {
			t.Errorf("%s: %v", id, err)
		}
		for _, words := range []string{s.Title, s.Briefing, s.Nudge, s.Reason} {
			for _, gap := range []string{"PLACE", "SOURCE", "  ", " .", " ,", "Nobody holds"} {
				if strings.Contains(words, gap) {
					t.Errorf("%s has a gap in its words: %s", id, words)
				}
			}
		}
	}
}

func TestAYearHasADifferentPuzzleEachDay(t *testing.T) {
	for _, from := range []int{-1100, -100, 0, 5000} {
		seen := map[string]bool{}
		for day := from; day < from+366; day++ {
			file, err := File(dayAfter(day))
			if err != nil || seen[file] {
				t.Fatalf("day %d has %s again, or none: %v", day, dayAfter(day), err)
			}
			seen[file] = true
		}
	}
	if first, second := Daily(2027, time.January, 1), Daily(2027, time.January, 2); first != "daily-1" || second != "daily-2" {
		t.Error("the days begin with", first, second)
	}
}

func TestEveryWeekHasManyThemes(t *testing.T) {
	for day := range len(mined.Shipped()) - 7 {
		themes := map[mined.Theme]bool{}
		for _, packed := range mined.Shipped()[day:][:7] {
			themes[mined.ThemeOf(packed)] = true
		}
		if len(themes) < 6 {
			t.Errorf("the week from day %d has only %v", day+1, themes)
		}
	}
}

func TestUnknownIDsAreRefused(t *testing.T) {
	for _, id := range []string{"", "daily-", "daily-0", "daily-01", "daily-+1", fmt.Sprint("daily-", len(mined.Shipped())+1), "../chapters", "nothing"} {
		if _, err := File(id); err == nil || Title(id) != "" {
			t.Errorf("%q is taken for a puzzle", id)
		}
	}
}

func TestTheManualListsWhatIsShipped(t *testing.T) {
	manual, _ := os.ReadFile("../../../docs/puzzles.md")
	book, _ := os.ReadFile("../../../docs/rules.md")
	counts := map[mined.Theme]int{}
	for _, packed := range mined.Shipped() {
		counts[mined.ThemeOf(packed)]++
	}
	wanted := []string{fmt.Sprintf("There are %d,", len(mined.Shipped()))}
	for theme, n := range counts {
		wanted = append(wanted, fmt.Sprintf("| `%s` | %d |", theme, n))
	}
	for _, chapter := range Chapters {
		if !strings.Contains(string(book), "(puzzles.md#"+chapter.ID+")") {
			t.Errorf("the rule book has no link to %s", chapter.ID)
		}
		for _, id := range chapter.Puzzles {
			wanted = append(wanted, "*"+Title(id)+"*")
		}
	}
	for _, text := range wanted {
		if !strings.Contains(string(manual), text) {
			t.Errorf("the manual lacks %q", text)
		}
	}
}
