// Package lesson holds the guided games. Each is a file in the notation: its
// position is where the learner starts, its dice are thrown before any others,
// and its moves are what the bots play.
package lesson

import (
	"embed"
	"fmt"
	"strings"

	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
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

// A Script is a lesson's file, read.
type Script struct {
	record string
	moves  [game.MaxPlayers][]game.Move
}

// Read reads a lesson's file.
func Read(file string) (*Script, error) {
	s := new(Script)
	record, err := notation.Walk([]byte(file), func(m notation.Moment) {
		if m.Move != nil {
			s.moves[m.Move.Seat] = append(s.moves[m.Move.Seat], *m.Move)
		}
	})
	if err != nil {
		return nil, err
	}
	s.record = record.Text()
	return s, nil
}

// Opening is the record that the lesson begins with: its position and its dice.
// Shuffles are left out, since they fit only the cards of the moves as written.
func (s *Script) Opening(seed string) string {
	var kept strings.Builder
	for line := range strings.Lines(s.record) {
		word, _, _ := strings.Cut(line, " ")
		if _, isMove := game.ParseSeat(word); !isMove && word != "seed" && word != "shuffle" && word != "expect" {
			kept.WriteString(line)
		}
	}
	return kept.String() + "seed " + seed + "\n"
}

// Move returns the move that the file has next for a viewer who has made so
// many, if there is one and it is legal.
func (s *Script) Move(v *game.View, made int) (game.Move, bool) {
	moves := s.moves[v.Viewer]
	if made >= len(moves) {
		return game.Move{}, false
	}
	return moves[made], v.Check(moves[made]) == nil
}
