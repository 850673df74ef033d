package review

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/text/plain"
)

// The keys of the notes in a saved game. Those about a seat begin with it.
const (
	NoteMoves    = "moves"
	NoteName     = "name"
	NoteBot      = "bot"
	NoteResigned = "resigned"
	NoteChat     = "chat"
	NotePact     = "pact"

	noteStopped   = "stopped"
	noteAbandoned = "abandoned"
	noteClaimed   = "claimed"
)

// Notes writes the stop as the notes of a saved game.
func (s *Stop) Notes() []notation.Note {
	var by []string
	for _, seat := range s.By {
		by = append(by, seat.String())
	}
	notes := []notation.Note{{Key: noteStopped, Text: s.Why}}
	if s.Abandoned {
		notes = append(notes, notation.Note{Key: noteAbandoned, Text: cmp.Or(strings.Join(by, " "), "by all")})
	}
	if s.Claimed {
		notes = append(notes, notation.Note{Key: noteClaimed, Text: strings.Join(by, " ")})
	}
	return notes
}

func noteIn(record *notation.Record, key string) (text string, found bool) {
	if i := slices.IndexFunc(record.Notes, func(n notation.Note) bool { return n.Key == key }); i >= 0 {
		return record.Notes[i].Text, true
	}
	return "", false
}

// stopIn reads how a saved game was stopped, or is nil if it was not.
func stopIn(record *notation.Record) *Stop {
	why, stopped := noteIn(record, noteStopped)
	if !stopped {
		return nil
	}
	by, abandoned := noteIn(record, noteAbandoned)
	if !abandoned {
		by, _ = noteIn(record, noteClaimed)
	}
	stop, named := &Stop{Why: why, Abandoned: abandoned}, strings.Fields(by)
	for _, seat := range record.State().Rules().Players {
		if slices.Contains(named, seat.String()) {
			stop.By = append(stop.By, seat)
		}
	}
	stop.Claimed = !abandoned && len(stop.By) > 0
	return stop
}

// movesIn reads how many moves a saved game says that it has.
func movesIn(record *notation.Record) (moves int, stated bool) {
	text, _ := noteIn(record, NoteMoves)
	moves, err := strconv.Atoi(text)
	return moves, err == nil
}

// sittersIn reads the seats from a saved game's notes.
func sittersIn(record *notation.Record) (sitters []api.Sitter) {
	for _, player := range record.State().Rules().Players {
		sitter := api.Sitter{Seat: wire.SeatOf(player), Kind: api.SeatPerson, Name: player.Name()}
		sitter.Resigned = slices.Contains(record.Notes, notation.Note{Key: NoteResigned, Text: player.String()})
		for _, note := range record.Notes {
			text, about := strings.CutPrefix(note.Text, player.String()+" ")
			if text = plain.Line(text); !about || text == "" || utf8.RuneCountInString(text) > plain.MaxName {
				continue
			}
			switch note.Key {
			case NoteName:
				sitter.Name = text
			case NoteBot:
				sitter.Kind, sitter.Bot = api.SeatBot, text
			}
		}
		sitters = append(sitters, sitter)
	}
	return sitters
}
