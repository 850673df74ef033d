package match

import (
	"context"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/narrate"
	"nukerisk/internal/table/attempt"
	"nukerisk/internal/table/journal"
)

// These five can be asked in the lobby too.

// Phase is how far the table has come.
func (m *Match) Phase() api.Phase {
	switch {
	case m.record == nil:
		return api.PhaseLobby
	case m.stopped != "" || m.state().Over() || m.attempt.IsDecided():
		return api.PhaseFinished
	}
	return api.PhasePlaying
}

// Position counts the moves.
func (m *Match) Position() int { return m.progress.Position }

// Round is 0 in the lobby and during the set-up.
func (m *Match) Round() int {
	if m.record == nil {
		return 0
	}
	return m.state().Round()
}

// In reports whether a seat is still in. In the lobby all are.
func (m *Match) In(seat game.Seat) bool { return m.record == nil || m.state().In(seat) }

// Attempt returns the part that follows a scenario. It is zero until the game has begun.
func (m *Match) Attempt() *attempt.Attempt { return &m.attempt }

// The rest need a game that has begun.

func (m *Match) state() *game.State { return m.record.State() }

// Rules returns the game's rules.
func (m *Match) Rules() *game.Rules { return m.state().Rules() }

// Side returns a seat with its teammates.
func (m *Match) Side(seat game.Seat) game.Seats { return m.Rules().Side(seat) }

// Step is what the game waits for.
func (m *Match) Step() game.Step { return m.state().Step() }

// Awaited is whom it waits for.
func (m *Match) Awaited() game.Seat { return m.state().Awaited() }

// AtTurnStart reports whether the mover has yet to do anything.
func (m *Match) AtTurnStart() bool { return m.state().AtTurnStart() }

// Turn names the turn under way.
func (m *Match) Turn() journal.TurnID {
	seat := m.state().Mover()
	if seat == game.Nobody {
		seat = m.Awaited()
	}
	return journal.TurnID(m.Round()*10 + int(seat) + 1)
}

// ScenarioMove returns the move that a scenario has for the awaited rival, if it has one. It may be heavy work.
func (m *Match) ScenarioMove(ctx context.Context) (game.Move, bool) {
	return m.attempt.RivalMove(ctx, m.state())
}

// Fallen returns the seats that have been put out, the first to go first.
func (m *Match) Fallen() []game.Seat { return m.progress.Fallen }

// IsStalled reports whether no territory has changed hands for StalemateRounds.
func (m *Match) IsStalled() bool { return m.Round()-m.progress.LastGain > StalemateRounds }

// SeemsStalled is IsStalled as the players may know it: fog hides whether territories change hands.
func (m *Match) SeemsStalled() bool {
	return m.Phase() == api.PhasePlaying && m.IsStalled() && !m.Rules().Fog
}

// View returns the game as a seat may know it.
func (m *Match) View(seat game.Seat) *game.View {
	v := new(game.View)
	m.state().View(seat, v)
	return v
}

// Glance is View without the cost of a copy. It is good only until the next move.
func (m *Match) Glance(seat game.Seat) *game.View {
	v := new(game.View)
	m.state().Glance(seat, v)
	return v
}

// SightOf returns what fog lets a seat see.
func (m *Match) SightOf(seat game.Seat) game.Sight { return m.state().SightOf(seat) }

// Teller narrates the game with the names of its seats.
func (m *Match) Teller(seats journal.Seats) narrate.Teller {
	teller := narrate.Teller{Board: m.Rules().Board, Names: map[game.Seat]string{}}
	for _, s := range seats {
		if teller.Names[s.Colour.InGame()] = s.Name; s.Resigned {
			teller.Resigned = teller.Resigned.With(s.Colour.InGame())
		}
	}
	return teller
}
