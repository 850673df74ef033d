package game_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"nukerisk/internal/rules/notation"
)

func checkFiles(t *testing.T, pattern string) {
	files, _ := filepath.Glob(pattern)
	if len(files) == 0 {
		t.Fatalf("no files match %s", pattern)
	}
	for _, file := range files {
		t.Run(strings.TrimSuffix(filepath.Base(file), ".nrisk"), func(t *testing.T) {
			src, err := os.ReadFile(file)
			if err == nil {
				err = notation.Check(src)
			}
			if err != nil {
				t.Errorf("%s: %v", file, err)
			}
		})
	}
}

func TestScenarios(t *testing.T) { checkFiles(t, "../../../scenarios/*.nrisk") }

// These games, with their checks, come from an independent implementation of the rules.
func TestIndependentGames(t *testing.T) { checkFiles(t, "testdata/*games/*.nrisk") }

func TestEveryRuleHasAScenario(t *testing.T) {
	book, err := os.ReadFile("../../../docs/rules.md")
	if err != nil {
		t.Fatal(err)
	}
	rules := regexp.MustCompile(`(?m)^- \*\*([A-Z]\d+)\*\*`).FindAllSubmatch(book, -1)
	if len(rules) == 0 {
		t.Fatal("the rule book lists no rules")
	}
	// Pacts bind nobody, and the notation has no check of what a viewer is told: see TestWhatEachViewerIsTold.
	unwritable := []string{"t24", "v3", "v4"}
	for _, rule := range rules {
		id := strings.ToLower(string(rule[1]))
		if files, _ := filepath.Glob("../../../scenarios/" + id + "-*.nrisk"); len(files) == 0 && !slices.Contains(unwritable, id) {
			t.Errorf("no scenario is named after %s", rule[1])
		}
	}
}
