// Package atlas holds maps as players see them: a board with its drawing and its author. What borders what is
// package board's business.
package atlas

import (
	"errors"
	"strings"
	"sync"

	"nukerisk/internal/rules/board"
	"nukerisk/internal/text/names"
)

// A Map is a board with its drawing and its credits. It never changes once made.
type Map struct {
	ID      string // what lists and requests call it
	Title   string
	Author  string // empty if unknown
	Summary string // what kind of game it makes; may be empty
	Board   *board.Board
	Drawing *Drawing // nil if only the board is known: see draw.Completed
}

const author = "Nuclear Risk, from Natural Earth"

var builtIn = []Map{
	{ID: "world", Title: "The World", Summary: "The board that everybody knows."},
	{ID: "europe", Title: "Europe", Summary: "The usual game, on new ground."},
	{ID: "usa", Title: "United States", Summary: "Long land borders, where interceptors cover many neighbours."},
	{ID: "arctic", Title: "The Arctic", Summary: "Two worlds face each other over the pole. Made for submarines."},
	{ID: "caribbean", Title: "The Caribbean", Summary: "A short war for two or three, which fits a phone."},
	{ID: "world-large", Title: "The Wide World", Summary: "Room for six players, and a war of weeks."},
}

// BuiltInIDs lists the built-in maps, the world first.
var BuiltInIDs []string

var loaders = map[string]func() *Map{}

func init() {
	for _, m := range builtIn {
		BuiltInIDs = append(BuiltInIDs, m.ID)
		loaders[m.ID] = sync.OnceValue(func() *Map {
			b, boardErr := board.BuiltIn(m.ID)
			drawing, drawingErr := builtInDrawing(m.ID)
			if err := errors.Join(boardErr, drawingErr); err != nil {
				panic(err) // the embedded maps are tested
			}
			m.Author, m.Board, m.Drawing = author, b, drawing
			return &m
		})
	}
}

// BuiltIn finds a built-in map by its id.
func BuiltIn(id string) (*Map, bool) {
	load, ok := loaders[id]
	if !ok {
		return nil, false
	}
	return load(), true
}

// Of returns the built-in map that a board is, or else the board alone, with no drawing.
func Of(b *board.Board) *Map {
	if m, ok := BuiltIn(b.MapID); ok && b.BuiltIn {
		return m
	}
	words := strings.Fields(strings.ReplaceAll(b.MapID, "-", " "))
	return &Map{ID: b.MapID, Title: strings.Join(names.Of(words, names.Capitalised), " "), Board: b}
}
