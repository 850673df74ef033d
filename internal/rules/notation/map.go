package notation

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"nukerisk/internal/rules/board"
)

// A definition gathers a file's map lines.
type definition struct {
	id      string
	builder *board.Builder
	lines   map[[2]string]int // where each keyword first came with each id
	stated  bool              // there is more than the map line
}

func isMapWord(word string) bool { return word == "map" || slices.Contains(board.Keywords, word) }

// read takes a line that begins with a word of the map's.
func (d *definition) read(word string, l *line, number int) (err error) {
	switch begun := d.builder != nil; {
	case word == "map" && begun:
		return errors.New("a file has only one map line")
	case word == "map":
		d.id = l.word("the map's id")
		if err := l.done(); err != nil {
			return err
		}
		d.lines = map[[2]string]int{{word, d.id}: number}
		d.builder, err = board.NewBuilder(d.id)
		return err
	case !begun:
		return fmt.Errorf(`%s belongs to a map, which begins with a line such as "map my-map"`, word)
	}
	s := board.Statement{Keyword: word}
	for !s.AtText() && l.more() {
		s.Words = append(s.Words, l.word(""))
	}
	if s.AtText() {
		s.Text = l.text()
		d.lines[[2]string{word, s.Words[0]}] = number
	}
	d.stated = true
	return d.builder.Add(s)
}

// line returns the number of the map line.
func (d *definition) line() int { return d.lines[[2]string{"map", d.id}] }

// board returns the map that has been named or defined. Its error is an [*Error].
func (d *definition) board() (*board.Board, error) {
	if !d.stated {
		b, err := board.BuiltIn(d.id)
		if err != nil {
			return nil, &Error{d.line(), err}
		}
		return b, nil
	}
	b, err := d.builder.Build()
	if flaw, ok := errors.AsType[*board.Flaw](err); ok {
		return nil, &Error{d.lines[[2]string{flaw.Keyword, flaw.ID}], flaw}
	}
	return b, err
}

// ReadMap returns the map that a file names or defines. The file need hold no
// game, and all but its map lines is passed over. Its error is an [*Error].
func ReadMap(src []byte) (*board.Board, error) {
	var d definition
	err := eachLine(src, func(l *line, number int) error {
		if word := l.word(""); isMapWord(word) {
			return d.read(word, l, number)
		}
		return nil
	})
	switch {
	case err != nil:
		return nil, err
	case d.builder == nil:
		return nil, &Error{1, errors.New(`the file has no map, which begins with a line such as "map my-map"`)}
	}
	return d.board()
}

// FormatMap writes a map's lines: only the first, if it is built in.
func FormatMap(b *board.Board) string {
	var text strings.Builder
	text.WriteString("map " + b.MapID + "\n")
	if b.BuiltIn {
		return text.String()
	}
	for _, s := range b.Statements() {
		words := append([]string{s.Keyword}, s.Words...)
		if s.Text != "" {
			words = append(words, escape(s.Text))
		}
		text.WriteString(strings.Join(words, " ") + "\n")
	}
	return text.String()
}
