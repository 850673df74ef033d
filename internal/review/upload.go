package review

import (
	"strings"
	"unicode/utf8"

	"nukerisk/internal/api"
	"nukerisk/internal/atlas"
	"nukerisk/internal/notation"
	"nukerisk/internal/plain"
	"nukerisk/internal/wire"
)

// The keys of the notes in a saved game. Those about a seat begin with it.
const (
	NoteName    = "name"
	NoteBot     = "bot"
	NoteStopped = "stopped"
	NoteChat    = "chat"
	NotePact    = "pact"
)

// Upload reads a saved game.
func Upload(file []byte) (*Game, error) {
	var progress Progress
	record, err := notation.Walk(file, progress.Follow)
	if err != nil {
		return nil, api.Invalid(err)
	} else if progress.Length > 2*MaxLength {
		return nil, api.Errorf(api.CodeTooLarge, "That game is too long to show: the limit is %d moves and rolls.", 2*MaxLength)
	}
	seats, stopped := sittersIn(record)
	g := &Game{Record: record.Text(), Map: atlas.Of(record.State().Rules().Board), Seats: seats, Open: true}
	if state := record.State(); state.Over() || stopped {
		g.Result = Result(&state.Position, progress.Fallen, Teller(g.Map.Board, seats))
		g.Result.Seed = record.Seed()
	}
	return g, nil
}

// sittersIn reads the seats from a saved game's notes, and whether it was stopped.
func sittersIn(record *notation.Record) (sitters []api.Sitter, stopped bool) {
	for _, player := range record.State().Rules().Players {
		sitter := api.Sitter{Seat: wire.SeatOf(player), Kind: api.SeatPerson, Name: player.Name()}
		for _, note := range record.Notes {
			stopped = stopped || note.Key == NoteStopped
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
	return sitters, stopped
}
