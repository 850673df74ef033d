// Package lesson holds the guided games. Each is a scripted scenario: its
// position is where the learner starts, its dice are thrown before any others,
// and its moves are what the bots play.
package lesson

import (
	"embed"
	"fmt"
	"strings"
)

//go:embed files/*.nrisk
var files embed.FS

// IDs lists the lessons.
func IDs() (ids []string) {
	entries, _ := files.ReadDir("files")
	for _, entry := range entries {
		ids = append(ids, strings.TrimSuffix(entry.Name(), ".nrisk"))
	}
	return ids
}

// File returns the text of a lesson.
func File(id string) (string, error) {
	text, err := files.ReadFile("files/" + id + ".nrisk")
	if err != nil {
		return "", fmt.Errorf("there is no such lesson: choose from %s", strings.Join(IDs(), ", "))
	}
	return string(text), nil
}
