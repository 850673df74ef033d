package match

import (
	"strconv"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/fair"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/study/review"
	"nukerisk/internal/table/journal"
)

// StopIfTooLong ends a running game that has reached the limit on a record's length.
func (m *Match) StopIfTooLong(d *journal.Draft) {
	if m.Phase() == api.PhasePlaying && m.progress.Length >= review.MaxLength {
		d.Stop("The game reached the server's limit on its length.", nil)
	}
}

// Ended is when a finished game ended, in milliseconds since 1970.
func (m *Match) Ended() int64 { return m.ended }

// Commitment is the hash of the secret seed.
func (m *Match) Commitment() string { return fair.Commitment(m.record.Seed()) }

// Standings ranks the sides as a stop would now. It is nil in fog, which hides that.
func (m *Match) Standings() []api.Rank {
	if m.Rules().Fog {
		return nil
	}
	return review.Standings(m.Glance(game.Nobody).Position, &m.progress)
}

// Result is nil until the game has finished. It is the only way out for the seed, but for the saved game.
func (m *Match) Result(seats journal.Seats) *api.Result {
	if m.Phase() != api.PhaseFinished {
		return nil
	}
	result := review.Result(m.record, &m.progress, m.earlyEnd(), m.Teller(seats))
	m.attempt.Settle(result)
	return result
}

// earlyEnd returns how the game was stopped, or nil if it was not.
func (m *Match) earlyEnd() *review.Stop {
	if m.attempt.IsDecided() && !m.state().Over() {
		return &review.Stop{Why: "The scenario was decided."}
	} else if m.stopped == "" {
		return nil
	}
	early := &review.Stop{Why: m.stopped}
	if m.how != nil {
		early.Claimed, early.Abandoned = m.how.Claimed, !m.how.Claimed
		for _, c := range m.how.By {
			early.By = append(early.By, c.InGame())
		}
	}
	return early
}

// SavedGame is the record as a file, with notes of its players, its commitment if it has one, and its public talk.
func (m *Match) SavedGame(seats journal.Seats, commitment string, public []*journal.Line) string {
	record := m.record.Clone()
	note := func(key, text string) { record.Notes = append(record.Notes, notation.Note{Key: key, Text: text}) }
	// The length comes first, so that a file cut anywhere after it shows as cut.
	note(review.NoteMoves, strconv.Itoa(m.Position()))
	for _, s := range seats {
		note(review.NoteName, string(s.Colour)+" "+s.Name)
		if s.Resigned {
			note(review.NoteResigned, string(s.Colour))
			note("left", string(s.Colour)+" "+strconv.Itoa(m.resignedAt[s.Colour]))
		}
		if s.Bot != "" {
			note(review.NoteBot, string(s.Colour)+" "+s.Bot)
		}
	}
	if commitment != "" {
		note(fair.NoteKey, commitment)
	}
	if early := m.earlyEnd(); early != nil {
		record.Notes = append(record.Notes, early.Notes()...)
	}
	for _, said := range public {
		switch said.Kind {
		case journal.LineChat:
			note(review.NoteChat, string(said.From)+" "+said.Text)
		case journal.LinePact, journal.LineBetrayal:
			note(review.NotePact, said.Text)
		}
	}
	return record.Text()
}
