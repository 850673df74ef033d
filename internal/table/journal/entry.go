// Package journal is a table's log: its entries, the draft in which a change
// collects them, and the store that keeps them.
//
// The JSON of an [Entry], and of every type in it, is the stored format. Add
// fields, and never rename one or change its meaning. None of these types is the
// API's, so that the two can change apart.
package journal

import (
	"encoding/json"
	"errors"
	"fmt"

	"nukerisk/internal/rules/game"
)

// An Entry is one line of a table's log. Exactly one field above By says what kind it is.
type Entry struct {
	// Opened is the first entry.
	Opened *Opening `json:"opened,omitempty"`
	// Changed replaces those settings of the opening, in the lobby.
	Changed *Settings `json:"changed,omitempty"`
	// Seat replaces the seat of its colour, or adds or removes it.
	Seat    *Seat  `json:"seat,omitempty"`
	Started *Start `json:"started,omitempty"`
	// Move is one move in the notation, after the chance that it used.
	Move   string  `json:"move,omitempty"`
	Timing *Timing `json:"timing,omitempty"`
	Line   *Line   `json:"line,omitempty"`
	// Pact replaces the deal with its id, or adds it.
	Pact  *Deal `json:"pact,omitempty"`
	Hints *bool `json:"hints,omitempty"`
	// HideThreats is absent from a log until the host first uses it.
	HideThreats *bool `json:"hideThreats,omitempty"`
	Pass        *Pass `json:"pass,omitempty"`
	// Stopped ends the game early, and says why. Without How, it is ranked as B19 would.
	Stopped string `json:"stopped,omitempty"`
	How     *Stop  `json:"how,omitempty"`
	// Rematch is the key of the next game.
	Rematch string `json:"rematch,omitempty"`
	// Unlisted is a person who has taken the table off his list.
	Unlisted Person `json:"unlisted,omitempty"`
	// Title and Webhook are empty for none.
	Title   *string `json:"title,omitempty"`
	Webhook *string `json:"webhook,omitempty"`
	// Pause is zero when one ends.
	Pause *Pause `json:"pause,omitempty"`
	// Link replaces that of its seat.
	Link     *SeatLink `json:"link,omitempty"`
	Handover *Handover `json:"handover,omitempty"`
	// Reclaimed is a person who has undone the handovers of his seats.
	Reclaimed Person `json:"reclaimed,omitempty"`
	// Host is a person who has taken over the role.
	Host Person `json:"host,omitempty"`
	// Helped is what the player of a scenario has asked to be told.
	Helped Help `json:"helped,omitempty"`

	// By is the person who made the move, or whose allowance pays for the entry.
	By Person `json:"by,omitempty"`
	// At is when it was written, in milliseconds since 1970. It is stored beside the JSON.
	At int64 `json:"-"`
}

// A Row is an entry as it is stored. The first is number 1.
type Row struct {
	Number int
	At     int64
	Body   string
}

// Encode makes rows of the entries that follow so many stored ones.
func Encode(entries []Entry, stored int) []Row {
	rows := make([]Row, len(entries))
	for i := range entries {
		body, err := json.Marshal(&entries[i])
		if err != nil {
			panic(err) // every entry can be encoded
		}
		rows[i] = Row{Number: stored + i + 1, At: entries[i].At, Body: string(body)}
	}
	return rows
}

// Decode reads a whole log. An entry of an unknown kind is an error: skipping it
// would give another game than the one that was played.
func Decode(rows []Row) ([]Entry, error) {
	if len(rows) == 0 {
		return nil, errors.New("the log is empty")
	}
	entries := make([]Entry, len(rows))
	for i, row := range rows {
		e := &entries[i]
		switch {
		case row.Number != i+1:
			return nil, fmt.Errorf("entry %d is missing", i+1)
		case json.Unmarshal([]byte(row.Body), e) != nil, (e.Opened != nil) != (i == 0):
			return nil, fmt.Errorf("entry %d cannot be read", row.Number)
		case *e == (Entry{By: e.By, How: e.How}):
			return nil, fmt.Errorf("entry %d is of an unknown kind", row.Number)
		}
		e.At = row.At
	}
	return entries, nil
}

// An Audience is those who hear of an entry. Each hears it in his own terms: a
// move as the change to his view, a seat as the list of seats.
type Audience struct {
	Public bool
	// Otherwise it is the players of these seats, which may be none.
	Seats game.Seats
	// Resigned takes in those who have resigned the seats.
	Resigned bool
}

// Everyone is the audience of a public entry.
var Everyone = Audience{Public: true}

// Audience returns who hears of the entry.
func (e *Entry) Audience() Audience {
	switch {
	case e.Line != nil:
		return e.Line.Audience()
	case e.Pact != nil:
		return e.Pact.Audience()
	case e.Timing != nil, e.Unlisted != Nobody:
		return Audience{}
	}
	return Everyone
}
