package atlas

import (
	"cmp"
	"encoding/json"
	"errors"
	"reflect"

	"nukerisk/internal/rules/board"
)

// Stored is a map that is not built in, as the database keeps it. Its JSON, the drawing's included, is part of
// the database's format: add fields, and never rename one or change its meaning.
type Stored struct{ *Map }

type storedMap struct {
	// ID is that of the notation's map line, and ListedAs the map's own where it is another.
	ID       string `json:"id"`
	ListedAs string `json:"listedAs,omitempty"`
	Title    string `json:"title"`
	Author   string `json:"author,omitempty"`
	// Lines are the notation's map lines, each cut into its words and its text.
	Lines   [][]string `json:"lines"`
	Drawing *Drawing   `json:"drawing"`
}

// Has reports whether a board, such as one from a saved game, is the map's in all but its id.
func (m *Map) Has(b *board.Board) bool {
	return reflect.DeepEqual(m.Board.Statements(), b.Statements())
}

// MarshalJSON writes the whole map.
func (s Stored) MarshalJSON() ([]byte, error) {
	stored := storedMap{ID: s.Board.MapID, Title: s.Title, Author: s.Author, Drawing: s.Drawing}
	if s.ID != stored.ID {
		stored.ListedAs = s.ID
	}
	for _, statement := range s.Board.Statements() {
		line := append([]string{statement.Keyword}, statement.Words...)
		if statement.AtText() {
			line = append(line, statement.Text)
		}
		stored.Lines = append(stored.Lines, line)
	}
	return json.Marshal(stored)
}

// UnmarshalJSON checks the map again, as any other is checked.
func (s *Stored) UnmarshalJSON(text []byte) error {
	var stored storedMap
	if err := json.Unmarshal(text, &stored); err != nil {
		return err
	}
	b, err := stored.board()
	if err != nil {
		return err
	}
	if d := stored.Drawing; d == nil || len(d.Territories) != len(b.Territories) || len(d.Continents) != len(b.Continents) {
		return errors.New("the drawing is not of this map")
	}
	s.Map = &Map{ID: cmp.Or(stored.ListedAs, stored.ID), Title: stored.Title, Author: stored.Author, Board: b, Drawing: stored.Drawing}
	return nil
}

func (s storedMap) board() (*board.Board, error) {
	builder, err := board.NewBuilder(s.ID)
	if err != nil {
		return nil, err
	}
	for _, line := range s.Lines {
		var statement board.Statement
		for i, word := range line {
			switch {
			case i == 0:
				statement.Keyword = word
			case statement.AtText():
				statement.Text = word
			default:
				statement.Words = append(statement.Words, word)
			}
		}
		if err := builder.Add(statement); err != nil {
			return nil, err
		}
	}
	return builder.Build()
}
