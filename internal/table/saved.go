package table

import (
	"fmt"
	"strconv"
	"time"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/fair"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/study/review"
)

// Record returns a finished game as a file, and a name for it.
func (v *Visit) Record() (name, text string, err error) {
	t := v.table
	err = t.read(func() error {
		if t.phase() != api.PhaseFinished {
			return api.Errorf(api.CodeConflict, "A game can be downloaded once it is over: until then its file holds secrets.")
		}
		name = fmt.Sprintf("%s-%s.nrisk", t.match.rules().ID, time.UnixMilli(t.ended).Format("2006-01-02-1504"))
		text = t.savedGame()
		return nil
	})
	return name, text, err
}

// savedGame is the record with its notes, in which nothing is private.
func (l *ledger) savedGame() string {
	record := l.match.record.Clone()
	note := func(key, text string) { record.Notes = append(record.Notes, notation.Note{Key: key, Text: text}) }
	// The length comes first, so that a file cut anywhere after it shows as cut.
	note(review.NoteMoves, strconv.Itoa(l.position()))
	for _, s := range l.seats {
		note(review.NoteName, string(s.Colour)+" "+s.Name)
		if s.Bot != "" {
			note(review.NoteBot, string(s.Colour)+" "+s.Bot)
		}
	}
	if commitment := l.commitment(); commitment != "" {
		note(fair.NoteKey, commitment)
	}
	if early := l.earlyEnd(); early != nil {
		record.Notes = append(record.Notes, early.Notes()...)
	}
	for _, said := range l.talk.lines {
		switch {
		case said.audience() != everyone:
		case said.Kind == lineChat:
			note(review.NoteChat, string(said.From)+" "+said.Text)
		case said.Kind == linePact || said.Kind == lineBetrayal:
			note(review.NotePact, said.Text)
		}
	}
	return record.Text()
}
