package narrate

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"

	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/text/names"
)

// Replay tells the game in a file, an event to a line, and then the file's
// notes. Of a file with a mistake it tells what came before.
func Replay(w io.Writer, src []byte) error {
	out := bufio.NewWriter(w)
	record, err := notation.Walk(src, func(m notation.Moment) {
		rules := m.State.Rules()
		if m.Move == nil {
			tellRules(out, rules)
		}
		for _, e := range m.Events {
			if sentence, _ := (Teller{Board: rules.Board}).Tell(e); sentence != "" {
				fmt.Fprintf(out, layout(e.Kind), strings.Map(printable, sentence))
			}
		}
	})
	if err == nil {
		tellEnd(out, record)
	}
	return cmp.Or(err, out.Flush())
}

func layout(kind game.EventKind) string {
	switch kind {
	case game.RoundBegan:
		return "\n%s\n"
	case game.GameEnded:
		return "\n%s.\n"
	case game.TurnBegan:
		return "  %s\n"
	}
	return "    %s.\n"
}

func tellRules(out io.Writer, rules *game.Rules) {
	fmt.Fprintf(out, "Rules: %s\nPlayers: %s\n", notation.FormatOptions(rules.Options), strings.Join(names.Of(rules.Players, game.Seat.Name), ", "))
	for _, team := range rules.Teams {
		fmt.Fprintln(out, "Team:", names.List(names.Of(slices.Collect(rules.InOrder(team)), game.Seat.Name)))
	}
	if rules.Board != board.World() {
		fmt.Fprintf(out, "Map: %s, of %d territories\n", rules.Board.MapID, len(rules.Board.Territories))
	}
	fmt.Fprintln(out)
}

func tellEnd(out io.Writer, record *notation.Record) {
	if s := record.State(); !s.Over() {
		fmt.Fprintf(out, "\nThe record stops here, with %s to move (%s).\n", s.Awaited().Name(), s.Step())
	}
	for _, note := range record.Notes {
		fmt.Fprintln(out, strings.Map(printable, "Note ("+note.Key+"): "+note.Text))
	}
}

// printable keeps a file's text from steering the terminal.
func printable(r rune) rune {
	if unicode.IsControl(r) {
		return ' '
	}
	return r
}
