// Package puzzles holds the puzzles that are shipped: the composed ones, in chapters,
// and the mined ones, of which there is one a day. Each is the file of a scenario.
package puzzles

import (
	"embed"
	"fmt"
	"strings"

	"nukerisk/internal/text/names"
)

//go:embed composed/*.nrisk
var composed embed.FS

// A Chapter is puzzles on one tactic, the easiest first.
type Chapter struct {
	ID, Title, Summary string
	// Puzzles are ids, which never change, since progress is kept by them.
	Puzzles []string
}

// File returns the scenario of a puzzle, composed or mined.
func File(id string) (string, error) {
	if strings.HasPrefix(id, dailyPrefix) {
		return minedFile(id)
	}
	text, err := composed.ReadFile("composed/" + id + ".nrisk")
	if err != nil {
		return "", errNoSuch(id)
	}
	return string(text), nil
}

func errNoSuch(id string) error { return fmt.Errorf("there is no puzzle %s", names.Quote(id)) }

// Title returns a puzzle's title without playing through its file, or "" if there is no such puzzle.
func Title(id string) string {
	file, _ := File(id)
	_, rest, _ := strings.Cut(file, "\nnote title ")
	title, _, _ := strings.Cut(rest, "\n")
	return title
}
