package puzzles

import (
	"slices"
	"strings"
	"testing"

	"nukerisk/internal/study/puzzles/proof"
	"nukerisk/internal/study/scenario"
)

func read(t *testing.T, id string) *scenario.Scenario {
	t.Helper()
	file, err := File(id)
	if err != nil {
		t.Fatal(err)
	}
	s, err := scenario.Read([]byte(file))
	if err != nil {
		t.Fatal(id, err)
	}
	if Title(id) != s.Title {
		t.Errorf("%s is listed as %q, and its file says %q", id, Title(id), s.Title)
	}
	return s
}

func TestComposedPuzzlesAreProved(t *testing.T) {
	var listed []string
	for _, chapter := range Chapters {
		for _, id := range chapter.Puzzles {
			listed = append(listed, id)
			t.Run(id, func(t *testing.T) {
				s := read(t, id)
				if len(s.Fails) == 0 {
					t.Error("it names no line that fails")
				}
				if err := proof.Prove(s, proof.ComposedBudget); err != nil {
					t.Error(err)
				}
			})
		}
	}
	files, _ := composed.ReadDir("composed")
	for _, file := range files {
		if !slices.Contains(listed, strings.TrimSuffix(file.Name(), ".nrisk")) {
			t.Errorf("%s is in no chapter", file.Name())
		}
	}
	if len(listed) != len(files) || len(listed) < 30 {
		t.Errorf("the chapters list %d puzzles, of %d files", len(listed), len(files))
	}
}
