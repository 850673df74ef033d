// Package match holds a table's game: its record, its pacts, its attempt at a scenario, and how it ended. The
// other parts learn from it what everybody knows, or one seat's View.
//
// Unlike them, it changes first and writes its entry afterwards, because the entry
// of a move is what the dice made of it.
package match

import (
	"errors"
	"maps"
	"slices"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/rules/pact"
	"nukerisk/internal/study/review"
	"nukerisk/internal/table/attempt"
	"nukerisk/internal/table/journal"
)

// StalemateRounds with no territory changing hands bring the offer to stop.
const StalemateRounds = 15

// A Match is a table's game. The zero Match is in its lobby.
type Match struct {
	opening *journal.Opening
	// record is nil in the lobby.
	record   *notation.Record
	progress review.Progress
	history  history
	pacts    pact.Book
	attempt  attempt.Attempt

	// lastMoves is the position after each person's last move, and moves that after the last in the log.
	// The log goes on from the position first, which is 0 unless a scenario has moves that lead up to it.
	lastMoves    map[journal.Person]int
	moves, first int
	// resignedAt is the position at which each seat that has resigned did so.
	resignedAt map[journal.Colour]int
	// stopped is why the game was ended early, if it was.
	stopped string
	how     *journal.Stop
	// ended is the time of the last move, or of the stop.
	ended int64
}

// Read plays through the moves and the pacts of a log. Its entries are then applied, as to any part.
func Read(entries []journal.Entry) (*Match, error) {
	var start string
	var moves []string
	var deals []*journal.Deal
	m := new(Match)
	for _, e := range entries {
		switch {
		case e.Opened != nil:
			m.opening = e.Opened
		case e.Started != nil:
			start = e.Started.Record
		case e.Move != "":
			moves = append(moves, e.Move)
		case e.Pact != nil:
			deals = append(deals, e.Pact)
		}
	}
	if start == "" && len(moves)+len(deals) == 0 {
		return m, nil
	} else if start == "" {
		return nil, errors.New("the game has moves but no start")
	} else if err := m.read(start, moves); err != nil {
		return nil, err
	}
	for _, d := range deals {
		m.pacts.Restore(d.InGame(m.Rules().Board))
	}
	return m, nil
}

// Begin starts the game from the beginning of a record.
func (m *Match) Begin(d *journal.Draft, record string) error {
	if err := m.read(record, nil); err != nil {
		return err
	}
	started := journal.Start{Record: record}
	for _, player := range m.Rules().Players {
		started.Order = append(started.Order, journal.ColourOf(player))
	}
	d.Write(journal.Entry{Started: &started})
	return nil
}

// Apply folds in what an entry says besides the game itself: who moved or resigned, when, and whether it was stopped.
func (m *Match) Apply(e journal.Entry) {
	m.attempt.Apply(e)
	switch {
	case e.Opened != nil:
		m.opening = e.Opened
	case e.Move != "":
		if m.lastMoves == nil {
			m.lastMoves = map[journal.Person]int{}
		}
		m.moves++
		m.lastMoves[e.By], m.ended = m.moves, e.At
	case e.Seat != nil && !e.Seat.Resigned:
		delete(m.resignedAt, e.Seat.Colour)
	case e.Seat != nil:
		if m.resignedAt == nil {
			m.resignedAt = map[journal.Colour]int{}
		}
		if _, earlier := m.resignedAt[e.Seat.Colour]; !earlier {
			m.resignedAt[e.Seat.Colour] = m.moves
		}
	case e.Stopped != "":
		m.stopped, m.how, m.ended = e.Stopped, e.How, e.At
	}
}

// Played is a move, and what it has brought about.
type Played struct {
	// Text is its lines of the record.
	Text   string
	Moment notation.Moment
	Deals  []pact.Deal
}

// Play makes a move, with what follows for the pacts. It is for the caller to write the entries.
func (m *Match) Play(move game.Move) (Played, error) {
	var played notation.Played
	deals, err := m.pacts.Play(m.state(), move, func() (_ []game.Event, err error) {
		played, err = m.record.PlayWith(move, m.attempt.Dice(m.state(), move))
		return played.Events, err
	})
	if err != nil {
		return Played{}, illegal(err, game.Seat.Name) // a person's move has passed ReadBatch, which has the names
	}
	moment := notation.Moment{Move: &move, Events: played.Events, State: m.state()}
	m.progress.Follow(moment)
	m.attempt.Follow(moment)
	m.history.add(played.Text, m.record, &m.progress)
	return Played{Text: played.Text, Moment: moment, Deals: deals}, nil
}

func illegal(err error, nameOf func(game.Seat) string) error {
	if refusal, ok := errors.AsType[*game.Refusal](err); ok {
		return &api.Error{Code: api.CodeIllegal, Message: refusal.Naming(nameOf) + ".", Rule: refusal.Rule}
	}
	return err
}

// Clone returns a running match that can be played on without changing m. It throws the same dice.
func (m *Match) Clone() *Match {
	c := *m
	c.record, c.pacts, c.lastMoves, c.history.lines = m.record.Clone(), m.pacts.Clone(), maps.Clone(m.lastMoves), slices.Clip(m.history.lines)
	c.resignedAt = maps.Clone(m.resignedAt)
	return &c
}
