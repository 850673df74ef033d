package atlas

import "nukerisk/internal/board"

// A Map is a board with its drawing and its credits. It never changes once made.
type Map struct {
	ID      string // as in the notation's map line
	Title   string
	Author  string // empty if unknown
	Board   *board.Board
	Drawing *Drawing
}
