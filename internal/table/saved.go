package table

import (
	"fmt"
	"time"

	"nukerisk/internal/api"
	"nukerisk/internal/fair"
	"nukerisk/internal/notation"
	"nukerisk/internal/review"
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
		note(review.NoteName, string(s.Seat)+" "+s.Name)
		if s.Bot != "" {
			note(review.NoteBot, string(s.Seat)+" "+s.Bot)
		}
	}
	if commitment := l.commitment(); commitment != "" {
		note(fair.NoteKey, commitment)
	}
	if l.stopped != "" {
		note(review.NoteStopped, l.stopped)
	}
	for _, line := range l.talk {
		switch {
		case line.Private:
		case line.Kind == api.LineChat:
			note(review.NoteChat, string(line.From)+" "+line.Text)
		case line.Kind == api.LinePact || line.Kind == api.LineBetrayal:
			note(review.NotePact, line.Text)
		}
	}
	return record.Text()
}
