package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"nukerisk/internal/testkit/pinned"
)

const root = "../.."

func generated(t *testing.T) string {
	text, err := generate(root)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func TestClientTypesAreCurrent(t *testing.T) {
	got, err := os.ReadFile(filepath.Join(root, output))
	if err != nil || string(got) != generated(t) {
		t.Fatalf("%s is stale: run make wire (%v)", output, err)
	}
}

// A later release may add to a released type, and must keep all that it had.
func TestReleasedTypesAreKept(t *testing.T) {
	_, declarations, _ := strings.Cut(generated(t), "\n")
	types, current := map[string]map[string]bool{}, ""
	for line := range strings.Lines(declarations) {
		if strings.HasPrefix(line, "export") {
			current = strings.Fields(line)[2]
			types[current] = map[string]bool{}
		} else if member := strings.Trim(line, " |;}\n"); member != "" && !strings.HasPrefix(member, "/**") {
			types[current][strings.Trim(member, `"`)] = true
		}
	}
	text, _ := json.Marshal(types)
	pinned.Compare(t, filepath.Join(root, "internal/protocol/api/testdata/types.json"), append(text, '\n'))
}
