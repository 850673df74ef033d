package table

import (
	"fmt"
	"strings"
	"time"

	"nukerisk/internal/api"
	"nukerisk/internal/fair"
	"nukerisk/internal/notation"
	"nukerisk/internal/wire"
)

// The keys of the notes in a saved game. Those about a seat begin with it.
const (
	noteName    = "name"
	noteBot     = "bot"
	noteStopped = "stopped"
	noteChat    = "chat"
	notePact    = "pact"
)

// Record returns a finished game as a file, and a name for it.
func (v *Visit) Record() (name, text string, err error) {
	t := v.table
	err = t.read(func() error {
		if t.phase() != api.PhaseFinished {
			return api.Errorf(api.CodeConflict, "A game can be downloaded once it is over: until then its file holds secrets.")
		}
		name = fmt.Sprintf("%s-%s.nrisk", t.match.Rules().ID, time.UnixMilli(t.ended).Format("2006-01-02-1504"))
		text = t.savedGame()
		return nil
	})
	return name, text, err
}

// savedGame is the record with its notes, in which nothing is private.
func (l *ledger) savedGame() string {
	record := l.match.record.Clone()
	note := func(key, text string) { record.Notes = append(record.Notes, notation.Note{Key: key, Text: text}) }
	for _, s := range l.seats {
		note(noteName, string(s.Seat)+" "+s.Name)
		if s.Bot != "" {
			note(noteBot, string(s.Seat)+" "+s.Bot)
		}
	}
	if commitment := l.commitment(); commitment != "" {
		note(fair.NoteKey, commitment)
	}
	if l.stopped != "" {
		note(noteStopped, l.stopped)
	}
	for _, line := range l.talk {
		switch {
		case line.Private:
		case line.Kind == api.LineChat:
			note(noteChat, string(line.From)+" "+line.Text)
		case line.Kind == api.LinePact || line.Kind == api.LineBetrayal:
			note(notePact, line.Text)
		}
	}
	return record.Text()
}

// sittersIn reads the seats from a saved game's notes, and whether it was stopped.
func sittersIn(record *notation.Record) (sitters []api.Sitter, stopped bool) {
	for _, player := range record.State().Rules().Players {
		sitter := api.Sitter{Seat: wire.SeatOf(player), Kind: api.SeatPerson, Name: player.Name()}
		for _, note := range record.Notes {
			stopped = stopped || note.Key == noteStopped
			text, about := strings.CutPrefix(note.Text, player.String()+" ")
			if text, _ = plainText("name", text, maxNameLength); !about || text == "" {
				continue
			}
			switch note.Key {
			case noteName:
				sitter.Name = text
			case noteBot:
				sitter.Kind, sitter.Bot = api.SeatBot, text
			}
		}
		sitters = append(sitters, sitter)
	}
	return sitters, stopped
}
