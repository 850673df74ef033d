// Package mined holds the puzzles that tools/mine has found in bots' games. Each is packed
// into one line, without its words, since all of them are part of the browser's engine.
package mined

import (
	_ "embed"
	"errors"
	"fmt"
	"strings"
	"sync"

	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/study/scenario"
)

//go:embed mined.txt
var shipped string

// Shipped returns the packed puzzles, in the order of their days.
var Shipped = sync.OnceValue(func() []string { return strings.Split(strings.TrimSpace(shipped), "\n") })

// Odds is the least chance of every mined puzzle.
const Odds = 80

// A packed puzzle is these fields, and then the other lines of its file.
const (
	themeField  = iota
	ownersField // for each territory with armies, the first letter of its owner; for any other, a dot
	piecesField // for each of the former, its armies, and perhaps a plus and its weapons
	fields
	separator = "|"
)

// ThemeOf returns the theme of a packed puzzle.
func ThemeOf(packed string) Theme {
	theme, _, _ := strings.Cut(packed, separator)
	return Theme(theme)
}

// Pack makes one line of a scenario on the world. Its territories must all be given, in board order.
func Pack(theme Theme, file string) string {
	var owners strings.Builder
	var pieces, rest []string
	for line := range strings.Lines(file) {
		words := strings.Fields(line)
		switch words[0] {
		case "at":
			owners.WriteByte(words[2][0])
			pieces = append(pieces, strings.Replace(strings.Join(words[3:], ""), "weapons", "+", 1))
			continue
		case "crater", "wasteland":
			owners.WriteByte('.')
		}
		rest = append(rest, strings.TrimSpace(line))
	}
	return strings.Join(append([]string{string(theme), owners.String(), strings.Join(pieces, " ")}, rest...), separator)
}

// Unpack returns the file of a packed puzzle, with its words.
func Unpack(packed string) (string, error) {
	parts, world := strings.Split(packed, separator), board.World()
	if len(parts) < fields+2 || len(parts[ownersField]) != len(world.Territories) {
		return "", errors.New("this is no packed puzzle")
	}
	header := strings.Join(parts[fields:fields+2], "\n") + "\n" // the rules and the players
	var body strings.Builder
	pieces := strings.Fields(parts[piecesField])
	for t, letter := range []byte(parts[ownersField]) {
		for seat := range game.Nobody {
			if seat.String()[0] == letter && len(pieces) > 0 {
				fmt.Fprintf(&body, "at %s %s %s\n", world.ID(board.Territory(t)), seat, strings.Replace(pieces[0], "+", " weapons ", 1))
				pieces = pieces[1:]
			}
		}
	}
	body.WriteString(strings.Join(parts[fields+2:], "\n") + "\n")
	s, err := scenario.Read([]byte(header + body.String()))
	if err != nil {
		return "", err
	}
	notes, err := describe(s, ThemeOf(packed))
	for _, note := range append(notes, notation.Note{Key: "odds", Text: fmt.Sprint(Odds)}) {
		header += note.Line()
	}
	return header + body.String(), err
}
